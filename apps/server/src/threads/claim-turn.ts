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
  parked?: { transcript: Transcript; results: ParkedResult[] };
}

/** The thread's first open turn, unless it is parked and some of its calls still wait. Call it inside a commit. */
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
  const results: ParkedResult[] = [];
  for (const { toolCallId } of transcript.state.requests.filter((open) => open.type === "tool.parked")) {
    const outcome = (await store.requests.find(threadKey, toolCallId))?.outcome;
    if (outcome === undefined) return undefined;
    results.push({ ...ToolResultSchema.parse(outcome), toolCallId });
  }
  return { ...claimed, parked: { transcript, results } };
}
