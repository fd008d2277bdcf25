import { relative, resolve, sep } from "node:path";
import type { Finding } from "@turnwire/review-protocol";
import { readStarts } from "../git/read-files.js";
import type { Masker } from "../secrets/masker.js";
import { isSecretFile } from "../secrets/secret-files.js";
import { isInside } from "../workspace.js";
import type { Plan } from "./plan.js";

const FILE_BYTES = 4 * 1024 * 1024;
/** A shorter quote would be found almost anywhere. */
const SHORTEST_QUOTE = 4;

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** Looks each finding's quote up in the file as it was reviewed, and moves the finding to where it stands. */
export async function anchor(findings: Finding[], { top, diff }: Plan, masker: Masker): Promise<Finding[]> {
  const [blobs, reviewed] = [new Map(diff?.blobs), new Set(diff?.coverage.reviewed)];
  const pathOf = (file: string): string => {
    const path = isInside(top, resolve(top, file))
      ? relative(top, resolve(top, file)).replaceAll(sep, "/")
      : file;
    return [path, path.replace(/^[ab]\//, "")].find((each) => reviewed.has(each)) ?? path;
  };
  const paths = new Set(
    findings.flatMap(({ file }) => (file ? pathOf(file) : [])).filter((path) => !isSecretFile(path)),
  );
  const linesOf = new Map<string, string[]>();
  for (const [path, content] of await readStarts(
    top,
    [...paths].map((path) => ({ path, blob: blobs.get(path) })),
    FILE_BYTES,
  )) {
    // The reviewer quotes what it was sent, masks and all.
    linesOf.set(
      path,
      (await masker.mask(content.toString(), path)).replace(/\n$/, "").split("\n").map(squeezed),
    );
  }

  return findings.map((finding) => {
    const file = finding.file && pathOf(finding.file);
    const lines = linesOf.get(file ?? "");
    const place = lines && locate(lines, finding.evidence, finding.line ?? 1);
    if (place) return { ...finding, file, ...place, anchored: true };
    const { line = 0, line_end = 0 } = finding;
    const exists = (number: number): boolean => number > 0 && number <= (lines?.length ?? 0);
    return {
      ...finding,
      file,
      line: exists(line) ? line : undefined,
      line_end: exists(line) && exists(line_end) && line_end >= line ? line_end : undefined,
    };
  });
}

/** White space does not count. Of several places, the one nearest to the cited line wins. */
function locate(
  lines: string[],
  evidence: string,
  cited: number,
): { line: number; line_end: number } | undefined {
  const text = lines.join("");
  let offset = 0;
  const ends = lines.map(({ length }) => {
    offset += length;
    return offset;
  });
  const lineAt = (position: number): number => ends.findIndex((end) => position < end) + 1;
  const near = ends[Math.min(cited, ends.length) - 2] ?? 0;
  const unfenced = evidence.replace(/^```.*$/gm, "");
  const quotes = [
    evidence,
    unfenced,
    unfenced.replace(/^-.*$/gm, "").replace(/^\+/gm, ""),
    ...Array.from(unfenced.matchAll(/`([^`]{8,})`/g), ([, span = ""]) => span),
  ];
  for (const quote of quotes.map(squeezed).filter(({ length }) => length >= SHORTEST_QUOTE)) {
    const [start] = [text.indexOf(quote, near), text.lastIndexOf(quote, near)]
      .filter((at) => at >= 0)
      .sort((a, b) => Math.abs(lineAt(a) - cited) - Math.abs(lineAt(b) - cited));
    if (start !== undefined) return { line: lineAt(start), line_end: lineAt(start + quote.length - 1) };
  }
  return undefined;
}
