import { createTranscript, type LoggedEvent, type Transcript, type TranscriptSnapshot } from "@turnwire/wire";
import type { Store } from "../store/store.js";
import type { StoredTurn } from "../store/turns.js";

const TURNS_PER_PAGE = 20;

export interface HistoryPage {
  transcript: TranscriptSnapshot;
  /** The `before` of the page before this one. */
  before?: number;
}

/**
 * Some ended turns, and on the latest page every open one. Its cost depends on those turns alone,
 * not on the length of the thread.
 */
export async function readPage(store: Store, threadKey: number, before?: number): Promise<HistoryPage> {
  const found = await store.turns.ended(threadKey, before ?? Number.MAX_SAFE_INTEGER, TURNS_PER_PAGE + 1);
  const turns = found.slice(0, TURNS_PER_PAGE);
  const start = found.length > TURNS_PER_PAGE ? turns.at(-1)?.firstSeq : undefined;
  const end = before === undefined ? undefined : Math.max(0, ...turns.map((turn) => turn.lastSeq));
  const events = await store.events.range(threadKey, start ?? 0, end);

  // Turns overlap while they are queued, so the range also holds pieces of its neighbours.
  const ids = new Set(
    events
      .filter(({ type, seq }) => type === "turn.queued" && seq < (before ?? Number.POSITIVE_INFINITY))
      .map(({ turnId }) => turnId),
  );
  const { state } = fold(events.filter(({ turnId }) => ids.has(turnId)));
  return { transcript: { ...state, seq: events.at(-1)?.seq ?? 0 }, before: start };
}

export async function readTurn(
  store: Store,
  { threadKey, id, status, firstSeq, lastSeq }: StoredTurn,
): Promise<Transcript> {
  const events = await store.events.range(threadKey, firstSeq, status === "ended" ? lastSeq : undefined);
  return fold(events.filter(({ turnId }) => turnId === id));
}

function fold(events: LoggedEvent[]): Transcript {
  const transcript = createTranscript();
  for (const event of events) transcript.apply(event);
  return transcript;
}

/** As much as a model needs: every turn back to the last compaction. */
export async function readContext(store: Store, threadKey: number): Promise<TranscriptSnapshot> {
  let { transcript: page, before } = await readPage(store, threadKey);
  const whole = page;
  while (before !== undefined && !page.turns.some(({ compactions }) => compactions)) {
    ({ transcript: page, before } = await readPage(store, threadKey, before));
    whole.messages = [...page.messages, ...whole.messages];
    whole.turns = [...page.turns, ...whole.turns];
  }
  return whole;
}
