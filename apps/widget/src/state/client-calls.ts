import type { ThreadClient } from "@turnwire/client";
import { isToolPart, type Transcript } from "@turnwire/wire";
import type { ClientTool, Host } from "../host.js";

type Result = { output: unknown } | { error: string };

/** Answers a thread's calls of the tools that run in the page. */
export class ClientCalls {
  /** By call, so that a handler runs once however often its result is sent. */
  private readonly results = new Map<string, Promise<Result>>();

  constructor(
    private readonly thread: ThreadClient,
    private readonly transcript: () => Transcript,
    private readonly host: Host,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Starts each open call that the page has a tool for. With `resend`, those that were started are answered again. */
  run({ resend = false } = {}): void {
    const transcript = this.transcript();
    for (const request of transcript.state.requests) {
      if (request.type !== "tool.parked" || request.interactive) continue;
      const { toolCallId, messageId } = request;
      const earlier = this.results.get(toolCallId);
      const call = transcript
        .message(messageId)
        ?.parts.filter(isToolPart)
        .find((part) => part.toolCallId === toolCallId);
      const tool = this.host.clientTools().find(({ name }) => name === call?.toolName);
      if ((earlier && !resend) || !tool || call?.state.status !== "in_progress") continue;
      const result = earlier ?? resultOf(tool, call.state.input);
      this.results.set(toolCallId, result);
      result.then((body) => this.thread.sendToolResult(toolCallId, body)).catch(this.onError);
    }
  }
}

async function resultOf(tool: ClientTool, input: Record<string, unknown>): Promise<Result> {
  try {
    // Through JSON here, so that the agent is told of an output that cannot be sent.
    return { output: JSON.parse(JSON.stringify(await tool.handler(input)) ?? "null") };
  } catch (error) {
    return { error: String(Object(error).message ?? error) };
  }
}
