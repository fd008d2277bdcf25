import type { ParkedResult } from "@turnwire/agents";
import { ToolResultSchema } from "@turnwire/protocol";
import type { AgentInput, Transcript } from "@turnwire/wire";
import { readTurn } from "../log/history.js";
import type { Store } from "../store/store.js";
import type { Thread } from "../store/threads.js";
import type { StoredTurn } from "../store/turns.js";

export interface ClaimedTurn {
  thread: Thread;
  turn: StoredTurn;
  input: AgentInput;
  /** Set on a turn that an earlier process parked. */
  parked?: { transcript: Transcript; ids: string[]; results: ParkedResult[] };
}

/** The thread's first open turn, unless it is parked with calls that still wait and no cancel. Call it inside a commit. */
export async function claimTurn(store: Store, threadKey: number): Promise<ClaimedTurn | undefined> {
  const [turn] = await store.turns.open(threadKey);
  const thread = turn && (await store.threads.get(threadKey));
  const queued = turn && (await store.events.at(threadKey, turn.firstSeq));
  if (!turn || !thread || queued?.type !== "turn.queued") return undefined;
  const claimed = { thread, turn, input: queued.input };
  if (turn.status === "queued") {
    await store.turns.update(threadKey, turn.id, { status: "running" });
    return claimed;
  }

  const transcript = await readTurn(store, turn);
  const ids = transcript.state.requests.flatMap((open) =>
    open.type === "tool.parked" ? open.toolCallId : [],
  );
  const results = await storedResults(store, threadKey, ids);
  return turn.cancelling || results.length === ids.length
    ? { ...claimed, parked: { transcript, ids, results } }
    : undefined;
}

/** Of those among these parked calls that have one. */
export async function storedResults(store: Store, threadKey: number, ids: string[]): Promise<ParkedResult[]> {
  const results: ParkedResult[] = [];
  for (const toolCallId of ids) {
    const { data } = ToolResultSchema.safeParse((await store.requests.find(threadKey, toolCallId))?.outcome);
    if (data) results.push({ ...data, toolCallId });
  }
  return results;
}
