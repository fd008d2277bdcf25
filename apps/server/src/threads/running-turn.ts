import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { ParkedResult } from "@turnwire/agents";
import { PermissionOutcomeSchema, QuestionOutcomeSchema } from "@turnwire/protocol";
import {
  isFinishedPart,
  type LifecycleEvent,
  type OpenRequest,
  type PermissionOutcome,
  type PermissionRequestedEvent,
} from "@turnwire/wire";
import type { Core } from "../core.js";
import type { Hooks, TurnContext } from "../hooks.js";
import type { Interactions } from "../interactive/interactions.js";
import { type ClaimedTurn, storedResults } from "./claim-turn.js";
import { startTurn } from "./start-turn.js";
import { turnContext } from "./turn-config.js";

const RETRY_MS = 500;

/** Takes one turn from the engine to the log, and its answers from the store to the engine. */
export class RunningTurn {
  private readonly canceller = new AbortController();
  private readonly cancelled = once(this.canceller.signal, "abort").then(() => undefined);
  /** What the turn waits for, by id. */
  private readonly waits = new Map<string, { type: OpenRequest["type"]; deadline?: NodeJS.Timeout }>();
  private readonly hooks: Hooks;
  private readonly sessionId: string;
  private ended = false;
  /** Set once another replica has taken the thread, or it is deleted. */
  private fenced = false;

  constructor(
    private readonly core: Core,
    private readonly interactions: Interactions,
    private readonly claimed: ClaimedTurn,
  ) {
    this.hooks = core.agents.get(claimed.thread.summary.agent)?.hooks ?? {};
    this.sessionId = claimed.thread.summary.id;
  }

  get fence(): number {
    return this.claimed.thread.fence;
  }

  get isWaiting(): boolean {
    return this.waits.size > 0;
  }

  get isParked(): boolean {
    return this.parkedIds().length > 0;
  }

  /** Settles when the turn's last event is stored. */
  async run(): Promise<void> {
    const { core, claimed } = this;
    const { userId, agent } = claimed.thread.summary;
    const over = new AbortController();
    core.metrics.runningTurns.inc();
    try {
      if (claimed.wasAway) await core.runtime.closeSession(this.sessionId);
      if (claimed.turn.cancelling) {
        this.cancel();
        if (claimed.parked) claimed.parked.results = await this.lastResults(claimed.parked.ids);
      }
      if (userId !== undefined && core.agents.get(agent)?.info.harness !== "model")
        await core.slots.enter(userId, once(over.signal, "abort"), this.cancelled);
      await this.relay(await startTurn(core, claimed, this.cancelled));
    } finally {
      this.ended = true;
      over.abort();
      core.metrics.runningTurns.dec();
      for (const { deadline } of this.waits.values()) clearTimeout(deadline);
    }
    if (this.fenced) await core.runtime.closeSession(this.sessionId);
    await core.log.settled(claimed.thread.key);
  }

  private async relay(events: AsyncIterable<LifecycleEvent> | LifecycleEvent[]): Promise<void> {
    const { key, fence } = this.claimed.thread;
    void this.cancelled.then(() => this.stopAgent());
    for await (const event of events) {
      if (this.fenced) continue;
      this.track(event);
      // The hook goes first, or a quick person could allow what it would reject.
      if (event.type === "permission.requested" && this.hooks.onPermission) await this.decide(event);
      const full = this.core.log.append(key, event, fence);
      if (full) await full;
    }
  }

  private cancel(): void {
    this.canceller.abort();
  }

  /** Acts on what has been stored for this turn: a cancel, or answers. It never rejects, and may be called at any time. */
  async catchUp(): Promise<void> {
    const { store, runtime } = this.core;
    const { threadKey, id: turnId } = this.claimed.turn;
    try {
      const results = await storedResults(store, threadKey, this.parkedIds());
      if ((await store.threads.get(threadKey))?.fence !== this.claimed.thread.fence) this.fenced = true;
      if (this.fenced || (await store.turns.find(threadKey, turnId))?.cancelling) this.cancel();
      if (this.canceller.signal.aborted) return;
      this.give(results);
      for (const [id, { type }] of [...this.waits].filter(([, wait]) => wait.type !== "tool.parked")) {
        const outcome = (await store.requests.find(threadKey, id))?.outcome;
        if (outcome === undefined) continue;
        if (type === "permission.requested")
          runtime.respondPermission(this.sessionId, id, PermissionOutcomeSchema.parse(outcome));
        else runtime.respondQuestion(this.sessionId, id, QuestionOutcomeSchema.parse(outcome));
      }
    } catch {
      await sleep(RETRY_MS, undefined, { ref: false });
      if (!this.ended) void this.catchUp();
    }
  }

  private parkedIds(): string[] {
    return [...this.waits].flatMap(([id, { type }]) => (type === "tool.parked" ? id : []));
  }

  private give(results: ParkedResult[]): void {
    for (const result of results) {
      try {
        this.core.runtime.continueTurn({
          sessionId: this.sessionId,
          turnId: this.claimed.turn.id,
          results: [result],
        });
      } catch {
        // The call already has this result, or its turn has just ended.
      }
    }
  }

  /** Asks once more about each open call, so that one that was paid is not shown as cancelled. */
  private async lastResults(ids: string[]): Promise<ParkedResult[]> {
    const { key } = this.claimed.thread;
    return this.interactions
      .closeAll(key, ids)
      .then(() => storedResults(this.core.store, key, ids))
      .catch(() => []);
  }

  private async stopAgent(): Promise<void> {
    // The calls of a turn that was taken over are its new owner's.
    const results = this.fenced ? [] : await this.lastResults(this.parkedIds());
    if (this.ended) return;
    // With no pause between the two, the cards get their results and the agent does not go on.
    this.give(results);
    await this.core.runtime.cancel(this.sessionId);
  }

  private track(event: LifecycleEvent): void {
    const waitFor = (id: string, type: OpenRequest["type"], hasOwnExpiry = false): unknown =>
      this.waits.set(id, {
        type,
        deadline: hasOwnExpiry ? undefined : setTimeout(() => this.cancel(), this.core.answerTimeoutMs),
      });
    const stopWaiting = (id: string): void => {
      clearTimeout(this.waits.get(id)?.deadline);
      this.waits.delete(id);
    };
    if (event.type === "permission.requested" || event.type === "question.requested")
      waitFor(event.requestId, event.type);
    else if (event.type === "permission.resolved" || event.type === "question.resolved")
      stopWaiting(event.requestId);
    else if (event.type === "tool.parked") waitFor(event.toolCallId, event.type, !!event.interactive);
    else if (event.type === "turn.ended") {
      const { turnId, stopReason, tokens, error } = event;
      const { agent } = this.claimed.thread.summary;
      this.core.metrics.countTurn(agent, event);
      this.core.logger.info?.(
        { agent, threadId: this.sessionId, turnId, stopReason, code: error?.code, tokens },
        "A turn ended.",
      );
    } else if (event.type === "message.part" && event.part.type === "tool" && isFinishedPart(event.part)) {
      const { part } = event;
      stopWaiting(part.toolCallId);
      void this.guarded("onToolCall", (context) => this.hooks.onToolCall?.(structuredClone(part), context));
    }
  }

  private async decide(request: PermissionRequestedEvent): Promise<void> {
    const asked = this.guarded("onPermission", (context) =>
      this.hooks.onPermission?.(structuredClone(request), context),
    );
    const verdict = await Promise.race([asked, this.cancelled]);
    if (verdict === "allow" || verdict === "reject")
      this.core.runtime.respondPermission(this.sessionId, request.requestId, outcomeOf(request, verdict));
  }

  private async guarded<T>(name: string, hook: (context: TurnContext) => T): Promise<Awaited<T> | undefined> {
    try {
      return await hook(turnContext(this.claimed.thread, this.claimed.turn));
    } catch (err) {
      this.core.logger.error({ err, threadId: this.sessionId }, `The hook ${name} threw.`);
      return undefined;
    }
  }
}

function outcomeOf({ options }: PermissionRequestedEvent, verdict: "allow" | "reject"): PermissionOutcome {
  const option = options.find(({ kind }) => kind === `${verdict}_once`);
  return option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" };
}
