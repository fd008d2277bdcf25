import { createHash, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { checkAnswer } from "@turnwire/agents";
import {
  type AgentInput,
  inputToText,
  type LifecycleEvent,
  type OpenRequest,
  type PermissionOutcome,
  type QuestionOutcome,
  type StartTurnRequest,
  type ToolResult,
} from "@turnwire/wire";
import { ApiError, notFound } from "../api-error.js";
import type { Core } from "../core.js";
import type { Store } from "../store/store.js";
import type { Thread } from "../store/threads.js";
import type { Runner } from "./runner.js";

type RequestOf<Type> = Extract<OpenRequest, { type: Type }>;

const TITLE_LENGTH = 80;

/** What callers do to turns. Each decision is made inside a commit, so of two that race, one wins. */
export class Turns {
  constructor(
    private readonly core: Core,
    private readonly runner: Runner,
  ) {}

  async submit(thread: Thread, request: StartTurnRequest, requestContext: unknown): Promise<string> {
    const { log, attachments, limits, peers } = this.core;
    const { input: given, turnId = `turn_${randomBytes(9).toString("base64url")}`, ...options } = request;
    const input = await attachments.detach(thread, given);
    const digest = createHash("sha256")
      .update(JSON.stringify([input, options]))
      .digest("base64url");

    const storing = log.transact(thread.key, async (store, emit) => {
      const current = await store.threads.get(thread.key);
      if (!current) throw notFound("thread");
      const earlier = await store.turns.find(thread.key, turnId);
      if (earlier?.digest === digest) return true;
      if (earlier) throw new ApiError("conflict", `turnId: ${turnId} was already used for another prompt.`);
      // The first open turn is the one that runs.
      if ((await store.turns.open(thread.key)).length > limits.queuedTurns) {
        throw new ApiError(
          "limit_exceeded",
          `queuedTurns: a thread holds at most ${limits.queuedTurns} waiting turns.`,
          429,
        );
      }
      await store.turns.create(thread.key, turnId, digest, { ...options, requestContext });
      if (current.summary.title === "") await store.threads.update(thread.key, { title: titleOf(input) });
      emit({ type: "turn.queued", timestamp: Date.now(), sessionId: thread.summary.id, turnId, input });
      // Whoever types on has left the parked call behind.
      const ignored = await turnWithParkedCall(store, thread.key);
      if (ignored) await store.turns.update(thread.key, ignored, { cancelling: true });
      return ignored !== undefined;
    });
    // Woken now, an idle thread claims the turn in the same commit.
    this.runner.wake(thread.key);
    const mayHaveCancelled = await storing;
    if (mayHaveCancelled) this.runner.wake(thread.key);
    peers.tell("work", thread.key);
    return turnId;
  }

  /** Settles when the turn's end is stored. Cancelling a turn that has ended does nothing. */
  async cancel({ key, summary }: Thread, turnId: string): Promise<void> {
    const { log, store } = this.core;
    const lastSeq = await log.transact(key, async (tx, emit) => {
      const turn = await tx.turns.find(key, turnId);
      if (!turn) throw notFound("turn");
      if (turn.status === "queued")
        emit({ type: "turn.dequeued", timestamp: Date.now(), sessionId: summary.id, turnId });
      else if (turn.status === "running") await tx.turns.update(key, turnId, { cancelling: true });
      return tx.events.lastSeq(key);
    });
    this.runner.announce(key);
    const events = log.readers.follow(key, lastSeq);
    try {
      while ((await store.turns.find(key, turnId))?.status === "running" && (await events.next()));
    } finally {
      events.close();
    }
  }

  async answerPermission(
    thread: Thread,
    requestId: string,
    outcome: PermissionOutcome,
    mayAllow: boolean,
  ): Promise<void> {
    await this.accept(thread, "permission.requested", requestId, outcome, (request) => {
      assertAnswers(request, outcome);
      const chosen = request.options.find(
        ({ optionId }) => outcome.outcome === "selected" && optionId === outcome.optionId,
      );
      if (!mayAllow && chosen?.kind.startsWith("allow")) {
        throw new ApiError("forbidden", 'This token may reject but not allow. Mint it with "approve": true.');
      }
    });
  }

  answerQuestion(thread: Thread, requestId: string, outcome: QuestionOutcome): Promise<void> {
    return this.accept(thread, "question.requested", requestId, outcome, (request) =>
      assertAnswers(request, outcome),
    );
  }

  answerTool(thread: Thread, toolCallId: string, result: ToolResult): Promise<void> {
    return this.accept(thread, "tool.parked", toolCallId, result, ({ interactive }) => {
      if (interactive)
        throw new ApiError("invalid_request", 'This call is interactive. Send its handshake\'s "status".');
    });
  }

  /** The first answer wins, and the same one again is a retry. It is stored first, and the turn reads it from there. */
  private async accept<Type extends OpenRequest["type"]>(
    thread: Thread,
    type: Type,
    id: string,
    outcome: object,
    check: (request: RequestOf<Type>) => void,
  ): Promise<void> {
    const isOfType = (event: LifecycleEvent | undefined): event is RequestOf<Type> => event?.type === type;
    await this.core.log.transact(thread.key, async (store) => {
      const stored = await store.requests.find(thread.key, id);
      const request: LifecycleEvent | undefined = stored && (await store.events.at(thread.key, stored.seq));
      if (!stored || !isOfType(request)) throw notFound(type === "tool.parked" ? "parked call" : "request");
      check(request);
      if (stored.outcome === undefined) await store.requests.resolve(thread.key, id, outcome);
      else if (!isDeepStrictEqual(stored.outcome, outcome))
        throw new ApiError("conflict", "This was already answered otherwise, or cancelled.");
    });
    this.runner.announce(thread.key);
  }
}

function assertAnswers(...pair: Parameters<typeof checkAnswer>): void {
  const problem = checkAnswer(...pair);
  if (problem) throw new ApiError("invalid_request", problem);
}

async function turnWithParkedCall(store: Store, threadKey: number): Promise<string | undefined> {
  for (const seq of await store.requests.openSeqs(threadKey)) {
    const request = await store.events.at(threadKey, seq);
    if (request?.type === "tool.parked") return request.turnId;
  }
  return undefined;
}

function titleOf(input: AgentInput): string {
  const file = typeof input === "string" ? undefined : input.find((item) => item.type !== "text");
  const text = inputToText(input).trim().slice(0, 1000).replace(/\s+/g, " ") || (file?.filename ?? "");
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > TITLE_LENGTH
    ? `${letters
        .slice(0, TITLE_LENGTH - 1)
        .join("")
        .trimEnd()}…`
    : text;
}
