import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";

/** In milliseconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => quantile(values, 0.5);

export async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), "turnwire-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The times of 1,000 commits of one small row: the least that durability costs on this disk. */
export const syncedCommits = () =>
  inScratch(async (folder) => {
    const database = new Database(join(folder, "floor.db"));
    database.exec("pragma journal_mode = wal; pragma synchronous = full; create table rows (data text)");
    const insert = database.prepare("insert into rows values (?)");
    const times = [];
    for (let n = 0; n < 1000; n++) times.push(await timed(() => insert.run(["x".repeat(250)])));
    return times;
  });

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Prints the rows as a Markdown table. */
export function report(title, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure.format(cell) : (cell ?? ""))).join(" | ")} |`;
  const heads = [...new Set(rows.flatMap(Object.keys))];
  const lines = [heads, heads.map(() => "---"), ...rows.map((row) => heads.map((head) => row[head]))].map(
    line,
  );
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
