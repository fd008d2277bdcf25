import type {
  AgentInput,
  Capabilities,
  HarnessName,
  LifecycleEvent,
  PermissionOutcome,
  QuestionOutcome,
} from "@turnwire/wire";
import {
  createTranscript,
  type ModelRequestRecord,
  type Transcript,
  type TranscriptSnapshot,
} from "@turnwire/wire";
import { AgentError, failure, messageOf } from "./agent-error.js";
import { Channel } from "./channel.js";
import { parseConfig, type RunConfig, type Settings } from "./config.js";
import { assertSupported, type Diagnosis, type Harness } from "./harness.js";
import type { ParkedResult } from "./host-tools/host-tool.js";
import { newId } from "./ids.js";
import { Pool } from "./pool.js";
import type { Spawn } from "./process/agent-process.js";
import { type Environment, inheritedEnvironment } from "./process/environment.js";
import { Launch } from "./process/launch.js";
import { Session } from "./session.js";
import { failTurn } from "./turn/fail-turn.js";
import { readPrompt } from "./turn/prompt.js";
import { Turn, type TurnPlan } from "./turn/turn.js";

export interface AgentRuntimeOptions {
  harnesses: Harness[];
  /** The most agent processes at once, busy or warm. A turn waits for a place. 16 by default. */
  maxProcesses?: number;
  /** How long a process stays warm after its turn. Five minutes by default. */
  idleTimeoutMs?: number;
  /** A tool's output is cut here, with the cut marked. 256 KB by default. */
  maxToolOutputBytes?: number;
  /** What agents inherit their few variables from. `process.env` by default. */
  environment?: Environment;
  /** Starts agent processes your own way: in a container, say. */
  spawn?: Spawn;
}

export interface RunRequest {
  /** Yours to choose. Turns with the same one continue one conversation. */
  sessionId: string;
  turnId?: string;
  input: AgentInput;
  /** Told to the agent before the prompt, and left out of the events. Unlike `systemPrompt`, it may change and keep the process warm. */
  briefing?: string;
  config: RunConfig;
  /** For the `model` harness: the earlier turns, with each file's `url` a `data:` URL. Without it the runtime remembers them. */
  history?: TranscriptSnapshot;
  /** For the `model` harness: told of each call of the model. It must not throw. */
  onModelRequest?: (record: ModelRequestRecord) => void;
}

/** `config` and `history` are needed when this runtime is not running the turn. The history must then include it. */
export interface ContinueRequest
  extends Partial<Pick<RunRequest, "briefing" | "config" | "history" | "onModelRequest">> {
  sessionId: string;
  turnId: string;
  results: ParkedResult[];
}

const ERRAND_TIMEOUT_MS = 30_000;

/**
 * Runs agents, and tells what they do as one stream of events. It stores nothing.
 *
 * @example
 * const runtime = new AgentRuntime({ harnesses: [claudeCode()] });
 * for await (const event of runtime.run({ sessionId: "s1", input: "Hi", config: { harness: "claude-code" } })) {
 *   console.log(event.type);
 * }
 * await runtime.shutdown();
 */
export class AgentRuntime {
  readonly #options: AgentRuntimeOptions;
  readonly #sessions = new Map<string, Session>();
  readonly #pool: Pool;
  #shutDown = false;

  constructor(options: AgentRuntimeOptions) {
    this.#options = options;
    this.#pool = new Pool(options.maxProcesses ?? 16, options.idleTimeoutMs ?? 300_000);
  }

  /**
   * Starts a turn at once. Failure travels in the stream, which always ends with `turn.ended`; leaving
   * the loop early cancels the turn. It throws only when the session is in another turn, or after `shutdown`.
   */
  run({
    sessionId,
    turnId = newId("turn"),
    input,
    briefing,
    config,
    history,
    onModelRequest,
  }: RunRequest): AsyncIterable<LifecycleEvent> {
    const session = this.#idleSession(sessionId);
    try {
      const resolved = this.#resolve(config);
      const prompt = readPrompt(input);
      let transcript: Transcript | undefined;
      if (resolved.harness.driver.usesHistory) {
        transcript = history ? createTranscript(history) : (session.transcript ?? createTranscript());
        session.transcript = history ? undefined : transcript;
      }
      return this.#start(session, resolved, {
        sessionId,
        turnId,
        input,
        prompt,
        briefing,
        transcript,
        onModelRequest,
      });
    } catch (error) {
      return Channel.of(failTurn({ sessionId, turnId, input }, error));
    }
  }

  /**
   * Gives parked calls their results. While the turn is running here, its events go on in the stream
   * from `run`, and the one returned is empty. Otherwise every parked call needs its result, the agent
   * is resumed and told them, and the rest of the turn is returned. Throws when a call is not parked.
   */
  continueTurn({
    sessionId,
    turnId,
    results,
    briefing,
    config,
    history,
    onModelRequest,
  }: ContinueRequest): AsyncIterable<LifecycleEvent> {
    const running = this.#sessions.get(sessionId)?.turn;
    if (running?.plan.turnId === turnId) {
      running.hostCalls.deliver(results);
      return Channel.of([]);
    }
    if (!config || !history) {
      throw new AgentError(
        "invalid_input",
        `Turn ${turnId} is not running here, so it needs "config" and "history".`,
      );
    }
    const plan = {
      sessionId,
      turnId,
      input: [],
      prompt: [],
      briefing,
      transcript: createTranscript(history),
      results,
      onModelRequest,
    };
    return this.#start(this.#idleSession(sessionId), this.#resolve(config), plan);
  }

  /** False when the request is not open. The outcome `cancelled` also cancels the turn. */
  respondPermission(sessionId: string, requestId: string, outcome: PermissionOutcome): boolean {
    return this.#sessions.get(sessionId)?.turn?.answer("permission.requested", requestId, outcome) ?? false;
  }

  /** False when the request is not open. After `cancelled` the agent goes on without an answer. */
  respondQuestion(sessionId: string, requestId: string, outcome: QuestionOutcome): boolean {
    return this.#sessions.get(sessionId)?.turn?.answer("question.requested", requestId, outcome) ?? false;
  }

  /** Settles when the session's turn has ended: within two seconds, by force if need be. */
  async cancel(sessionId: string): Promise<void> {
    await this.#sessions.get(sessionId)?.stop({ stopReason: "cancelled" });
  }

  /** Cancels the session's turn, ends its process and forgets it. It can still be resumed by its native id. */
  async closeSession(sessionId: string): Promise<void> {
    const session = this.#sessions.get(sessionId);
    await session?.stop({ stopReason: "cancelled" });
    await session?.release();
    if (!session?.turn) this.#sessions.delete(sessionId);
  }

  /** Closes the session, and removes the agent's own files of it, or of `config.resumeSessionId`. */
  async deleteSession(sessionId: string, config: RunConfig): Promise<void> {
    const session = this.#sessions.get(sessionId);
    await this.closeSession(sessionId);
    const nativeId = session?.native?.id ?? config.resumeSessionId;
    if (nativeId)
      await this.#errand(sessionId, config, ({ driver }, launch) => driver.erase?.(launch, nativeId));
  }

  capabilities(harness: HarnessName): Capabilities {
    return this.#harness(harness).capabilities;
  }

  /** Throws the `AgentError` that a turn with this config would end with, before anything is started. */
  checkConfig(config: RunConfig): void {
    this.#resolve(config);
  }

  /** Whether the agent is installed and has credentials. It calls no model, so it costs nothing. */
  async diagnose(config: RunConfig): Promise<Diagnosis> {
    try {
      const found = await this.#errand("diagnose", config, ({ driver }, launch) => driver.diagnose(launch));
      return { installed: true, ...found };
    } catch (error) {
      const missing = error instanceof AgentError && error.code === "harness_not_found";
      return { installed: !missing, problem: messageOf(error) };
    }
  }

  /** Ends every process, and running turns as `interrupted`. A parked turn stays open: its stream just stops. */
  async shutdown(): Promise<void> {
    this.#shutDown = true;
    const result = failure(
      new AgentError("interrupted", "The turn was cut off by a shutdown. Send a prompt to go on."),
    );
    for (const { turn } of this.#sessions.values()) turn?.suspend(result);
    await Promise.all(
      [...this.#sessions.values()].map((session) => session.stop(result).then(() => session.release())),
    );
  }

  #start(
    session: Session,
    { harness, settings }: { harness: Harness; settings: Settings },
    plan: Omit<TurnPlan, "harness" | "settings" | "maxToolOutputBytes">,
  ): AsyncIterable<LifecycleEvent> {
    const { maxToolOutputBytes = 256 * 1024 } = this.#options;
    const events = new Channel<LifecycleEvent>(() => turn.stop({ stopReason: "cancelled" }));
    const turn: Turn = new Turn(
      { ...plan, harness: harness.name, settings, maxToolOutputBytes },
      (event) => events.push(event),
      () => events.end(),
    );
    void session.run(turn, harness);
    return events;
  }

  #idleSession(sessionId: string): Session {
    if (this.#shutDown) throw new AgentError("interrupted", "The runtime has been shut down.");
    const session =
      this.#sessions.get(sessionId) ??
      new Session(this.#pool, (harness, settings) => this.#launch(sessionId, harness, settings));
    if (session.turn) throw new Error(`Session ${sessionId} is in a turn. Wait for its end, or cancel it.`);
    this.#sessions.set(sessionId, session);
    return session;
  }

  #harness(name: HarnessName): Harness {
    const harness = this.#options.harnesses.find((each) => each.name === name);
    if (harness) return harness;
    const fix = `Import it from @turnwire/agents/${name}, and pass it in "harnesses".`;
    throw new AgentError("harness_not_found", `This runtime has no harness ${name}. ${fix}`);
  }

  #resolve(config: RunConfig): { harness: Harness; settings: Settings } {
    const settings = parseConfig(config);
    const harness = this.#harness(settings.harness);
    assertSupported(harness, settings);
    return { harness, settings };
  }

  #launch(sessionId: string, { driver }: Harness, settings: Settings): Launch {
    const { environment = process.env, spawn } = this.#options;
    const env = { ...inheritedEnvironment(environment, driver.vendorVariables), ...settings.env };
    return new Launch(sessionId, settings, env, spawn, environment);
  }

  /** Work outside a turn, with a process of its own that is ended afterwards, or when it hangs. */
  async #errand<T>(
    sessionId: string,
    config: RunConfig,
    work: (harness: Harness, launch: Launch) => T,
  ): Promise<Awaited<T>> {
    const { harness, settings } = this.#resolve(config);
    const launch = this.#launch(sessionId, harness, settings);
    const timer = setTimeout(() => launch.close(), ERRAND_TIMEOUT_MS);
    try {
      return await work(harness, launch);
    } finally {
      clearTimeout(timer);
      await launch.close();
    }
  }
}
