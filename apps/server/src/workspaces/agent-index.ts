// The agent's index lists every file, and `git status` rewrites it. So only its difference from the source is kept.
import { copyFile, rm, writeFile } from "node:fs/promises";
import { differencesOf, EMPTY_TREE, fieldsOf, zeroEnded } from "./git.js";
import { rewriteIndex } from "./index-owner.js";
import { AGENT_INDEX } from "./snapshot-format.js";
import type { WorkTree } from "./work-tree.js";

/** Gives lines for `git update-index --index-info`, or nothing for an index that git cannot read by itself. */
export async function readStaged(
  { history, sourceCommit }: WorkTree,
  index: Buffer,
): Promise<string[] | undefined> {
  const env = { GIT_INDEX_FILE: history.tempPath() };
  try {
    await writeFile(env.GIT_INDEX_FILE, index);
    const args = [
      "diff-index",
      "--cached",
      "--raw",
      "-z",
      "--ignore-submodules=none",
      "--ita-invisible-in-index",
    ];
    const differences = differencesOf(await history.git([...args, sourceCommit ?? EMPTY_TREE], { env }));
    const hasConflicts = differences.some(({ status }) => status === "U");
    return [
      ...differences.map(({ mode, id, path }) => `${mode} ${id}\t${path}`),
      ...(hasConflicts ? fieldsOf(await history.git(["ls-files", "-z", "--unmerged"], { env })) : []),
    ];
  } catch {
    return undefined;
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}

/** @param commit The snapshot that the folder equals. Its index knows the files' times, which spares the agent's git a full read. */
export async function writeStaged(tree: WorkTree, commit: string, staged: string[]): Promise<void> {
  const { history, folder, sourceCommit } = tree;
  const index = history.tempPath();
  await copyFile(tree.indexOf(commit), index);
  await tree.gitWithIndex(index, ["read-tree", "--reset", "-i", sourceCommit ?? EMPTY_TREE]);
  await tree.gitWithIndex(index, ["update-index", "-z", "--index-info"], { input: zeroEnded(staged) });
  if (tree.ownerInSandbox) await rewriteIndex(index, tree.ownerInSandbox);
  folder.put(AGENT_INDEX, index);
}
