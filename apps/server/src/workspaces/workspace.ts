import { mkdir } from "node:fs/promises";
import type { AgentRuntime } from "@turnwire/agents";
import type { FileChange } from "@turnwire/wire";
import type { WorkspaceOptions } from "../agents/workspace-options.js";
import type { Thread } from "../store/threads.js";
import type { TurnRecord } from "../store/turns.js";
import { type BeginNeeds, beginWorkspace, type NewFolder } from "./begin.js";
import { checkOutFiles } from "./checkout.js";
import type { LocalState, WorkspaceDisk } from "./disk.js";
import type { Folder } from "./folder.js";
import { type GapNeeds, hasGapAfter } from "./gaps.js";
import type { History } from "./history.js";
import type { Owner } from "./index-owner.js";
import type { Notices } from "./notices.js";
import { restore } from "./restore.js";
import { type Snapshot, takeSnapshot } from "./snapshot.js";
import {
  listStored,
  type Origin,
  type StorageNeeds,
  type Stored,
  StoredSnapshots,
  type Unsaved,
} from "./stored.js";
import { WorkTree } from "./work-tree.js";

export interface WorkspaceNeeds extends StorageNeeds, BeginNeeds, GapNeeds {
  disk: WorkspaceDisk;
  runtime: Pick<AgentRuntime, "closeSession">;
}

/** One thread's workspace during one turn. Call one method at a time. */
export class Workspace {
  readonly folder: Folder;
  private readonly history: History;
  private readonly stored: StoredSnapshots;
  private readonly threadId: string;
  /** The thread's checkpoints when the turn began. */
  private chain: Stored[] = [];
  /** The snapshot from which this turn's changes are counted. */
  private before: string | undefined;
  private newFolder: NewFolder | undefined;
  private state: LocalState | undefined;

  constructor(
    private readonly needs: WorkspaceNeeds,
    private readonly thread: Thread,
    private readonly turnId: string,
    private readonly notices: Notices,
    private readonly ownerInSandbox: Owner | undefined,
  ) {
    this.threadId = thread.summary.id;
    this.folder = needs.disk.folderOf(this.threadId);
    this.history = needs.disk.historyOf(this.threadId);
    this.stored = new StoredSnapshots(needs, thread, this.history);
  }

  /** Makes the folder match the latest checkpoint. If it is newly made, call `afterSetup` before the agent starts. */
  async open(
    options: WorkspaceOptions,
    { isContinued }: { isContinued: boolean },
  ): Promise<"ready" | "new" | "remade"> {
    const { disk, runtime } = this.needs;
    this.chain = await listStored(this.needs, this.thread);
    const state = this.folder.exists ? await disk.readState(this.threadId) : undefined;
    if (state && (await this.catchUp(state, isContinued))) return "ready";

    // With a folder but no checkpoint, the earlier turns ended during `setup`, and have changed nothing.
    if (this.chain.length > 0 || !this.folder.exists) await this.reportGapAfter(this.chain.at(-1)?.turnId);
    // A warm agent would go on in the folder that is removed.
    await runtime.closeSession(this.threadId);
    await disk.removeFolder(this.threadId);
    await this.history.init();
    await mkdir(this.folder.path, { recursive: true });
    const [origin, latest] = [this.chain[0]?.origin, this.chain.at(-1)];
    this.newFolder =
      origin && latest
        ? await this.remake(origin, latest)
        : await beginWorkspace(this.needs, this.folder, this.history, options, this.ownerInSandbox);
    return latest ? "remade" : "new";
  }

  /** In a new thread, the files that `setup` wrote go into the first checkpoint. In a remade folder, the checkpoint's files replace them. */
  async afterSetup({ hasRun }: { hasRun: boolean }): Promise<void> {
    if (!this.newFolder) return;
    const { origin } = this.newFolder;
    const latest = this.chain.at(-1);
    let { snapshot } = this.newFolder;
    if (hasRun) snapshot = await this.take(origin, snapshot, "Setup");
    if (hasRun && latest) snapshot = await this.restore(origin, snapshot, latest.commit);
    await this.begin({ origin, snapshot, unsaved: latest ? [] : [{ commit: snapshot.commit }] });
  }

  /** Stores the folder as it is, and gives what the turn has changed so far. */
  async checkpoint({ isLast }: { isLast: boolean }): Promise<FileChange[]> {
    const { state, before } = this;
    if (!state || !before) return [];
    await this.record(state, this.turnId);
    if (!isLast) state.openTurn = this.turnId;
    const [changes] = await Promise.all([
      this.history.changes(before, state.snapshot.commit),
      this.save(state),
    ]);
    return changes;
  }

  /** Brings an existing folder up to date. False if it must be made again, as when its first checkpoint was never stored. */
  private async catchUp(state: LocalState, isContinued: boolean): Promise<boolean> {
    const [first, latest] = [this.chain[0], this.chain.at(-1)];
    if (first && first.origin?.commit !== state.origin.commit) return false;
    // A turn that was cancelled before it started never ran its agent, and no checkpoint may belong to it.
    if (state.openTurn && (await this.turnOf(state.openTurn))?.status === "dequeued")
      state.openTurn = undefined;
    const { openTurn } = state;
    // A turn that was cut off has left newer files. If they cannot be read, the agent must get the chance to mend that.
    if (openTurn && (openTurn !== this.turnId || !isContinued))
      await this.record(state, openTurn).catch(this.notices.checkpointFailed);
    else if (openTurn && latest && latest.commit !== state.snapshot.commit)
      await this.record(state, openTurn);

    // A crash may have lost all the events of an earlier attempt at this turn. Its changes must not be made twice.
    if (!isContinued) state.unsaved = state.unsaved.filter(({ turnId }) => turnId !== this.turnId);
    state.unsaved = await this.stillWanted(state.unsaved);
    const wanted = state.unsaved.at(-1)?.commit ?? latest?.commit;
    if (!wanted) return false;
    const isOutdated = state.openTurn !== undefined && !(await this.isKept(state.openTurn));
    const mustRestore = wanted !== state.snapshot.commit || state.isRestoring || isOutdated;
    const holdsCutOffTurn = state.openTurn !== undefined && state.openTurn !== this.turnId;
    // A folder that equals the latest checkpoint may still lack a turn that another replica ran.
    if (mustRestore || !holdsCutOffTurn) await this.reportGapAfter((state.unsaved.at(-1) ?? latest)?.turnId);
    if (mustRestore) {
      await this.needs.runtime.closeSession(this.threadId);
      await this.stored.load(this.chain);
      await this.needs.disk.writeState(this.threadId, { ...state, openTurn: undefined, isRestoring: true });
      state.snapshot = await this.restore(state.origin, state.snapshot, wanted);
    }
    await this.begin({ ...state, isRestoring: undefined });
    return true;
  }

  /** The unsaved snapshots that follow on from the stored checkpoints, and whose turns have not been taken back. */
  private async stillWanted(unsaved: Unsaved[]): Promise<Unsaved[]> {
    const wanted: Unsaved[] = [];
    for (const each of unsaved) {
      const isNext = each.parent === (wanted.at(-1) ?? this.chain.at(-1))?.commit;
      if (isNext && (each.turnId === undefined || (await this.isKept(each.turnId)))) wanted.push(each);
    }
    return wanted;
  }

  private async isKept(turnId: string): Promise<boolean> {
    return (await this.turnOf(turnId))?.isRewound === false;
  }

  private turnOf(turnId: string): Promise<TurnRecord | undefined> {
    return this.needs.store.turns.record(this.thread.key, turnId);
  }

  /** Warns if a turn after this one has ended without a checkpoint, as when its server died. */
  private async reportGapAfter(turnId: string | undefined): Promise<void> {
    if (await hasGapAfter(this.needs, this.thread.key, turnId)) this.notices.turnWithoutCheckpoint();
  }

  private async begin(state: LocalState): Promise<void> {
    this.before = [...this.chain, ...state.unsaved].findLast(({ turnId }) => turnId !== this.turnId)?.commit;
    state.openTurn = this.turnId;
    await this.save(state);
    this.state = state;
  }

  private async remake(origin: Origin, { commit }: Stored): Promise<NewFolder> {
    this.notices.remade(this.folder.path);
    await this.stored.load(this.chain);
    const snapshot = await this.restore(origin, await checkOutFiles(this.treeOf(origin), commit), commit);
    this.notices.missing(snapshot.notes.leftOut);
    return { origin, snapshot };
  }

  /** Takes a snapshot that belongs to `turnId`. `save` stores it later. */
  private async record(state: LocalState, turnId: string): Promise<void> {
    const parent = state.snapshot.commit;
    state.snapshot = await this.take(state.origin, state.snapshot, turnId);
    state.unsaved.push({ commit: state.snapshot.commit, parent, turnId });
    state.openTurn = undefined;
  }

  private async take(origin: Origin, base: Snapshot, message: string): Promise<Snapshot> {
    const tree = this.treeOf(origin);
    const { snapshot, wasCostly } = await takeSnapshot(tree, base, { message, limits: this.needs.limits });
    await tree.moveIndex(base.commit, snapshot.commit);
    if (wasCostly) await tree.refreshIndex(snapshot.commit);
    this.notices.leftOut(base.notes.leftOut, snapshot.notes.leftOut);
    return wasCostly ? { ...snapshot, indexedAt: Date.now() } : snapshot;
  }

  /** What cannot be stored stays in `state`, and is tried again with the next checkpoint. */
  private async save(state: LocalState): Promise<void> {
    const { disk } = this.needs;
    await disk.writeState(this.threadId, state);
    if (state.unsaved.length === 0) return;
    try {
      for (const each of [...state.unsaved]) {
        await this.stored.save(each, state.origin);
        state.unsaved.shift();
      }
      this.notices.stored();
    } catch (error) {
      this.notices.checkpointFailed(error);
    }
    await disk.writeState(this.threadId, state);
  }

  private async restore(origin: Origin, from: Snapshot, to: string): Promise<Snapshot> {
    const seed = () => this.stored.seed(origin, this.chain[0]);
    const { snapshot, setAside } = await restore(this.treeOf(origin), {
      from,
      to,
      limits: this.needs.limits,
      seed,
    });
    this.notices.setAside(setAside);
    return snapshot;
  }

  private treeOf({ source }: Pick<Origin, "source">): WorkTree {
    return new WorkTree(
      this.folder,
      this.history,
      source?.commit,
      this.ownerInSandbox,
      this.notices.pipesRemoved,
    );
  }
}
