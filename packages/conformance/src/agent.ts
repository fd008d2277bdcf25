// The scripted ACP agent that a server under test must offer. It touches no file and no network.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { word } from "./script.js";

interface Message {
  id?: string | number;
  method?: string;
  params?: { sessionId?: string; prompt?: { text?: string }[] };
  result?: { outcome?: { optionId?: string } };
}

const send = (message: object): boolean =>
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const cancellers = new Map<unknown, AbortController>();
const answers = new Map<unknown, (answer: Message) => void>();

async function play({ sessionId, prompt = [] }: NonNullable<Message["params"]>): Promise<string> {
  const canceller = new AbortController();
  cancellers.set(sessionId, canceller);
  const update = (body: object): boolean =>
    send({ method: "session/update", params: { sessionId, update: body } });
  const say = (text: string): boolean =>
    update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
  const pause = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal: canceller.signal }).catch(() => {});
  const [verb, count = "0", gap = "0"] = prompt.at(-1)?.text?.split(" ") ?? [];

  if (verb === "ask") {
    const id = crypto.randomUUID();
    const toolCall = { toolCallId: id, title: "Pretend to edit", kind: "edit", rawInput: {} };
    const options = ["allow_once", "reject_once"].map((kind) => ({ optionId: kind, name: kind, kind }));
    update({ sessionUpdate: "tool_call", status: "pending", ...toolCall });
    send({ id, method: "session/request_permission", params: { sessionId, toolCall, options } });
    const chosen = (await new Promise<Message>((resolve) => answers.set(id, resolve))).result?.outcome
      ?.optionId;
    if (!chosen) return "cancelled";
    update({
      sessionUpdate: "tool_call_update",
      toolCallId: id,
      status: chosen === "allow_once" ? "completed" : "failed",
    });
    say(chosen);
  } else if (verb === "hang") {
    say(word(0));
    await pause(3_600_000);
  }
  for (let n = 0; n < Number(count) && !canceller.signal.aborted; n++) {
    say(word(n));
    if (gap !== "0") await pause(Number(gap));
  }
  return canceller.signal.aborted ? "cancelled" : "end_turn";
}

async function receive(message: Message): Promise<unknown> {
  const { id, method, params = {} } = message;
  if (method === undefined) return answers.get(id)?.(message);
  if (method === "session/cancel") return cancellers.get(params.sessionId)?.abort();
  if (method === "initialize") return send({ id, result: { protocolVersion: 1 } });
  if (method === "session/new") return send({ id, result: { sessionId: crypto.randomUUID() } });
  if (method === "session/prompt") return send({ id, result: { stopReason: await play(params) } });
  return id !== undefined && send({ id, error: { code: -32601, message: "Method not found" } });
}

createInterface(process.stdin)
  .on("line", (line) => line.trim() && receive(JSON.parse(line)))
  .on("close", () => process.exit());
