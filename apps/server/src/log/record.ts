import type { LifecycleEvent } from "@turnwire/wire";
import { type EventLine, toRuns } from "../store/event-format.js";
import type { Head } from "../store/events.js";
import type { Store } from "../store/store.js";
import type { Thread } from "../store/threads.js";
import { projectAll } from "./project.js";
import { serialise } from "./serialise.js";

export interface Recording {
  threadKey: number;
  events: LifecycleEvent[];
  /** Of the claim that made them, if one did. */
  fence?: number;
}

export interface Recorded {
  threadKey: number;
  /** None when the thread is gone, or its fence has moved. */
  lines: EventLine[];
  /** Present when its summary has changed. */
  thread?: Thread;
}

/**
 * Stores events, and with them all that follows from them, so that no table can disagree with the log. The threads are locked.
 * @param heads Those that are known. The others are added, and all are moved on.
 */
export async function record(
  store: Store,
  heads: Map<number, Head>,
  recordings: Recording[],
): Promise<Recorded[]> {
  if (recordings.length === 0) return [];
  const unknown = recordings.map(({ threadKey }) => threadKey).filter((key) => !heads.has(key));
  for (const [key, head] of await store.events.heads(unknown)) heads.set(key, head);
  const numbered = recordings.map(({ threadKey, events, fence }) => {
    const head = heads.get(threadKey);
    if (!head || (fence ?? head.fence) !== head.fence) return { threadKey, events: [], lines: [], runs: [] };
    const lines = events.map((event) => ({ seq: ++head.lastSeq, data: serialise(event, head.lastSeq) }));
    return { threadKey, events, lines, runs: toRuns(events, lines) };
  });
  await store.events.insert(numbered);

  const recorded: Recorded[] = [];
  for (const { threadKey, events, lines } of numbered)
    recorded.push({
      threadKey,
      lines,
      thread: await projectAll(store, threadKey, events, lines[0]?.seq ?? 0),
    });
  return recorded;
}
