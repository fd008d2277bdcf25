import { once } from "node:events";
import {
  isFinishedPart,
  type LifecycleEvent,
  type PermissionOutcome,
  type PermissionRequestedEvent,
} from "@turnwire/wire";
import type { Core } from "../core.js";
import type { ClaimedTurn } from "./claim-turn.js";
import { startTurn } from "./start-turn.js";
import { turnContext } from "./turn-config.js";

export interface TurnControl {
  canceller: AbortController;
  /** The calls that are parked now. */
  parked: Set<string>;
}

/** Takes one turn from the engine to the log, and settles when its last event is stored. */
export async function runTurn(
  core: Core,
  claimed: ClaimedTurn,
  { canceller, parked }: TurnControl,
): Promise<void> {
  const { log, runtime, logger, answerTimeoutMs } = core;
  const { key, summary } = claimed.thread;
  const hooks = core.agents.get(summary.agent)?.hooks ?? {};
  const cancelled = canceller.signal.aborted
    ? Promise.resolve(undefined)
    : once(canceller.signal, "abort").then(() => undefined);
  const deadlines = new Map<string, NodeJS.Timeout>();

  async function guarded<T>(name: string, hook: () => T): Promise<Awaited<T> | undefined> {
    try {
      return await hook();
    } catch (err) {
      logger.error({ err, threadId: summary.id }, `The hook ${name} threw.`);
      return undefined;
    }
  }

  async function decide(request: PermissionRequestedEvent): Promise<void> {
    const asked = guarded("onPermission", () =>
      hooks.onPermission?.(structuredClone(request), turnContext(claimed.thread, claimed.turn)),
    );
    const verdict = await Promise.race([asked, cancelled]);
    if (verdict === "allow" || verdict === "reject")
      runtime.respondPermission(summary.id, request.requestId, outcomeOf(request, verdict));
  }

  function track(event: LifecycleEvent): void {
    const waitFor = (id: string): unknown =>
      deadlines.set(
        id,
        setTimeout(() => canceller.abort(), answerTimeoutMs),
      );
    if (event.type === "permission.requested" || event.type === "question.requested")
      waitFor(event.requestId);
    else if (event.type === "permission.resolved" || event.type === "question.resolved")
      clearTimeout(deadlines.get(event.requestId));
    else if (event.type === "tool.parked") {
      parked.add(event.toolCallId);
      waitFor(event.toolCallId);
    } else if (event.type === "message.part" && event.part.type === "tool" && isFinishedPart(event.part)) {
      const { part } = event;
      parked.delete(part.toolCallId);
      clearTimeout(deadlines.get(part.toolCallId));
      void guarded("onToolCall", () =>
        hooks.onToolCall?.(structuredClone(part), turnContext(claimed.thread, claimed.turn)),
      );
    }
  }

  const events = await startTurn(core, claimed, cancelled);
  void cancelled.then(() => runtime.cancel(summary.id));
  for await (const event of events) {
    track(event);
    // The hook goes first, or a quick person could allow what it would reject.
    if (event.type === "permission.requested" && hooks.onPermission) await decide(event);
    const full = log.append(key, event);
    if (full) await full;
  }
  for (const deadline of deadlines.values()) clearTimeout(deadline);
  await log.settled(key);
}

function outcomeOf({ options }: PermissionRequestedEvent, verdict: "allow" | "reject"): PermissionOutcome {
  const option = options.find(({ kind }) => kind === `${verdict}_once`);
  return option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" };
}
