// The one place where an interactive call changes. It runs inside a commit, so of any that race, one wins.
import { createHash } from "node:crypto";
import type { Verification } from "@turnwire/runtime";
import type { SettledStatus } from "@turnwire/wire";
import type { Core } from "../core.js";
import type { Emit } from "../log/log.js";
import type { Interaction } from "../store/interactions.js";
import type { Store } from "../store/store.js";

/** What has been learnt about a call. */
export interface News {
  /** From the tool's owner, about the stored reference. */
  verification?: Verification;
  /** From the browser. */
  claimed?: SettledStatus;
  /** The call is to be closed, unless it turns out to be complete. */
  closing?: "expired" | "cancelled";
}

interface Verdict {
  status: SettledStatus;
  verified: boolean;
  reason?: string;
  result?: unknown;
}

/** Each look comes half as late again as the last, up to this many times `pollMs`. */
const LONGEST_WAIT = { open: 15, closed: 900 };

export function claimOf({ call }: Interaction, reference: string): string {
  const { toolId } = call.tool.binding;
  return createHash("sha256")
    .update(JSON.stringify([toolId, reference]))
    .digest("base64url");
}

/** Applies the news to the call, which the caller then saves. True when its turn has a new result to go on with. */
export async function settle(
  core: Core,
  store: Store,
  emit: Emit,
  interaction: Interaction,
  news: News,
): Promise<boolean> {
  const { threadKey, id, call, state } = interaction;
  const request = await store.requests.find(threadKey, id);
  const isOpen = request !== undefined && request.outcome === undefined;
  // Its turn has ended without it, or is gone.
  const wasLeft = state.card !== undefined || (request === undefined && Date.now() >= call.expiresAt);
  const verdict = await judge(store, interaction, isOpen, wasLeft ? { ...news, closing: "cancelled" } : news);

  if (verdict) {
    const { result, reason, ...bare } = verdict;
    const { resultDelivery, hasVerify } = call.tool.binding;
    const told = { ...bare, reason, result: resultDelivery === "endpoint" ? undefined : result };
    const isComplete = verdict.status === "completed";
    const reference = state.opened?.reference;
    if (isOpen)
      await store.requests.resolve(
        threadKey,
        id,
        isComplete ? { output: told } : { error: JSON.stringify(told) },
      );
    if (state.opened && resultDelivery !== "agent")
      state.delivery = {
        toolCallId: id,
        ...bare,
        reference,
        sealedResult: result === undefined ? undefined : await core.seal.close(result),
      };
    state.status = verdict.status;
    state.completion = isComplete ? told : undefined;
    state.watchUntil =
      !isComplete && hasVerify && state.opened ? Date.now() + core.interactive.watchMs : undefined;
    state.opened &&= { reference };
    state.looks = 0;
    if (!isComplete) interaction.claim = undefined;
    interaction.untold = isComplete;
  }

  if (state.status === "completed" && state.card === "failed") {
    const { thread, turnId } = call.context;
    emit({
      type: "tool.settled",
      timestamp: Date.now(),
      sessionId: thread.id,
      turnId,
      toolCallId: id,
      status: "completed",
    });
    state.card = "settled";
  }
  interaction.dueAt = verdict && state.delivery ? Date.now() : nextLook(core, interaction);
  return isOpen && verdict !== undefined;
}

/** Nothing when the call stays as it is. */
async function judge(
  store: Store,
  interaction: Interaction,
  isOpen: boolean,
  news: News,
): Promise<Verdict | undefined> {
  const { call, state } = interaction;
  const { verification, claimed, closing } = news;
  if (state.status === "completed") return undefined;
  if (verification?.status === "completed") {
    const claim = claimOf(interaction, verification.reference);
    // A shop may give a new attempt the reference of the one that was closed. The payment is then the new one's.
    const isYielded =
      !isOpen && (await store.interactions.claiming(claim)).some(({ id }) => id !== interaction.id);
    if (!isYielded && (await store.interactions.spend(claim)))
      return { status: "completed", verified: true, result: verification.result };
    if (state.status === undefined)
      return { status: "failed", verified: false, reason: "Its reference belongs to another call." };
  }
  if (state.status !== undefined) return undefined;

  if (verification?.status === "cancelled" || verification?.status === "failed")
    return { status: verification.status, verified: true, result: verification.result };
  if (closing)
    return {
      status: "cancelled",
      verified: false,
      reason: closing === "expired" ? "It expired." : "The turn was stopped.",
    };
  const isBelieved = claimed !== "completed" || !call.tool.binding.hasVerify;
  return claimed && isOpen && isBelieved ? { status: claimed, verified: false } : undefined;
}

export function nextLook(
  { interactive: { pollMs } }: Core,
  { call, state }: Interaction,
): number | undefined {
  const now = Date.now();
  const after = (longest: number): number => Math.round(now + pollMs * Math.min(1.5 ** state.looks, longest));
  if (state.status === undefined)
    return state.opened && call.tool.binding.hasVerify
      ? Math.min(after(LONGEST_WAIT.open), call.expiresAt)
      : call.expiresAt;
  if (state.delivery) return after(LONGEST_WAIT.closed);
  return state.watchUntil !== undefined && state.watchUntil > now
    ? Math.min(after(LONGEST_WAIT.closed), state.watchUntil)
    : undefined;
}
