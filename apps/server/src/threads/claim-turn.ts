import { closeTurn, type ParkedResult } from "@turnwire/agents";
import { ToolResultSchema } from "@turnwire/protocol";
import type { AgentInput, Transcript, TurnResult } from "@turnwire/wire";
import type { Core } from "../core.js";
import { readTurn } from "../log/history.js";
import type { Emit } from "../log/log.js";
import type { Store } from "../store/store.js";
import type { Thread } from "../store/threads.js";
import type { StoredTurn } from "../store/turns.js";

export interface ClaimedTurn {
  /** With the fence under which this replica may append. */
  thread: Thread;
  turn: StoredTurn;
  input: AgentInput;
  /** Set when another replica ran the thread's last turn, so that a process that is warm here would be out of date. */
  wasAway: boolean;
  /** Set on a turn that an earlier process parked. */
  parked?: { transcript: Transcript; ids: string[]; results: ParkedResult[] };
}

const INTERRUPTED: TurnResult = {
  stopReason: "error",
  error: {
    name: "AgentError",
    code: "interrupted",
    message: "The server stopped in mid-turn. Send a prompt to go on.",
  },
};

/**
 * Takes the thread's first open turn, if it can run here and now. One that a dead process left running is
 * closed first, and then the answer is "again". Call it inside a commit, while no turn of the thread runs here.
 */
export async function claimTurn(
  { agents, peers: { ownId }, logger }: Core,
  store: Store,
  emit: Emit,
  threadKey: number,
): Promise<ClaimedTurn | "again" | undefined> {
  const [turn] = await store.turns.open(threadKey);
  const found = turn && (await store.threads.get(threadKey));
  const queued = turn && (await store.events.at(threadKey, turn.firstSeq));
  if (!turn || !found || queued?.type !== "turn.queued") return undefined;

  const { owner = ownId } = found;
  // A coding agent's context is in its owner's process and files. A plain model's is in the log.
  const isTied = turn.status === "running" || agents.get(found.summary.agent)?.info.harness !== "model";
  if (owner !== ownId && isTied && (await store.replicas.isAlive(owner))) return undefined;
  const thread = { ...found, owner: ownId, fence: await store.threads.takeOver(threadKey, ownId) };
  const claimed = { thread, turn, input: queued.input, wasAway: owner !== ownId };
  const transcript = turn.status === "running" ? await readTurn(store, turn) : undefined;
  // One that was claimed while its agent was still starting is as good as queued.
  if (transcript?.turn(turn.id)?.status !== "running") {
    await store.turns.update(threadKey, turn.id, { status: "running" });
    return claimed;
  }

  const ids = transcript.state.requests.flatMap((open) =>
    open.type === "tool.parked" ? open.toolCallId : [],
  );
  const closing = closeTurn(
    transcript,
    { sessionId: thread.summary.id, turnId: turn.id },
    ids.length > 0 ? "parked" : turn.cancelling ? { stopReason: "cancelled" } : INTERRUPTED,
  );
  if (closing.length > 0) {
    logger.info?.(
      { threadId: thread.summary.id, turnId: turn.id, owner },
      "A turn was taken over from a server that is gone.",
    );
    emit(...closing);
    return "again";
  }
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
