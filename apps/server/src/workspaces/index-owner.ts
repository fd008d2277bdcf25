// Git's index notes the owner of each file. An agent in a sandbox may see another owner than the server does. Its
// git would then read every file again for each `git status`. The format is in `man gitformat-index`.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";

export interface Owner {
  uid: number;
  gid: number;
}

const HEADER = { version: 4, count: 8, length: 12 };
const ENTRY = { uid: 28, gid: 32, flags: 60, path: 62 };
const HAS_EXTENDED_FLAGS = 0x4000;
const CHECKSUM_BYTES = 20;

/**
 * Writes an index again, with this owner if one is given. Use it only on an index that the server's git has made, and
 * while the files still equal it: git trusts each entry that is older than the index's file.
 */
export async function rewriteIndex(path: string, owner: Owner | undefined): Promise<void> {
  const index = await readFile(path);
  // Git writes the compressed version 4 only when it is told to.
  if (owner && index.readUInt32BE(HEADER.version) < 4) setOwner(index, owner);
  await writeFile(path, index);
}

function setOwner(index: Buffer, { uid, gid }: Owner): void {
  let at = HEADER.length;
  for (let left = index.readUInt32BE(HEADER.count); left > 0; left--) {
    index.writeUInt32BE(uid, at + ENTRY.uid);
    index.writeUInt32BE(gid, at + ENTRY.gid);
    const path = at + ENTRY.path + (index.readUInt16BE(at + ENTRY.flags) & HAS_EXTENDED_FLAGS ? 2 : 0);
    const length = index.indexOf(0, path) + 1 - at;
    at += Math.ceil(length / 8) * 8;
  }
  const end = index.length - CHECKSUM_BYTES;
  createHash("sha1").update(index.subarray(0, end)).digest().copy(index, end);
}
