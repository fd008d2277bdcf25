import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { AgentError, type AgentRuntime } from "@turnwire/agents";
import { describeIssues } from "@turnwire/protocol";
import type { Agents } from "../agents/agent.js";
import type { ThreadSettings } from "../agents/hooks.js";
import { anchored, type WorkspaceOptions, WorkspaceOptionsSchema } from "../agents/workspace-options.js";
import { FairPool } from "../limits/fair-pool.js";
import type { ResolvedLimits } from "../limits/limits.js";
import type { Log } from "../log/log.js";
import type { Logger } from "../logger.js";
import { USER } from "../sandbox/environment.js";
import { describeFailure, isOutage } from "../store/outage.js";
import type { Store } from "../store/store.js";
import type { Thread } from "../store/threads.js";
import type { Checkpoints } from "../threads/checkpoints.js";
import type { Feature, PreparedTurn, TurnAdditions, TurnFolder } from "../turns/feature.js";
import { checkGit } from "./check.js";
import type { WorkspaceDisk } from "./disk.js";
import { Notices } from "./notices.js";
import { WorkspaceReads } from "./reads.js";
import { SourceError, withoutCredentials } from "./remote.js";
import { Sources } from "./sources.js";
import { Spares } from "./spares.js";
import { Sweeper } from "./sweeper.js";
import { Workspace, type WorkspaceNeeds } from "./workspace.js";

interface WorkspaceFeatureNeeds {
  store: Store;
  log: Log;
  checkpoints: Checkpoints;
  runtime: AgentRuntime;
  agents: Agents;
  /** By the agent's key. */
  workspaces: ReadonlyMap<string, WorkspaceOptions>;
  disk: WorkspaceDisk;
  environment: Record<string, string | undefined>;
  limits: ResolvedLimits;
  idleMs: number;
  logger: Logger;
}

const SETUP_TIMEOUT_MS = 600_000;
const LEFT_THE_SANDBOX =
  "This thread's files were written in a sandbox, and this agent has none. Continue with an agent that has one.";
const AT_ONCE = { perUser: 2, operator: 8 };

/** Gives each thread of an agent with `workspace` a folder of its own, and keeps its files with each turn. */
export class WorkspaceFeature implements Feature {
  readonly reads: WorkspaceReads;
  private readonly sweeper: Sweeper;
  private readonly shared: WorkspaceNeeds;
  private readonly stopping = new AbortController();
  /** By thread. A cancelled turn's work may still be under way when the next turn begins. */
  private readonly locks = new FairPool({ perUser: 1 });
  /** Two pools, so that a checkpoint never waits for another thread's fetch. */
  private readonly opening = new FairPool(AT_ONCE);
  private readonly saving = new FairPool(AT_ONCE);

  constructor(private readonly needs: WorkspaceFeatureNeeds) {
    const { disk, environment } = needs;
    const sources = new Sources(disk.sourcesPath, { environment, stopping: this.stopping.signal });
    const spares = new Spares(disk.sourcesPath, this.stopping.signal);
    const addressOf = (thread: Thread, repository: string): Promise<string> =>
      this.addressOf(thread, repository);
    this.shared = { ...needs, sources, spares, addressOf };
    this.sweeper = new Sweeper({ ...needs, locks: this.locks });
    this.reads = new WorkspaceReads({ ...needs, ...this.shared });
  }

  start(): void {
    const { workspaces, disk } = this.needs;
    if (workspaces.size > 0) mkdirSync(disk.emptyFolder, { recursive: true, mode: 0o700 });
    this.sweeper.start();
  }

  stop(): void {
    this.sweeper.stop();
    this.stopping.abort();
  }

  async addToTurn({
    thread,
    turn,
    settings,
    over,
    isContinued,
  }: PreparedTurn): Promise<TurnAdditions | undefined> {
    const options = this.optionsOf(thread, settings);
    if (!options) return undefined;
    const { id: threadId, userId, agent } = thread.summary;
    const isSandboxed = !!this.needs.agents.get(agent)?.config.confine;
    // A user could have put commands in these files, which `setup` or the agent's hooks would now run unconfined.
    if (thread.isFromSandbox && userId !== undefined && !isSandboxed)
      throw new AgentError("refused", LEFT_THE_SANDBOX);
    const log = (message: string) => (error: unknown) =>
      this.needs.logger.error({ ...describeFailure(error), threadId, turnId: turn.id }, message);
    const inTurn = <T>(pool: FairPool, step: () => Promise<T>, signal?: AbortSignal): Promise<T> =>
      pool.run(userId, () => this.locks.run(threadId, step, signal), signal);
    const failTurn = async (error: unknown): Promise<never> => {
      if (error instanceof AgentError || isOutage(error)) throw error;
      if (!over.aborted) log("A workspace could not be prepared.")(error);
      throw new AgentError("workspace_failed", await explain(error));
    };

    this.sweeper.keep(threadId, over);
    const notices = new Notices(this.needs.limits, log("A workspace's files could not be stored."));
    const workspace = new Workspace(this.shared, thread, turn.id, notices, isSandboxed ? USER : undefined);
    const { setup: command, setupTimeoutMs: timeoutMs = SETUP_TIMEOUT_MS } = options;
    const opened = await inTurn(
      this.opening,
      async () => {
        const opened = await workspace.open(options, { isContinued });
        if (!command) await workspace.afterSetup({ hasRun: false });
        return opened;
      },
      over,
    ).catch(failTurn);

    const onEnd = async (failure: string | undefined): Promise<void> => {
      if (failure && opened === "new")
        throw new AgentError("workspace_failed", `The workspace's setup failed. ${failure}`);
      // The agent's own changes may be the cause, and only the agent can mend those.
      if (failure)
        notices.add(`The workspace was made again, and its setup failed. ${failure}`, "workspace_failed");
      await inTurn(this.saving, () => workspace.afterSetup({ hasRun: true })).catch(failTurn);
    };
    const checkpoint = (isLast: boolean) =>
      inTurn(this.saving, () => workspace.checkpoint({ isLast })).catch(
        (error) => void notices.checkpointFailed(error),
      );
    const { path } = workspace.folder;
    const folder: TurnFolder = {
      path,
      // Otherwise the agent's git would find a repository around the data folder, and commit there.
      env: { GIT_CEILING_DIRECTORIES: dirname(path) },
      setup: command && opened !== "ready" ? { command, timeoutMs, onEnd } : undefined,
      beforePark: async () => notices.listed(await checkpoint(false)),
      beforeEnd: async () => notices.result(await checkpoint(true)),
    };
    return { folder, briefing: notices.briefing };
  }

  async eraseLocal(threadId: string): Promise<void> {
    const { disk } = this.shared;
    if (disk.exists) await this.locks.run(threadId, () => disk.removeAll(threadId));
  }

  /** A `cwd` from `configure` takes the place of the agent's workspace. */
  private optionsOf({ summary }: Thread, own: ThreadSettings | undefined): WorkspaceOptions | undefined {
    if (own?.workspace === undefined)
      return own?.cwd === undefined ? this.needs.workspaces.get(summary.agent) : undefined;
    const refuse = (why: string): AgentError =>
      new AgentError("invalid_config", `The hook configure gave ${why}`);
    if (own.cwd !== undefined)
      throw refuse("both a cwd and a workspace. A workspace has a folder of its own.");
    const { data, error } = WorkspaceOptionsSchema.safeParse(own.workspace);
    if (error) throw refuse(`a workspace that is not valid: ${describeIssues(error)}`);
    return anchored(data, process.cwd());
  }

  /** Finds the repository's credentials, which no checkpoint holds. After a hand-over they may be in another agent's settings. */
  private async addressOf(thread: Thread, repository: string): Promise<string> {
    const { agents, workspaces } = this.needs;
    const context = { thread: thread.summary, sessionData: thread.sessionData };
    const own = await agents.get(thread.summary.agent)?.hooks.configure?.(context);
    const addresses = [own?.workspace, ...workspaces.values()].flatMap((each) => each?.repository ?? []);
    return addresses.find((address) => withoutCredentials(address) === repository) ?? repository;
  }
}

/** Says why, in words for a user. It checks git, because that is not checked at start-up if only `configure` gives workspaces. */
async function explain(error: unknown): Promise<string> {
  const problem = await checkGit();
  if (problem) return `The workspace could not be made ready: ${problem}`;
  return error instanceof SourceError
    ? error.forUser
    : "The workspace could not be made ready. The server's log says why.";
}
