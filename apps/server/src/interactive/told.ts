// A completion counts as told once a turn that carried it has ended well. Until then each turn repeats it.
import type { ToolPart } from "@turnwire/wire";
import type { Core } from "../core.js";
import type { Store } from "../store/store.js";

/** What to tell the agent of calls that completed without its hearing. */
export async function briefOnCompletions(
  { store, log }: Core,
  threadKey: number,
  turnId: string,
): Promise<string | undefined> {
  if ((await store.interactions.untold(threadKey)).length === 0) return undefined;
  const lines = await log.transact(threadKey, async (tx) => {
    const earlier = (await tx.interactions.untold(threadKey)).filter(
      ({ call }) => call.context.turnId !== turnId,
    );
    for (const each of earlier)
      await tx.interactions.save({ ...each, state: { ...each.state, toldIn: turnId } });
    return earlier.map(({ call, state }) =>
      JSON.stringify({ tool: call.tool.name, input: call.input, output: state.completion }),
    );
  });
  const intro =
    "These earlier tool calls have completed. This replaces any error or cancellation that you saw for them. Do not repeat them.";
  return lines.length > 0 ? [intro, ...lines].join("\n") : undefined;
}

/** Notes what a parked call's card came to. If that is not the call's own outcome, it is looked at at once. */
export async function noteCard(
  store: Store,
  threadKey: number,
  { toolCallId, state: card }: ToolPart,
): Promise<void> {
  const interaction = await store.interactions.find(threadKey, toolCallId);
  if (!interaction) return;
  const { state } = interaction;
  state.card = card.status === "completed" ? "completed" : "failed";
  if (state.card === "failed" && (state.status ?? "completed") === "completed")
    interaction.dueAt = Date.now();
  await store.interactions.save(interaction);
}

export async function noteGoodEnd(store: Store, threadKey: number, turnId: string): Promise<void> {
  for (const interaction of await store.interactions.untold(threadKey)) {
    const { call, state } = interaction;
    if (state.toldIn === turnId || (call.context.turnId === turnId && state.card === "completed"))
      await store.interactions.save({ ...interaction, untold: false });
  }
}
