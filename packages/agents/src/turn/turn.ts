import { setMaxListeners } from "node:events";
import type {
  AgentInput,
  HarnessName,
  LifecycleEvent,
  ModelRequestRecord,
  PermissionOption,
  PermissionOptionKind,
  PermissionOutcome,
  Question,
  QuestionOutcome,
  Transcript,
  TurnResult,
} from "@turnwire/wire";
import { AgentError, failure } from "../agent-error.js";
import type { Settings } from "../config.js";
import { HostCalls } from "../host-tools/host-calls.js";
import type { ParkedResult } from "../host-tools/host-tool.js";
import { newId } from "../ids.js";
import { checkAnswer } from "./answers.js";
import type { Output } from "./output.js";
import { type PromptItem, withBriefing } from "./prompt.js";
import { SilenceTimer } from "./silence-timer.js";
import { TextParts } from "./text-parts.js";
import { type ToolCall, ToolParts } from "./tool-parts.js";
import { TurnWriter } from "./writer.js";

export interface TurnPlan {
  sessionId: string;
  turnId: string;
  input: AgentInput;
  prompt: PromptItem[];
  briefing?: string;
  harness: HarnessName;
  settings: Settings;
  maxToolOutputBytes: number;
  /** The conversation so far, where the harness or a continued turn needs it. */
  transcript?: Transcript;
  /** Set on a turn that is continued in a new process: the results of its parked calls. */
  results?: ParkedResult[];
  onModelRequest?: (record: ModelRequestRecord) => void;
}

const OPTION_NAMES: Record<PermissionOptionKind, string> = {
  allow_once: "Allow",
  allow_always: "Allow for this session",
  reject_once: "Reject",
  reject_always: "Always reject",
};

/** The options of a harness that has none of its own. Each is named by its kind. */
export function permissionOptions(...kinds: PermissionOptionKind[]): PermissionOption[] {
  return kinds.map((kind) => ({ optionId: kind, name: OPTION_NAMES[kind], kind }));
}

/** A turn as its driver sees it: where to write, how to ask the person, and when to stop. */
export class Turn implements Output {
  readonly writer: TurnWriter;
  readonly text: TextParts;
  readonly tools: ToolParts;
  readonly settings: Settings;
  readonly hostCalls: HostCalls;
  /** What to send the agent next. */
  prompt: PromptItem[];
  /** Set when the turn was stopped from outside. It outranks whatever the driver then reports. */
  stopped: TurnResult | undefined;
  /** Set when it was stopped in order to be continued by another process. */
  private suspended = false;
  private readonly stopper = new AbortController();
  readonly silence = new SilenceTimer();
  /** Permissions, questions and parked calls are one thing: the turn waits for the answer to an id. */
  private readonly waits = new Map<string, (answer: never) => void>();
  private readonly earlyRaw: unknown[] = [];
  private begun = false;

  constructor(
    readonly plan: TurnPlan,
    send: (event: LifecycleEvent) => void,
    private readonly onEnd: () => void,
  ) {
    // Every open request listens, and an agent may ask many things at once.
    setMaxListeners(0, this.signal);
    this.settings = plan.settings;

    this.writer = new TurnWriter({ sessionId: plan.sessionId, turnId: plan.turnId }, send, plan.transcript);
    this.text = new TextParts(this.writer);
    this.tools = new ToolParts(this.writer, plan.maxToolOutputBytes);
    this.hostCalls = new HostCalls(this);
    this.prompt = plan.results
      ? this.hostCalls.restore(plan.results)
      : withBriefing(plan.briefing, plan.prompt);
  }

  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  /** From now on, silence counts. */
  watchSilence(): void {
    const ms = this.settings.silenceTimeoutMs;
    const message = `The agent said nothing for ${ms / 1000} s. If it needs longer, raise silenceTimeoutMs.`;
    this.silence.start(ms, () => this.stop(failure(new AgentError("timeout", message))));
  }

  /** Starts the turn and repeats its prompt, or shows the results that continue it. Only once. */
  begin(): void {
    if (this.begun) return;
    this.begun = true;
    if (this.plan.results)
      for (const result of this.plan.results) this.hostCalls.finish(result.toolCallId, result);
    else this.writer.begin(this.plan.input);
    for (const data of this.earlyRaw.splice(0)) this.heard(data);
  }

  /** A driver calls this with each message from the agent. */
  heard(data: unknown): void {
    this.silence.heard();
    if (!this.settings.includeRaw) return;
    if (this.begun) this.writer.emit({ type: "raw", harness: this.plan.harness, data });
    else this.earlyRaw.push(data);
  }

  retrying(error: AgentError): void {
    // No retry mends a bad key, and the programs would go on for minutes.
    if (error.code === "auth_required") this.stop(failure(error));
    else if (!this.stopped)
      this.writer.emit({ type: "error", error: error.message, code: error.code, recoverable: true });
  }

  /**
   * Asks the person about the call with this key, unless the permission mode settles it. Gives the
   * option that was chosen, or nothing when the turn is being stopped or no option fits.
   */
  async askPermission(
    key: string,
    call: ToolCall,
    options: PermissionOption[],
  ): Promise<PermissionOption | undefined> {
    const first = (...kinds: PermissionOptionKind[]): PermissionOption | undefined =>
      kinds.flatMap((kind) => options.filter((option) => option.kind === kind))[0];
    if (this.stopped) return undefined;
    if (this.settings.permissionMode === "allow-all") return first("allow_once", "allow_always");
    if (this.settings.permissionMode === "read-only") return first("reject_once", "reject_always");

    const requestId = newId("req");
    const { input: rawInput, ...described } = call;
    const toolCall = { toolCallId: this.tools.idOf(key), ...described, rawInput };
    const title = call.title || call.toolName || "Use a tool";
    this.writer.emit({ type: "permission.requested", requestId, title, toolCall, options });
    const outcome = await this.wait<PermissionOutcome>(requestId, { outcome: "cancelled" }, (outcome) => {
      this.writer.emit({ type: "permission.resolved", requestId, outcome });
    });
    if (outcome.outcome === "selected") return options.find((option) => option.optionId === outcome.optionId);
    this.stop({ stopReason: "cancelled" });
    return undefined;
  }

  async askQuestions(questions: Question[]): Promise<QuestionOutcome> {
    if (this.stopped) return { outcome: "cancelled" };
    const requestId = newId("req");
    this.writer.emit({ type: "question.requested", requestId, questions });
    return this.wait<QuestionOutcome>(requestId, { outcome: "cancelled" }, (outcome) => {
      this.writer.emit({ type: "question.resolved", requestId, outcome });
    });
  }

  /** False when no such request is open. */
  answer(
    type: "permission.requested" | "question.requested",
    requestId: string,
    outcome: PermissionOutcome | QuestionOutcome,
  ): boolean {
    const request = this.writer.transcript.state.requests
      .filter((open) => open.type !== "tool.parked")
      .find((open) => open.type === type && open.requestId === requestId);
    if (!request) return false;
    const problem = checkAnswer(request, outcome);
    if (problem) throw new AgentError("invalid_input", problem);
    return this.settle(requestId, outcome);
  }

  /** Ends the wait with this id. The caller has checked that the answer is of the kind that it takes. */
  settle(id: string, answer: unknown): boolean {
    const wait = this.waits.get(id);
    wait?.(answer as never);
    return wait !== undefined;
  }

  /** Like `stop`, but a turn with a parked call is left open, for `continueTurn`. */
  suspend(otherwise: TurnResult): void {
    this.suspended =
      !this.stopped && this.writer.transcript.state.requests.some(({ type }) => type === "tool.parked");
    this.stop(otherwise);
    // At once, or the agent's own report of the interruption would close the call.
    if (this.suspended) this.writer.end("parked");
  }

  /** Asks the driver to interrupt the agent. The first reason given is the turn's result. */
  stop(result: TurnResult): void {
    this.stopped ??= result;
    this.stopper.abort();
  }

  end(result: TurnResult): void {
    this.silence.stop();
    if (!this.suspended) {
      this.begin();
      this.writer.end(result);
    }
    this.stop(result);
    this.onEnd();
  }

  /** `record` runs at the moment of the answer, so that the first one wins. */
  wait<Answer>(id: string, whenStopped: Answer, record?: (answer: Answer) => void): Promise<Answer> {
    const answered = new Promise<Answer>((resolve) => {
      const settle = (answer: Answer): void => {
        this.waits.delete(id);
        this.signal.removeEventListener("abort", onStop);
        record?.(answer);
        resolve(answer);
      };
      const onStop = (): void => settle(whenStopped);
      this.waits.set(id, settle);
      this.signal.addEventListener("abort", onStop);
      if (this.signal.aborted) onStop();
    });
    return this.silence.holdDuring(answered);
  }
}
