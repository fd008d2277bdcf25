import { realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Meta } from "@turnwire/review-protocol";
import { ReviewError } from "./review-error.js";

export type Workspace = Required<Pick<Meta, "cwd" | "workspace_source">> & Pick<Meta, "workspace_warning">;

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The real paths of a client's roots. One that is not there stays in the list, so that it still confines. */
export function toFolders(uris: string[]): string[] {
  return uris
    .filter((uri) => uri.startsWith("file:"))
    .map((uri) => realFolder(fileURLToPath(uri)) ?? fileURLToPath(uri));
}

export function resolveWorkspace(argument: string | undefined, roots: string[]): Workspace {
  const path = resolve(roots[0] ?? "", argument ?? "");
  const cwd = realFolder(path);
  if (!cwd)
    throw new ReviewError(
      "invalid_workspace_root",
      `${path} is not a folder.`,
      "Give the project's absolute path.",
      "workspace_root",
    );
  if (roots.length > 0 && !roots.some((root) => isInside(root, cwd)))
    throw new ReviewError(
      "workspace_outside_roots",
      `${path} is outside the client's roots.`,
      `Choose a folder in ${roots.join(" or ")}.`,
      "workspace_root",
    );
  if (argument !== undefined || roots.length > 0)
    return { cwd, workspace_source: argument === undefined ? "roots" : "param" };
  return {
    cwd,
    workspace_source: "cwd",
    workspace_warning: `No workspace was named, so the server's own folder is used. Pass workspace_root if ${cwd} is not your project.`,
  };
}

function realFolder(path: string): string | undefined {
  try {
    return statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}
