// Every pattern here has bounded repeats or a fixed start, so that the time to search is linear in the text.
import { findKnownTokens, type Range } from "./secretlint.js";

/** Where there is a group, only that is the secret. */
const SHAPES = [
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg,
  /\b(?:sk-(?=[\w-]{0,60}\d)|[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|AIza|ya29\.|pypi-AgE)[\w+/-]{16,}=*/dg,
  /\b(?:npm|hf)_[A-Za-z0-9]{30,}/dg,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/dg,
  /\b(?:Bearer|Basic) +((?=[\w.~+/=-]{0,60}[\d=])[\w.~+/-]{12,}=*)/dg,
  /:\/\/[^\s:/@]{0,100}:(?![$<{%])([^\s/]{1,200})@/dg,
];

const PRIVATE_KEY = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----((?:(?!-----)[\s\S]){1,10000})/dg;

/** A hunk in the middle of a key has neither of its markers. The second group is a shorter last line. */
const KEY_LINE =
  /(?<![\w+/=]|sha\d{1,3}-|base64,|h1:)([A-Za-z0-9+/]{60,}=*)(?:\r?\n[ +-]?[ \t]*([A-Za-z0-9+/]{4,59}=*)(?=\r?$))?/dgm;

const SECRET_NAME =
  "(?:pass(?:word|wd|phrase)|[_.-]pass|pwd|secret|token|credentials?|(?:api|access|private|secret|signing|encryption|auth|account|license|master)[_.-]?key(?:_base)?)";
const ASSIGNMENT = new RegExp(
  String.raw`(${SECRET_NAME})(?:\\?["'\x60])?\]?(?:: ?(?:string|str|String))?([ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40})(?:[brf]?(\\?["'\x60])((?:(?!\3)(?:[^\\\n]|\\.)){4,2000})\3|([^\s"'\x60=][^\s"'\x60]{3,2000}))`,
  "dgi",
);
/** A placeholder, a variable's name, a path or a URL. */
const REFERENCE =
  /^(.)\1+$|^\$[A-Z_]+$|^<.*>$|^\{\w*\}$|^%[s(]|\$[{(]|\{\{|^(\.{0,2}\/[a-z]+\/|https?:)|^[A-Z]+(_[A-Z]+)+$/;
const EXPRESSION =
  /^[A-Za-z_$][\w$]*(\??\.[A-Za-z_$][\w$]*)*([([<]|[,;)!]+$)|^[A-Za-z_$][\w$]*(\??\.[A-Za-z_$][\w$]*)+$/;
const PLAIN_WORD =
  /^(string|number|boolean|true|false|null|none|undefined|required|optional|include|omit|same-origin|write|read|inherit)\W*$/i;
const SOURCE_CODE =
  /\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|swift|[ch](pp)?|cc|cs|php|exs?|dart|lua|vue|svelte)$/i;
const SETTINGS_FILE = /\.(ya?ml|ini|cfg|conf|properties|toml)$/i;

export const isSecretName = (name: string): boolean => new RegExp(`${SECRET_NAME}$|_KEY$`, "i").test(name);

/** Where the secrets in a text stand. `path` says whether a bare word can be one. */
export async function findSecrets(text: string, path = ""): Promise<Range[]> {
  const ranges: Range[] = [];
  const add = (range: Range | undefined): unknown => range && ranges.push(range);
  for (const shape of SHAPES)
    for (const { indices } of text.matchAll(shape)) add(indices?.[1] ?? indices?.[0]);
  for (const match of text.matchAll(PRIVATE_KEY)) {
    const [start = 0] = match.indices?.[1] ?? [];
    // Code that only names the marker has no body after it.
    if (!/^[\s\S]{0,200}?[A-Za-z0-9+/]{20}/.test(match[1] ?? "")) continue;
    for (const run of match[1]?.matchAll(/(?<![A-Za-z0-9/])[A-Za-z0-9/][A-Za-z0-9+/]{3,}=*/g) ?? []) {
      if (run[0].length >= 20 || text.startsWith("-----END", start + (match[1]?.length ?? 0)))
        add([start + run.index, start + run.index + run[0].length]);
    }
  }
  for (const match of text.matchAll(KEY_LINE))
    if (looksRandom(match[1] ?? "")) for (const range of match.indices?.slice(1) ?? []) add(range);
  for (const match of text.matchAll(ASSIGNMENT))
    if (isAssignedSecret(match, path)) add(match.indices?.[4] ?? match.indices?.[5]);

  // On what is left, so that it reports only what the patterns above do not know.
  const rest = replaceRanges(text, ranges, (secret) => " ".repeat(secret.length));
  return ranges.concat(await findKnownTokens(rest));
}

/** Ranges that overlap count as one. */
export function replaceRanges(text: string, ranges: Range[], replace: (secret: string) => string): string {
  const merged: [number, number][] = [];
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  const pieces = merged.map(
    ([start, end], index) => text.slice(merged[index - 1]?.[1] ?? 0, start) + replace(text.slice(start, end)),
  );
  return pieces.join("") + text.slice(merged.at(-1)?.[1] ?? 0);
}

function isAssignedSecret(
  [, name = "", operator, , quoted, bare = ""]: RegExpMatchArray,
  path: string,
): boolean {
  const value = quoted ?? bare;
  if (REFERENCE.test(value) || PLAIN_WORD.test(value) || value.startsWith("[REDACTED")) return false;
  // A lexer's token, or a label that repeats its own key.
  const isWords = /^[A-Za-z][A-Za-z _.:-]*$/.test(value);
  if (
    isWords &&
    (/^token$/i.test(name)
      ? value.length < 16 || value.includes(" ")
      : new RegExp(`(^| )${name.replace(/\W/g, ".")}( |$)`, "i").test(value))
  )
    return false;
  if (quoted !== undefined) return true;
  if (/^[$<{[(*&!]/.test(bare)) return false;
  const isShellStyle = operator === "=" && name === name.toUpperCase();
  if (EXPRESSION.test(bare) && (SOURCE_CODE.test(path) || !/\d.*\d/.test(bare) || /[([]/.test(bare)))
    return false;
  if (SOURCE_CODE.test(path)) return isShellStyle && /\d/.test(bare);
  return (
    isShellStyle || SETTINGS_FILE.test(path) || (bare.length >= 6 && /\d/.test(bare) && /[A-Za-z]/.test(bare))
  );
}

/** A key's lines have one of three widths. At any other, base64 differs from a path in how often it changes case. */
function looksRandom(run: string): boolean {
  if (!/[a-z]/.test(run) || !/[A-Z]/.test(run)) return false;
  return (
    /^\+?(.{64}|.{70}|.{76})$/.test(run) || (run.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) > run.length * 0.4
  );
}
