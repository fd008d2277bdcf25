// Fills a new, empty folder. No agent has been in it, so git may write there itself.
import { copyFile, mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fieldsOf, type GitOptions, git, type RawPath, zeroEnded } from "./git.js";
import { type History, initRepository } from "./history.js";
import { rewriteIndex } from "./index-owner.js";
import { GIT_TICK_MS, type Snapshot, takeSnapshot } from "./snapshot.js";
import {
  AGENT_INDEX,
  deleteCommand,
  FILES,
  GIT_FILES,
  linkCommand,
  NO_NOTES,
  NOTES,
  SOURCE_PACK,
  writeCommand,
} from "./snapshot-format.js";
import { copySourcePack, type Seed } from "./sources.js";
import type { Spares } from "./spares.js";
import type { SizeLimits, WorkTree } from "./work-tree.js";

/** It has no remote, so it holds no address and no credentials. With a name, the agent can commit. */
const AGENT_CONFIG = `[core]
	repositoryformatversion = 0
	filemode = true
	bare = false
[user]
	name = Agent
	email = agent@workspace.invalid
`;
const CHECKOUT_TIMEOUT_MS = 600_000;
const SPARE_FROM_FILES = 1000;
const CONVERSIONS = ["eol", "ident", "working-tree-encoding"];
const emptyNotes = (): Buffer => writeCommand(NOTES, "100644", Buffer.from(JSON.stringify(NO_NOTES)));

export async function startEmpty(history: History): Promise<Snapshot> {
  return { commit: await history.commit(undefined, "Empty", [emptyNotes()]), notes: NO_NOTES, gitFiles: [] };
}

const inCheckout = (path: string): GitOptions => ({
  cwd: path,
  env: { GIT_WORK_TREE: path },
  timeoutMs: CHECKOUT_TIMEOUT_MS,
});

interface Start {
  repository: string;
  seed: Seed;
  branch: string;
}

/** Makes what `git clone` would, of one branch. */
async function clone({ seed, branch }: Start, path: string, signal?: AbortSignal): Promise<void> {
  const gitDir = join(path, ".git");
  await initRepository(gitDir, AGENT_CONFIG, branch);
  await mkdir(dirname(join(gitDir, "refs/heads", branch)), { recursive: true });
  await writeFile(join(gitDir, "refs/heads", branch), `${seed.commit}\n`);
  await writeFile(join(path, `${SOURCE_PACK}.keep`), "");
  if (seed.shallow) await writeFile(join(gitDir, "shallow"), seed.shallow);
  await copySourcePack(seed, (name) => join(path, name));
  const args = ["-c", "checkout.workers=0", "read-tree", "--reset", "-u", seed.commit];
  await git(gitDir, args, { ...inCheckout(path), signal });
}

/** Gives the folder the source's files and history, and takes its first snapshot. */
export async function checkOutSource(
  tree: WorkTree,
  start: Start,
  { spares, limits }: { spares: Spares; limits: SizeLimits },
): Promise<Snapshot> {
  const { folder } = tree;
  const { commit } = start.seed;
  const key = `${start.repository} ${start.branch}`;
  const taking = spares.take(key, commit, folder.path);
  const cloning = taking.then((taken) => (taken === "none" ? clone(start, folder.path) : undefined));
  // After a failure too, nothing may still be writing when the next turn removes the folder.
  const [{ base, paths, submodules }] = await Promise.all([commitSource(tree, commit), cloning]).finally(
    () => cloning,
  );
  await copyFile(join(folder.path, AGENT_INDEX), tree.indexOf(base));
  if (submodules.length > 0) await tree.moveIndex(base, base);

  // Attributes can make a file differ from its blob, as with `eol=crlf`.
  const converted = new Set<RawPath>();
  if (paths.some((path) => path.endsWith(".gitattributes"))) {
    const args = ["check-attr", "-z", "--stdin", ...CONVERSIONS];
    const fields = fieldsOf(
      await git(join(folder.path, ".git"), args, { ...inCheckout(folder.path), input: zeroEnded(paths) }),
    );
    for (let at = 0; at < fields.length; at += 3)
      if (!/^(unspecified|unset|lf)$/.test(fields[at + 2] ?? "")) converted.add(fields[at] ?? "");
  }
  // A spare's files may be old enough for git to notice any change of mode by itself.
  const { mtimeMs } = await stat(join(folder.path, AGENT_INDEX));
  const indexedAt = Date.now() > mtimeMs + GIT_TICK_MS ? undefined : Date.now();
  // This helps without a sandbox too. Git reads a file again if it was written in the same second as the index.
  await rewriteIndex(join(folder.path, AGENT_INDEX), tree.ownerInSandbox);
  const from = { commit: base, notes: NO_NOTES, gitFiles: [], indexedAt };
  const only = [...converted, ...submodules];
  const { snapshot } = await takeSnapshot(tree, from, { message: "Checkout", limits, only });
  if (converted.size > 0) await tree.moveIndex(base, snapshot.commit);
  else await tree.renameIndex(base, snapshot.commit);
  if (paths.length >= SPARE_FROM_FILES)
    spares.make(key, commit, await taking, (path, signal) => clone(start, path, signal));
  return snapshot;
}

/** Commits the source's files in the form of a snapshot. A submodule becomes a plain, empty folder. */
async function commitSource(
  { history }: WorkTree,
  commit: string,
): Promise<{ base: string; paths: RawPath[]; submodules: RawPath[] }> {
  const id = String(await history.git(["rev-parse", `${commit}^{tree}`])).trim();
  const lines = fieldsOf(await history.git(["ls-tree", "-r", "-z", id]));
  const pathIn = (line: string): RawPath => line.slice(line.indexOf("\t") + 1);
  const submodules = lines.filter((line) => line.startsWith("160000")).map(pathIn);
  const base = await history.commit(commit, "Source", [
    Buffer.from("deleteall\n"),
    linkCommand({ mode: "040000", id, path: "files" }),
    ...submodules.map((path) => deleteCommand(FILES + path)),
    emptyNotes(),
  ]);
  return { base, paths: lines.map(pathIn), submodules };
}

/** Writes a snapshot's files, the fast way. A restore then adds the rest. */
export async function checkOutFiles(tree: WorkTree, commit: string): Promise<Snapshot> {
  const { folder, history } = tree;
  const base = await history.commit(commit, "Files", [deleteCommand(GIT_FILES.slice(0, -1)), emptyNotes()]);
  await tree.dropIndex(base);
  const env = { GIT_INDEX_FILE: tree.indexOf(base), GIT_WORK_TREE: folder.path };
  const options = { env, cwd: folder.path, timeoutMs: CHECKOUT_TIMEOUT_MS };
  await history.git(["read-tree", "--reset", "-u", await tree.filesOf(base)], options);
  return { commit: base, notes: NO_NOTES, gitFiles: [] };
}
