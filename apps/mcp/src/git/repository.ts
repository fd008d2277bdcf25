import { copyFile, mkdir, mkdtemp, readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { ReviewError } from "../review-error.js";
import { Git, GitError } from "./run-git.js";

export async function openRepository(cwd: string): Promise<Git> {
  try {
    const said = (
      await new Git(cwd).bytes(["rev-parse", "--is-inside-work-tree", "--show-toplevel"])
    ).toString();
    if (!said.startsWith("true\n")) throw new GitError("It is not in a work tree.");
    return new Git(said.slice("true\n".length, -1));
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new ReviewError(
      "not_a_git_repo",
      `${cwd} cannot be read as a git repository. ${error.message}`,
      "Set workspace_root to a folder in a repository.",
      "workspace_root",
    );
  }
}

export async function commitOf(git: Git, revision: string): Promise<string | undefined> {
  // In two steps, because a suffix would become part of a revision such as `:/message`.
  const object = /^-|\0/.test(revision)
    ? undefined
    : await git.ask("rev-parse", "--verify", "--quiet", revision);
  return object && /^[0-9a-f]+$/.test(object)
    ? git.ask("rev-parse", "--verify", "--quiet", `${object}^{commit}`)
    : undefined;
}

/** Where HEAD left `base`, or the default branch. */
export async function forkPoint(
  git: Git,
  given: string | undefined,
): Promise<{ base: string; commit: string }> {
  const remoteHeads = async (): Promise<string[]> =>
    (await git.ask("for-each-ref", "--format=%(symref:short)", "refs/remotes/*/HEAD"))
      ?.split("\n")
      .filter(Boolean) ?? [];
  const candidates = given
    ? [given]
    : [
        ...(await remoteHeads()).sort((a, b) => +b.startsWith("origin/") - +a.startsWith("origin/")),
        "main",
        "master",
        "origin/main",
        "origin/master",
      ];
  for (const base of candidates) {
    const tip = await commitOf(git, base);
    if (!tip) continue;
    const commit = await git.ask("merge-base", tip, "HEAD");
    if (commit) return { base, commit };
    throw new ReviewError(
      "invalid_base",
      `${base} and HEAD have no commit in common.`,
      "Name another base. In a shallow clone, fetch more history.",
      "base",
    );
  }
  throw new ReviewError(
    "invalid_base",
    given ? `${given} is not a commit here.` : "There is no default branch, main or master.",
    "Set base to a branch, tag or commit.",
    "base",
  );
}

/** The settings that say how files on disk stand for blobs. None names a program. */
const CHECKOUT_FACTS = "^core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode)$";

/**
 * Gives `work` a git that sees the repository's objects, files and a copy of its index, and none of its
 * configuration. So no filter, driver or hook can run, no option can change a diff, and the index is left alone.
 */
export async function withoutConfiguration<T>(real: Git, work: (git: Git) => Promise<T>): Promise<T> {
  const [gitDir = "", objects = "", format, facts = ""] = await Promise.all([
    real.ask("rev-parse", "--absolute-git-dir"),
    real.ask("rev-parse", "--path-format=absolute", "--git-path", "objects"),
    real.ask("rev-parse", "--show-object-format"),
    real.ask("config", "--get-regexp", CHECKOUT_FACTS),
  ]);
  const folder = await mkdtemp(join(tmpdir(), "turnwire-git-"));
  try {
    for (const name of ["objects/info", "refs", "info"]) await mkdir(join(folder, name), { recursive: true });
    const core = Array.from(facts.matchAll(/^core\.(\w+) (\w+)$/gm), ([, key, value]) => `${key} = ${value}`);
    const files = {
      HEAD: "ref: refs/heads/none",
      config: [
        "[core]",
        "repositoryformatversion = 1",
        "bigFileThreshold = 16m",
        `attributesFile = ${JSON.stringify(devNull)}`,
        ...core,
        "[extensions]",
        `objectformat = ${format}`,
      ].join("\n"),
      "objects/info/alternates": objects,
      // These outrank the tree's own, which could hide a file by calling it binary.
      "info/attributes": "* !diff !filter",
    };
    for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), `${content}\n`);
    for (const name of (await readdir(gitDir)).filter((each) => /^(index|sharedindex\.\w+)$/.test(each))) {
      // Git tells by the index's time which of its entries it may trust.
      const { atime, mtimeMs } = await stat(join(gitDir, name));
      await copyFile(join(gitDir, name), join(folder, name));
      await utimes(join(folder, name), atime, Math.floor(mtimeMs / 1000));
    }
    const isolated = {
      GIT_CONFIG_GLOBAL: devNull,
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CONFIG_COUNT: "0",
      GIT_CONFIG_PARAMETERS: "",
      GIT_ATTR_NOSYSTEM: "1",
    };
    return await work(new Git(real.cwd, { ...isolated, GIT_DIR: folder, GIT_WORK_TREE: real.cwd }));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
