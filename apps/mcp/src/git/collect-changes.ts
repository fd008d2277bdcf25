import { relative, resolve, sep } from "node:path";
import type { Coverage } from "@turnwire/review-protocol";
import { type Guideline, readGuidelines } from "../project/guidelines.js";
import { CONFIG_PATH, checkChangedConfig, readConfig } from "../project/review-config.js";
import { ATTRIBUTES, SNIFFED_BYTES, type Treatment, Triage } from "../project/triage.js";
import { ReviewError } from "../review-error.js";
import { isInside } from "../workspace.js";
import { cannotRead } from "./checkout-errors.js";
import { type CommitMessage, readCommitMessages } from "./commit-messages.js";
import { type Comparison, compare, type Revisions } from "./comparison.js";
import { type FileChange, parseDiff, parseRaw } from "./parse-diff.js";
import { readStarts } from "./read-files.js";
import { openRepository, stopConversions, withoutConfiguration } from "./repository.js";
import type { Git } from "./run-git.js";
import { isAttributesFile, MissingFilesError, Tree } from "./tree.js";
import { addUntracked } from "./working-tree.js";

export interface DiffRequest extends Revisions {
  paths?: string[];
  /** The absolute paths of the review's own reports. While they are untracked, they are no part of the change. */
  reportFiles?: string[];
}

export type ChangedFile = FileChange & Treatment;

export interface Changes extends Comparison {
  /** The top of the repository, which paths are relative to. */
  top: string;
  files: ChangedFile[];
  /** Other repositories in the tree that have changes of their own. */
  nested: Coverage["omitted"];
  commits: CommitMessage[];
  guidelines: Guideline[];
  warnings: string[];
}

const DIFF = ["diff", "--raw", "-z", "--no-abbrev", "--find-renames", "-l1000", "--ignore-submodules=dirty"];
const RULE_FILES = [CONFIG_PATH, "*AGENTS.md", "*CLAUDE.md", "*.gitattributes"];

/** The number of processes does not depend on the number of files. */
export async function collectChanges(cwd: string, roots: string[], request: DiffRequest): Promise<Changes> {
  const real = await openRepository(cwd);
  const pathspecs = (request.paths ?? []).map((path) => toPathspec(real.cwd, cwd, path));
  const emptyTree = (await real.ask("hash-object", "-t", "tree", "--stdin")) ?? "";
  let [range, rules] = [[] as string[], emptyTree];
  try {
    const comparison = await compare(real, request);
    const { from = emptyTree, head } = comparison;
    range = head ? [from, head] : request.scope === "staged" ? ["--cached", from] : [from];
    rules = comparison.rules ?? emptyTree;
    const found = await withoutConfiguration(real, async (git, gitDir) => {
      const nested =
        request.scope === "working_tree" ? await addUntracked(real, git, request.reportFiles ?? []) : [];
      return readDiff(git, gitDir, { comparison, range, pathspecs, roots, nested });
    });
    return { top: real.cwd, ...comparison, ...found, commits: await readCommitMessages(real, comparison) };
  } catch (error) {
    const ruleFiles = new Set([...RULE_FILES, ...(error instanceof MissingFilesError ? error.paths : [])]);
    throw await cannotRead(
      real,
      error,
      range.length > 0 ? [range, [emptyTree, rules, "--", ...ruleFiles]] : [],
    );
  }
}

interface Selection {
  comparison: Comparison;
  /** The sides, as `git diff` takes them. With only one, the other is the working tree. */
  range: string[];
  pathspecs: string[];
  roots: string[];
  nested: string[];
}

async function readDiff(
  git: Git,
  gitDir: string,
  { comparison, range, pathspecs, roots, nested }: Selection,
): Promise<Pick<Changes, "files" | "nested" | "guidelines" | "warnings">> {
  const base = await Tree.of(git, comparison.rules);
  const list = async (...args: string[]): Promise<FileChange[]> =>
    parseRaw((await git.bytes([...DIFF, ...args, "--"])).toString());
  // `paths` can hide the old name of a rename, and so can edits after a rename that was staged.
  const all = [...(await list(...range)), ...(range.length === 1 ? await list("--cached", ...range) : [])];
  const names = [...new Set(all.flatMap(({ path, oldPath }) => [path, oldPath]))];
  const config = await readConfig(base, names);
  if (names.some(isAttributesFile)) await stopConversions(gitDir);

  const isInRoots = (path: string): boolean =>
    roots.length === 0 || roots.some((root) => isInside(root, resolve(git.cwd, path)));
  const attributes = await base.attributes(names, ATTRIBUTES, gitDir);
  const triage = new Triage({ config, attributes, all, named: pathspecs, isInRoots });
  const changes = await parseDiff(
    git.stream([...DIFF, "--patch", "--unified=5", ...range, "--", ...pathspecs]),
    (file) => triage.needsLines(file),
  );
  const oldStarts = await readStarts(
    git,
    changes.map((file) => ({ blob: file.isBinary || triage.needsLines(file) ? file.oldBlob : undefined })),
    SNIFFED_BYTES,
  );
  const newStarts = await readStarts(
    git,
    changes.map((file) => (file.isBinary ? file : {})),
    SNIFFED_BYTES,
  );
  const files = changes.map((file, index) => ({
    ...file,
    ...triage.treat(file, { old: oldStarts[index], new: newStarts[index] }),
  }));

  const { guidelines, warnings } = await readGuidelines(base, config, files, isInRoots);
  const isWanted = (path: string): boolean =>
    !files.some((file) => file.path === path) &&
    (pathspecs.length === 0 || pathspecs.some((spec) => isInside(spec, path) || isInside(path, spec)));
  return {
    files,
    nested: nested
      .filter(isWanted)
      .map((path) => ({ path, reason: config.ignores(`${path}/`) ? "ignored" : "nested_repository" })),
    guidelines,
    warnings: [config.warning ?? [], await checkChangedConfig(git, all), warnings].flat(),
  };
}

function toPathspec(top: string, cwd: string, path: string): string {
  const absolute = resolve(cwd, path);
  if (path.includes("\0") || !isInside(top, absolute))
    throw new ReviewError(
      "invalid_arguments",
      `paths: ${path} is outside the repository.`,
      `Name only files or folders in ${top}.`,
      "paths",
    );
  return relative(top, absolute).replaceAll(sep, "/") || ".";
}
