import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** A package as it was last released. */
export interface Baseline {
  ref: string;
  version: string;
  /** One of its files, as it was then. */
  read(file: string): string | undefined;
}

/** Nothing for a package that has had no release. `since` names one in place of the tags. */
export function baselineOf(
  dir: string,
  name: string,
  isAlone: boolean,
  since: string | undefined,
): Baseline | undefined {
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: dir, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 }).trim();
  const attempt = (...args: string[]): string | undefined => {
    try {
      return git(...args);
    } catch {
      return undefined;
    }
  };
  if (
    since !== undefined &&
    (since.startsWith("-") || !attempt("rev-parse", "--verify", `${since}^{commit}`))
  )
    throw new Error(`--since: ${since} is not a commit here.`);

  const prefix = isAlone ? "v" : `${name}@`;
  const tags =
    attempt("tag", "--list", `${prefix}[0-9]*`, "--merged", "HEAD", "--sort=-version:refname")?.split("\n") ??
    [];
  // A prerelease promises nothing.
  let ref = since ?? tags.find((tag) => /^\d+\.\d+\.\d+$/.test(tag.slice(prefix.length)));
  if (!ref && existsSync(join(dir, "CHANGELOG.md"))) {
    if (attempt("rev-parse", "--is-shallow-repository") !== "false")
      throw new Error(
        `${name} has a changelog, and its last release is not in this clone. Fetch the history and the tags, or pass --since.`,
      );
    ref = git("log", "--max-count=1", "--format=%H", "--", "CHANGELOG.md");
  }
  const read = (file: string): string | undefined => attempt("show", `${ref}:./${file}`);
  const manifest = ref && read("package.json");
  return ref && manifest ? { ref, version: JSON.parse(manifest).version, read } : undefined;
}
