import { closeTurn } from "@turnwire/agents";
import type { TurnResult } from "@turnwire/wire";
import type { Core } from "../core.js";
import { readTurn } from "../log/history.js";
import type { Runner } from "./runner.js";

const INTERRUPTED: TurnResult = {
  stopReason: "error",
  error: {
    name: "AgentError",
    code: "interrupted",
    message: "The server stopped in mid-turn. Send a prompt to go on.",
  },
};

/** Closes each turn that the last process left running, unless it is parked, and starts the queues again. */
export async function recover({ store, log }: Core, runner: Runner): Promise<void> {
  const turns = await store.turns.unreported();
  const cutOff = turns.filter(({ status }) => status === "running");
  await Promise.all(
    cutOff.map((turn) =>
      log.transact(turn.threadKey, async (store, emit) => {
        const thread = await store.threads.get(turn.threadKey);
        const transcript = await readTurn(store, turn);
        if (thread && transcript.turn(turn.id)?.status === "running") {
          const isParked = transcript.state.requests.some(({ type }) => type === "tool.parked");
          emit(
            ...closeTurn(
              transcript,
              { sessionId: thread.summary.id, turnId: turn.id },
              isParked ? "parked" : INTERRUPTED,
            ),
          );
        } else {
          // It was claimed, but its agent was still starting.
          await store.turns.update(turn.threadKey, turn.id, { status: "queued" });
        }
      }),
    ),
  );
  for (const threadKey of new Set(turns.map((turn) => turn.threadKey))) {
    void runner.reporter.report(threadKey);
    runner.wake(threadKey);
  }
}
