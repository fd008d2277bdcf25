import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

export const FILES = 20_000;

export const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
export const git = (cwd, ...args) => promisify(execFile)("git", args, { cwd, env });
export const pathOf = (n) => `src/${n % 20}/${Math.floor(n / 20) % 40}/file-${n}.js`;

/** 800 folders of 25 files, each of 30 lines and 1.7 KB. */
export async function makeRepository(folder) {
  for (let n = 0; n < FILES; n++) {
    const hash = (line) => createHash("md5").update(`${n} ${line}`).digest("hex");
    const lines = Array.from({ length: 30 }, (_, line) => `export const v${line} = "${hash(line)}";\n`);
    mkdirSync(join(folder, pathOf(n), ".."), { recursive: true });
    writeFileSync(join(folder, pathOf(n)), lines.join(""));
  }
  await git(folder, "init", "-q");
  await git(folder, "add", "-A");
  await git(
    folder,
    "-c",
    "user.name=A",
    "-c",
    "user.email=a@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "-qm",
    "All",
  );
  await git(folder, "gc", "-q");
}
