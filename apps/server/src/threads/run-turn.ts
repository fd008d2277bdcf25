import { AgentError, failTurn, type RunRequest } from "@turnwire/agents";
import type { AgentInput, LifecycleEvent } from "@turnwire/wire";
import type { Core } from "../core.js";
import type { Thread } from "../store/threads.js";
import type { StoredTurn } from "../store/turns.js";

export interface ClaimedTurn {
  thread: Thread;
  turn: StoredTurn;
  input: AgentInput;
}

/** Takes one turn from the engine to the log, and settles when its end is stored. */
export async function runTurn(core: Core, claimed: ClaimedTurn, cancelled: AbortSignal): Promise<void> {
  const { log, runtime, answerTimeoutMs } = core;
  const { key, summary } = claimed.thread;
  const cancel = (): Promise<void> => runtime.cancel(summary.id);
  const deadlines = new Map<string, NodeJS.Timeout>();

  const events = await start(core, claimed, cancelled);
  if (cancelled.aborted) void cancel();
  cancelled.addEventListener("abort", cancel);
  for await (const event of events) {
    const full = log.append(key, event);
    if (event.type === "permission.requested" || event.type === "question.requested") {
      deadlines.set(event.requestId, setTimeout(cancel, answerTimeoutMs));
    } else if (event.type === "permission.resolved" || event.type === "question.resolved") {
      clearTimeout(deadlines.get(event.requestId));
    }
    if (full) await full;
  }
  await log.settled(key);
}

async function start(
  core: Core,
  claimed: ClaimedTurn,
  cancelled: AbortSignal,
): Promise<AsyncIterable<LifecycleEvent> | LifecycleEvent[]> {
  const ids = { sessionId: claimed.thread.summary.id, turnId: claimed.turn.id };
  try {
    const request = await prepare(core, claimed);
    if (cancelled.aborted) return [{ type: "turn.dequeued", timestamp: Date.now(), ...ids }];
    return core.runtime.run({ ...ids, ...request });
  } catch (err) {
    if (err instanceof AgentError) return failTurn({ ...ids, input: claimed.input }, err);
    core.logger.error({ err, threadId: ids.sessionId }, "A turn could not be prepared.");
    return failTurn(
      { ...ids, input: claimed.input },
      new AgentError("internal", "The turn could not be prepared. The server's log says why."),
    );
  }
}

async function prepare(
  { agents, attachments }: Core,
  { thread, turn, input }: ClaimedTurn,
): Promise<Pick<RunRequest, "input" | "config">> {
  const agent = agents.get(thread.summary.agent);
  if (!agent)
    throw new AgentError("invalid_config", `The server no longer offers the agent ${thread.summary.agent}.`);
  return {
    input: await attachments.attach(thread, input),
    config: { ...agent.config, ...turn.options, resumeSessionId: thread.nativeSessionId },
  };
}
