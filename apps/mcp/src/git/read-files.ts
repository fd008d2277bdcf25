import { createReadStream } from "node:fs";
import { lstat, realpath } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { isInside } from "../workspace.js";
import { Git } from "./run-git.js";

/** The start of each file, by path: from its blob if it has one, else from disk. No link is followed out of `top`. */
export async function readStarts(
  top: string,
  files: { path: string; blob?: string }[],
  maxBytes: number,
): Promise<Map<string, Buffer>> {
  const blobs = await new Git(top).blobs(
    files.flatMap(({ blob }) => blob ?? []),
    maxBytes,
  );
  const fromDisk = async (path: string): Promise<Buffer | undefined> =>
    (await lstat(path)).isFile() && isInside(top, await realpath(path))
      ? buffer(createReadStream(path, { end: maxBytes - 1 }))
      : undefined;
  const starts = new Map<string, Buffer>();
  for (const { path, blob } of files) {
    const start = blobs.get(blob ?? "") ?? (await fromDisk(join(top, path)).catch(() => undefined));
    if (start) starts.set(path, start);
  }
  return starts;
}
