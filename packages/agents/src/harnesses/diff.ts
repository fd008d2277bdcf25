import type { ToolAttachment } from "@turnwire/wire";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

/** The search for a short diff is quadratic. Past this many changed lines, the file is shown as replaced. */
const MAX_EDITS = 2000;

export function diffAttachment(path: string, before: string, after: string): ToolAttachment {
  const options = { context: 3, maxEditLength: MAX_EDITS, headerOptions: FILE_HEADERS_ONLY };
  const diff = createTwoFilesPatch(path, path, before, after, undefined, undefined, options);
  return diff === undefined
    ? hunksAttachment(path, replacement(before, after))
    : { type: "diff", path, diff };
}

/** For a vendor that sends hunks without the lines that name the file. */
export function hunksAttachment(path: string, hunks: string, newPath: string = path): ToolAttachment {
  return { type: "diff", path, diff: `--- ${path}\n+++ ${newPath}\n${hunks}` };
}

function replacement(before: string, after: string): string {
  const side = (sign: string, text: string): { range: string; body: string } => {
    const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
    const end = text === "" || text.endsWith("\n") ? "" : "\n\\ No newline at end of file\n";
    return {
      range: `${sign}${Math.min(lines.length, 1)},${lines.length}`,
      body: lines.map((line) => sign + line).join("") + end,
    };
  };
  const [removed, added] = [side("-", before), side("+", after)];
  return `@@ ${removed.range} ${added.range} @@\n${removed.body}${added.body}`;
}
