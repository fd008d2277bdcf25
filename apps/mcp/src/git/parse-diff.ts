export interface FileChange {
  path: string;
  /** Differs from `path` after a rename. */
  oldPath: string;
  /** Git's letter: A, D, M, R, T or U. */
  status: string;
  modes: [before: string, after: string];
  /** Of the new content, or of the old for a deletion. Absent when it is only on disk. */
  blob: string | undefined;
  /** From the first `@@` on. */
  hunks: string[];
  isBinary: boolean;
}

/** Reads `git diff --raw -z`, with or without `--patch`. Names come from the raw part, where nothing is quoted. */
export function parseDiff(output: string): FileChange[] {
  const changes: FileChange[] = [];
  const record = /:(\d+) (\d+) (\w+) (\w+) (?:(R)\d*\0([^\0]*)|(\w)\d*)\0([^\0]*)\0/y;
  let end = 0;
  for (let match = record.exec(output); match; match = record.exec(output)) {
    const [, before = "", after = "", oldBlob = "", newBlob = "", renamed, from, letter, path = ""] = match;
    const status = renamed ?? letter ?? "";
    const blob = status === "D" ? oldBlob : newBlob;
    changes.push({
      path,
      oldPath: from ?? path,
      status,
      modes: [before, after],
      blob: /^0+$/.test(blob) ? undefined : blob,
      hunks: [],
      isBinary: false,
    });
    end = record.lastIndex;
  }

  const patched = changes.filter(({ status }) => status !== "U");
  let [index, header, inHunks] = [-1, "", false];
  for (const line of output.slice(end + 1).split("\n")) {
    if (line.startsWith("diff --git ")) {
      // A file that became a link has two patches under one header.
      if (line !== header) index++;
      [header, inHunks] = [line, false];
    }
    const change = patched[index];
    if (!change) continue;
    inHunks ||= line.startsWith("@@ ");
    if (!inHunks) change.isBinary ||= line.startsWith("Binary files ");
    // Git copies a line from above into the heading, cut short, so a secret there would escape the masks.
    else if (/^[ +\-@\\]/.test(line)) change.hunks.push(line.replace(/^(@@ .*? @@).*/s, "$1"));
  }
  if (index >= 0 && index + 1 !== patched.length)
    throw new Error("git's list of changed files does not match its patch.");
  return changes;
}
