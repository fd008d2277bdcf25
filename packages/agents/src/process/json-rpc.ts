import type { Readable, Writable } from "node:stream";
import { messageOf } from "../agent-error.js";
import { onJsonLines } from "./json-lines.js";

export class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly data?: unknown,
  ) {
    super(message);
  }
}

export const methodNotFound = (method: string): RpcError => new RpcError(-32601, `Unknown method: ${method}`);

export interface RpcMessage {
  id?: string | number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string; data?: unknown };
}

export interface RpcHandlers {
  /** What it returns or throws is the answer. */
  request(method: string, params: unknown): unknown;
  notification(method: string, params: unknown): void;
}

/** Runs a request through its handler, and gives the response. */
export async function respond(
  { id, method = "", params }: RpcMessage,
  handlers: Pick<RpcHandlers, "request">,
): Promise<object> {
  try {
    return { jsonrpc: "2.0", id, result: (await handlers.request(method, params)) ?? null };
  } catch (error) {
    const code = error instanceof RpcError ? error.code : -32603;
    return { jsonrpc: "2.0", id, error: { code, message: messageOf(error) } };
  }
}

/** JSON-RPC with one message a line, as Codex, ACP and MCP speak it. */
export class RpcPeer {
  private readonly pending = new Map<
    unknown,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private nextId = 0;
  private failure: Error | undefined;

  constructor(
    input: Readable,
    private readonly output: Writable,
    private readonly handlers: RpcHandlers,
  ) {
    onJsonLines(input, (message) => {
      try {
        this.receive(message);
      } catch (error) {
        // Thrown from a stream's listener it would end the host, with every other session.
        this.fail(new Error(`A message from the agent could not be handled: ${messageOf(error)}`));
      }
    });
  }

  request(method: string, params: unknown): Promise<unknown> {
    if (this.failure) return Promise.reject(this.failure);
    const id = this.nextId++;
    this.send({ jsonrpc: "2.0", id, method, params });
    return new Promise((resolve, reject) => this.pending.set(id, { resolve, reject }));
  }

  notify(method: string, params?: unknown): void {
    this.send({ jsonrpc: "2.0", method, params });
  }

  /** Rejects every request that is open, and every later one. */
  fail(error: Error): void {
    this.failure = error;
    for (const { reject } of this.pending.values()) reject(error);
    this.pending.clear();
  }

  private receive(message: RpcMessage): void {
    const { id, method, error } = message;
    if (typeof method !== "string") {
      const waiting = this.pending.get(id);
      this.pending.delete(id);
      if (error) waiting?.reject(new RpcError(error.code, error.message, error.data));
      else waiting?.resolve(message.result);
    } else if (id === undefined) this.handlers.notification(method, message.params);
    else void respond(message, this.handlers).then((response) => this.send(response));
  }

  private send(message: object): void {
    if (this.output.writable) this.output.write(`${JSON.stringify(message)}\n`);
  }
}
