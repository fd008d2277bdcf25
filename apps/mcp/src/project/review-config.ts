// .turnwire/review.yaml. It is read from the base, so a change cannot weaken its own review.
import ignore from "ignore";
import { parseDocument } from "yaml";
import * as z from "zod";
import type { FileChange } from "../git/parse-diff.js";
import { readStarts } from "../git/read-files.js";
import type { Git } from "../git/run-git.js";
import type { Tree } from "../git/tree.js";
import { ReviewError } from "../review-error.js";

export const CONFIG_PATH = ".turnwire/review.yaml";
const MAX_BYTES = 64_000;
const KEYS = ["guidelines", "ignore", "allowFiles"] as const;

export interface ReviewConfig {
  /** Patterns, from the top of the repository. Absent for the default. */
  guidelines?: string[];
  ignores(path: string): boolean;
  /** Whether a file with a secret's name may be sent. */
  allows(path: string): boolean;
  /** Set when the base's file is not valid, and the review goes on without it. */
  warning?: string;
}

export const isConfigFile = (path: string): boolean => /^\.turnwire\/review\.ya?ml$/i.test(path);

/** Tests a path against patterns, as a .gitignore file does. */
export function matcherOf(patterns: string[] = []): (path: string) => boolean {
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true }).add(patterns);
  return (path) => rules.ignores(path);
}

/**
 * A file that is not valid stops the review, unless nothing else has changed. Otherwise a required review would block
 * the file's own repair.
 *
 * @param changed Every path in the change.
 */
export async function readConfig(base: Tree, changed: string[]): Promise<ReviewConfig> {
  const [name = CONFIG_PATH, other] = [...base.files.keys()].filter(isConfigFile);
  const invalid = (problem: string): ReviewConfig => {
    const message = `${name} in the base commit is not valid. ${problem}`;
    if (changed.length === 0 || !changed.every(isConfigFile))
      throw new ReviewError(
        "invalid_arguments",
        message,
        "Correct the file in a change that touches no other file, and merge that into the base first.",
      );
    const warning = `${message} This change touches no other file, so it is reviewed without rules or guidelines.`;
    return { guidelines: [], ignores: () => false, allows: () => false, warning };
  };
  if (other) return invalid(`There is also ${other}. Keep one of them.`);
  const path = await base.resolve(name);
  if (!path && base.files.has(name))
    return invalid("It is a link to something that is not a file of the repository.");
  const [content = Buffer.alloc(0)] = await base.read(path ? [path] : [], MAX_BYTES + 1);
  try {
    return parseConfig(content);
  } catch (error) {
    return invalid((error as Error).message);
  }
}

/** Warns that an edit of the file does not apply yet, and of a mistake that would stop every later review. */
export async function checkChangedConfig(git: Git, changes: FileChange[]): Promise<string[]> {
  const file = changes.find(({ path }) => isConfigFile(path));
  if (!file) return [];
  const warnings = [
    `This change edits ${file.path}. The edit applies once it is in the base, and not to this review.`,
  ];
  const [content] = file.modes[1].startsWith("100") ? await readStarts(git, [file], MAX_BYTES + 1) : [];
  try {
    if (content) parseConfig(content);
  } catch (error) {
    warnings.push(
      `The new ${file.path} is not valid, and would stop later reviews. ${(error as Error).message}`,
    );
  }
  return warnings;
}

const PatternsSchema = z.union([z.array(z.string().nullable()), z.string().transform((one) => [one])]);
const MappingSchema = z.record(z.string(), z.unknown()).nullable();

/** Throws an error whose message names the mistake. */
export function parseConfig(content: Buffer): ReviewConfig {
  if (content.length > MAX_BYTES) throw new Error(`It is larger than ${MAX_BYTES} bytes.`);
  if (content.includes(0)) throw new Error("It is not UTF-8 text. Save it as UTF-8.");
  // The parser does not take a lone CR for a line break.
  const text = new TextDecoder().decode(content).replace(/\r\n?/g, "\n");
  if (/^```/m.test(text))
    throw new Error("It holds a Markdown code fence. Remove the lines that begin with ```.");
  // Under this schema, a folder named 1.0 or true stays a string.
  const document = parseDocument(text, {
    schema: "failsafe",
    customTags: ["null"],
  });
  const QUOTES = 'Put a pattern that begins with * or ! in quotes, as in "*.snap".';
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const reason = problem.message.split("\n")[0]?.replace(/:$/, "");
    throw new Error(`${reason}.${/ALIAS|TAG_/.test(problem.code) ? ` ${QUOTES}` : ""}`);
  }
  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    throw new Error(`${(error as Error).message}. ${QUOTES}`);
  }
  const mapping = MappingSchema.safeParse(value);
  if (!mapping.success) throw new Error(`It must be a mapping, whose keys can be ${KEYS.join(", ")}.`);

  const lists = new Map<(typeof KEYS)[number], string[] | undefined>();
  for (const [written, given] of Object.entries(mapping.data ?? {})) {
    const key = KEYS.find((each) => each.toLowerCase() === written.toLowerCase().replace(/[\s_-]/g, ""));
    if (!key) throw new Error(`The key "${written}" is unknown. The keys are ${KEYS.join(", ")}.`);
    if (lists.has(key)) throw new Error(`${key} is given twice.`);
    lists.set(key, given === null ? undefined : patternsIn(key, given));
  }
  return {
    guidelines: lists.get("guidelines"),
    ignores: matcherOf(lists.get("ignore")),
    allows: matcherOf(lists.get("allowFiles")),
  };
}

function patternsIn(key: string, given: unknown): string[] {
  const { data } = PatternsSchema.safeParse(given);
  if (!data) throw new Error(`${key} must be a list of paths or patterns.`);
  const patterns = data
    .flatMap((each) => each?.split("\n") ?? [])
    .map((each) => each.trim())
    .filter(Boolean);
  for (const pattern of patterns) {
    const mistake = MISTAKES.find(([shape]) => shape.test(pattern));
    if (mistake) throw new Error(`${key}: ${JSON.stringify(pattern)} ${mistake[1]}`);
  }
  return patterns.map((pattern) => pattern.replace(/^(!?)\.\//, "$1/"));
}

/** Patterns that would match nothing, with no sign of it. */
const MISTAKES: [shape: RegExp, advice: string][] = [
  [/\\[\w*.]/, "has a backslash. Write / between folders."],
  [/(^|\/)\.\.(\/|$)/, "has .. in it. Paths start at the top of the repository."],
  [/\{.*,.*\}/, "has braces, which are not expanded. List each pattern by itself."],
  [/, |^-/, "is not written as a list. Give each pattern its own line, after a dash and a space."],
  [/^["'“”‘’]|[“”‘’]$/, "has quotation marks that YAML does not read. Use straight ones."],
];
