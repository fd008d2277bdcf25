import { isFinishedPart, type LifecycleEvent } from "@turnwire/wire";
import { noteCard, noteGoodEnd } from "../interactive/told.js";
import type { EventRow } from "../store/events.js";
import type { Store } from "../store/store.js";
import type { Thread, ThreadChanges } from "../store/threads.js";

export interface Recording {
  threadKey: number;
  events: LifecycleEvent[];
  /** Of the claim that made them, if one did. */
  fence?: number;
}

export interface Recorded {
  threadKey: number;
  /** None when the thread is gone, or its fence has moved. */
  rows: EventRow[];
  /** Present when its summary has changed. */
  thread?: Thread;
}

/** Stores events, and with them all that follows from them, so that no table can disagree with the log. The threads are locked. */
export async function record(store: Store, recordings: Recording[]): Promise<Recorded[]> {
  if (recordings.length === 0) return [];
  const heads = await store.threads.heads(recordings.map(({ threadKey }) => threadKey));
  const lastSeqs = new Map<number, number>();
  const numbered = recordings.map(({ threadKey, events, fence }) => {
    const head = heads.get(threadKey);
    if (!head || (fence ?? head.fence) !== head.fence) return { threadKey, events: [], rows: [] };
    const first = (lastSeqs.get(threadKey) ?? head.lastSeq) + 1;
    lastSeqs.set(threadKey, first + events.length - 1);
    const rows = events.map((event, index) => ({
      seq: first + index,
      data: serialise(event, first + index),
    }));
    return { threadKey, events, rows };
  });
  await store.threads.moveHeads(lastSeqs);

  const recorded: Recorded[] = [];
  await store.events.insert(numbered);
  for (const { threadKey, events, rows } of numbered)
    recorded.push({ threadKey, rows, thread: await projectAll(store, threadKey, events, rows[0]?.seq ?? 0) });
  return recorded;
}

async function projectAll(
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

const MAX_DEPTH = 100;

/** A model can write input that nests too deep to serialise, and one such event would fail every commit. */
function serialise(given: LifecycleEvent, seq: number): string {
  // A stack names the host's files, and every stored event goes to clients.
  const event = given.type === "error" ? { ...given, stack: undefined } : given;
  let json: string;
  try {
    json = JSON.stringify(event);
  } catch {
    json = JSON.stringify(pruned(event, MAX_DEPTH));
  }
  return `${json.slice(0, -1)},"seq":${seq}}`;
}

function pruned(value: unknown, levels: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (levels === 0) return "[cut: nested too deep]";
  if (Array.isArray(value)) return value.map((inner) => pruned(inner, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, pruned(inner, levels - 1)]));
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
