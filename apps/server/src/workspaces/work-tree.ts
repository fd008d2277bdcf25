import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Folder } from "./folder.js";
import { EMPTY_TREE, type GitOptions, type RawPath } from "./git.js";
import type { History } from "./history.js";
import type { Owner } from "./index-owner.js";
import { despitePipes } from "./pipes.js";
import { Scan } from "./scan.js";

export interface SizeLimits {
  workspaceFileBytes: number;
  /** Of all the files that one snapshot reads. */
  workspaceTurnBytes: number;
}

/** Git takes this long only if something blocks it that `despitePipes` cannot clear. */
const SCAN_TIMEOUT_MS = 30_000;

/**
 * A thread's folder with its history. The server keeps an index of its own for the folder, from which git tells
 * which files are unchanged. That index is named after its snapshot, so the two cannot get out of step.
 */
export class WorkTree {
  /**
   * @param sourceCommit Absent for a workspace that began empty.
   * @param ownerInSandbox Who owns the files, as a sandboxed agent sees them.
   */
  constructor(
    readonly folder: Folder,
    readonly history: History,
    readonly sourceCommit: string | undefined,
    readonly ownerInSandbox: Owner | undefined,
    private readonly onPipesRemoved: (paths: RawPath[]) => void = () => {},
  ) {}

  /** Throws if the folder is gone, or has become a link. */
  async scanAgainst(commit: string): Promise<Scan> {
    if (!this.folder.exists) throw new Error("The workspace's folder is gone.");
    if (!existsSync(this.indexOf(commit))) {
      await this.readTree(commit, this.indexOf(commit));
      await this.refreshIndex(commit);
    }
    return new Scan(this.folder, (args, options) =>
      this.git(commit, args, { timeoutMs: SCAN_TIMEOUT_MS, ...options }),
    );
  }

  /** Turns the index of one snapshot into that of another. What it knows of unchanged files is kept. */
  async moveIndex(from: string, to: string): Promise<void> {
    const moving = this.history.tempPath();
    if (existsSync(this.indexOf(from))) await rename(this.indexOf(from), moving);
    await this.readTree(to, moving);
    await rename(moving, this.indexOf(to));
  }

  /** For two snapshots with the same files. */
  renameIndex(from: string, to: string): Promise<void> {
    return rename(this.indexOf(from), this.indexOf(to));
  }

  /** Notes the times of the files that equal the snapshot, so that they are not read again. */
  async refreshIndex(commit: string): Promise<void> {
    await this.git(commit, ["update-index", "-q", "--ignore-missing", "--refresh"], { okCode: 1 });
  }

  dropIndex(commit: string): Promise<void> {
    return rm(this.indexOf(commit), { force: true });
  }

  indexOf(commit: string): string {
    return join(this.history.gitDir, `index-${commit}`);
  }

  /** The tree of a snapshot's files. A snapshot with no files has no such entry. */
  async filesOf(commit: string): Promise<string> {
    const output = await this.history.git(["rev-parse", "-q", "--verify", `${commit}:files`], { okCode: 1 });
    return String(output).trim() || EMPTY_TREE;
  }

  /** Runs git with the folder as its working tree, and with this file as its index. */
  gitWithIndex(index: string, args: string[], options: GitOptions = {}): Promise<Buffer> {
    const { folder, history } = this;
    const env = { GIT_INDEX_FILE: index, GIT_WORK_TREE: folder.path };
    return despitePipes(
      folder,
      history.git(args, { ...options, env, cwd: folder.path }),
      this.onPipesRemoved,
    );
  }

  private async readTree(commit: string, index: string): Promise<void> {
    const args = ["read-tree", "--reset", "-i", await this.filesOf(commit)];
    await this.gitWithIndex(index, args, { timeoutMs: SCAN_TIMEOUT_MS });
  }

  private git(commit: string, args: string[], options: GitOptions): Promise<Buffer> {
    return this.gitWithIndex(this.indexOf(commit), args, options);
  }
}
