import { isFinishedPart, type LifecycleEvent } from "@turnwire/wire";
import { noteCard, noteGoodEnd } from "../interactive/told.js";
import type { Store } from "../store/store.js";
import type { Thread, ThreadChanges } from "../store/threads.js";

/** Brings the other tables up to these events, the first of which has seq `first`. Gives the thread if its summary has changed. */
export async function projectAll(
  store: Store,
  threadKey: number,
  events: LifecycleEvent[],
  first: number,
): Promise<Thread | undefined> {
  let changes: ThreadChanges | undefined;
  for (const [index, event] of events.entries()) {
    if (event.type === "message.part.delta" || event.type === "raw") continue;
    const change = await project(store, threadKey, event, first + index);
    if (change) changes = { ...changes, ...change };
  }
  if (!changes) return undefined;
  const waiting = (await store.requests.openSeqs(threadKey)).length > 0;
  const status = waiting ? "waiting" : (await store.turns.open(threadKey)).length > 0 ? "running" : "idle";
  return store.threads.update(threadKey, { ...changes, status });
}

/** Gives changes, if only empty ones, when the thread's status may have moved. */
async function project(
  store: Store,
  key: number,
  event: LifecycleEvent,
  seq: number,
): Promise<ThreadChanges | undefined> {
  switch (event.type) {
    case "message.part": {
      const { part } = event;
      if (!isFinishedPart(part)) return undefined;
      await store.events.dropDrafts(key, part.id);
      const parked = part.type === "tool" && (await store.requests.find(key, part.toolCallId));
      if (!parked) return undefined;
      await noteCard(store, key, part);
      if (parked.outcome === undefined)
        await store.requests.resolve(key, part.toolCallId, { outcome: "cancelled" });
      return {};
    }
    case "tool.parked":
      await store.requests.create(key, event.toolCallId, seq);
      return {};
    case "tool.settled":
      // So that a page of history that ends with this turn reaches as far.
      await store.turns.update(key, event.turnId, { lastSeq: seq });
      return {};
    case "session.created":
      return { nativeSessionId: event.nativeSessionId };
    case "turn.queued":
      await store.turns.update(key, event.turnId, { firstSeq: seq, lastSeq: seq });
      return {};
    case "turn.dequeued":
      await store.turns.update(key, event.turnId, {
        status: "dequeued",
        lastSeq: seq,
        reported: true,
        resolved: null,
      });
      return {};
    case "turn.ended":
      await store.turns.update(key, event.turnId, { status: "ended", lastSeq: seq, resolved: null });
      if (event.stopReason === "end_turn") await noteGoodEnd(store, key, event.turnId);
      return {};
    case "permission.requested":
    case "question.requested":
      await store.requests.create(key, event.requestId, seq);
      return {};
    case "permission.resolved":
    case "question.resolved":
      await store.requests.resolve(key, event.requestId, event.outcome);
      return {};
    default:
      return undefined;
  }
}
