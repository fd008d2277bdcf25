import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { git, repositoryWith } from "../testing/workspaces.js";
import { rewriteIndex } from "./index-owner.js";

it.each([2, 3, 4])("changes nothing but the owners in an index of version %i", async (version) => {
  const names = [...Array.from({ length: 17 }, (_, n) => "f".repeat(n + 1)), "ü/語.txt"];
  const repository = repositoryWith(Object.fromEntries(names.map((name) => [name, name])));
  // An entry with this flag is two bytes longer.
  if (version === 3) git(repository, "update-index", "--skip-worktree", "ff");
  git(repository, "update-index", "--index-version", String(version));
  const entries = () => git(repository, "ls-files", "--stage", "--debug");
  const before = entries();

  await rewriteIndex(join(repository, ".git/index"), { uid: 1234, gid: 5678 });
  const owners = /uid: \d+\tgid: \d+/g;
  expect(before.match(owners).length).toBeGreaterThanOrEqual(names.length);
  expect(entries()).toBe(version === 4 ? before : before.replace(owners, "uid: 1234\tgid: 5678"));
  // It throws if the checksum is wrong.
  git(repository, "fsck");
  writeFileSync(join(repository, "f"), "g");
  expect(git(repository, "status", "--short")).toBe("M f");
});
