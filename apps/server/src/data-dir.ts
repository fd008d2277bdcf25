import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { basename, join } from "node:path";

/** Outside the project, because an agent reads its own folder unasked, and this one holds the operator's token. */
export function defaultDataDir(project: string): string {
  const hash = createHash("sha256").update(project).digest("hex").slice(0, 8);
  return join(homedir(), ".turnwire", `${basename(project)}-${hash}`);
}
