import { createHash, randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { checkAnswer } from "@turnwire/agents";
import {
  type AgentInput,
  inputToText,
  type PermissionOutcome,
  type QuestionOutcome,
  type StartTurnRequest,
} from "@turnwire/wire";
import { ApiError, notFound } from "../api-error.js";
import type { Core } from "../core.js";
import type { Thread } from "../store/threads.js";
import type { Runner } from "./runner.js";

export type Answer =
  | { type: "permission.requested"; outcome: PermissionOutcome; mayAllow: boolean }
  | { type: "question.requested"; outcome: QuestionOutcome };

const TITLE_LENGTH = 80;

/** What callers do to turns. Each decision is made inside a commit, so of two that race, one wins. */
export class Turns {
  constructor(
    private readonly core: Core,
    private readonly runner: Runner,
  ) {}

  async submit(thread: Thread, request: StartTurnRequest): Promise<string> {
    const { log, attachments, limits } = this.core;
    const { input: given, turnId = `turn_${randomBytes(9).toString("base64url")}`, ...options } = request;
    const input = await attachments.detach(thread, given);
    const digest = createHash("sha256")
      .update(JSON.stringify([input, options]))
      .digest("base64url");

    await log.transact(thread.key, async (store, emit) => {
      const current = await store.threads.get(thread.key);
      if (!current) throw notFound("thread");
      const earlier = await store.turns.find(thread.key, turnId);
      if (earlier?.digest === digest) return;
      if (earlier) throw new ApiError("conflict", `turnId: ${turnId} was already used for another prompt.`);
      // The first open turn is the one that runs.
      if ((await store.turns.open(thread.key)).length > limits.queuedTurns) {
        throw new ApiError(
          "limit_exceeded",
          `queuedTurns: a thread holds at most ${limits.queuedTurns} waiting turns.`,
          429,
        );
      }
      await store.turns.create(thread.key, turnId, digest, options);
      if (current.summary.title === "") await store.threads.update(thread.key, { title: titleOf(input) });
      emit({ type: "turn.queued", timestamp: Date.now(), sessionId: thread.summary.id, turnId, input });
    });
    this.runner.wake(thread.key);
    return turnId;
  }

  /** Settles when the turn's end is stored. Cancelling a turn that has ended does nothing. */
  async cancel(thread: Thread, turnId: string): Promise<void> {
    await this.core.log.transact(thread.key, async (store, emit) => {
      const turn = await store.turns.find(thread.key, turnId);
      if (!turn) throw notFound("turn");
      if (turn.status === "queued")
        emit({ type: "turn.dequeued", timestamp: Date.now(), sessionId: thread.summary.id, turnId });
    });
    await this.runner.cancel(thread.key, turnId);
  }

  /** The first answer wins. The same one again is a retry. */
  async answer(thread: Thread, requestId: string, answer: Answer): Promise<void> {
    const { log, runtime } = this.core;
    const isFirst = await log.transact(thread.key, async (store) => {
      const stored = await store.requests.find(thread.key, requestId);
      const request = stored && (await store.events.at(thread.key, stored.seq));
      const isRequest = request?.type === "permission.requested" || request?.type === "question.requested";
      if (!stored || !isRequest || request.type !== answer.type) throw notFound("request");
      const problem = checkAnswer(request, answer.outcome);
      if (problem) throw new ApiError("invalid_request", problem);

      if (
        request.type === "permission.requested" &&
        answer.type === "permission.requested" &&
        !answer.mayAllow
      ) {
        const { outcome } = answer;
        const chosen = request.options.find(
          ({ optionId }) => outcome.outcome === "selected" && optionId === outcome.optionId,
        );
        if (chosen?.kind.startsWith("allow")) {
          throw new ApiError(
            "forbidden",
            'This token may reject but not allow. Mint it with "approve": true.',
          );
        }
      }
      if (stored.outcome === undefined) await store.requests.resolve(thread.key, requestId, answer.outcome);
      else if (!isDeepStrictEqual(stored.outcome, answer.outcome)) throw alreadyAnswered();
      return stored.outcome === undefined;
    });
    if (!isFirst) return;

    const { id } = thread.summary;
    const delivered =
      answer.type === "permission.requested"
        ? runtime.respondPermission(id, requestId, answer.outcome)
        : runtime.respondQuestion(id, requestId, answer.outcome);
    if (!delivered && answer.outcome.outcome !== "cancelled") throw alreadyAnswered();
  }
}

const alreadyAnswered = (): ApiError =>
  new ApiError("conflict", "This request was already answered otherwise, or cancelled.");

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
