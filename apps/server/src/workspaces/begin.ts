import type { WorkspaceOptions } from "../agents/workspace-options.js";
import type { ResolvedLimits } from "../limits/limits.js";
import { checkOutSource, startEmpty } from "./checkout.js";
import type { Folder } from "./folder.js";
import type { History } from "./history.js";
import type { Owner } from "./index-owner.js";
import { withoutCredentials } from "./remote.js";
import type { Snapshot } from "./snapshot.js";
import { linkSourcePack, type Sources } from "./sources.js";
import type { Spares } from "./spares.js";
import type { Origin } from "./stored.js";
import { WorkTree } from "./work-tree.js";

export interface BeginNeeds {
  sources: Sources;
  spares: Spares;
  limits: ResolvedLimits;
}

/** A folder that has its files, and in which `setup` has yet to run. */
export interface NewFolder {
  origin: Origin;
  snapshot: Snapshot;
}

/** Fills the empty folder of a thread that has no checkpoint yet. */
export async function beginWorkspace(
  needs: BeginNeeds,
  folder: Folder,
  history: History,
  { repository, ref }: WorkspaceOptions,
  ownerInSandbox: Owner | undefined,
): Promise<NewFolder> {
  if (repository === undefined) {
    const snapshot = await startEmpty(history);
    return { origin: { commit: snapshot.commit }, snapshot };
  }
  const { commit, branch } = await needs.sources.resolve(repository, ref);
  const source = { repository: withoutCredentials(repository), commit };
  const seed = await needs.sources.fetch(source, async () => repository);
  await linkSourcePack(seed, history);
  const start = { repository: source.repository, seed, branch };
  const snapshot = await checkOutSource(new WorkTree(folder, history, commit, ownerInSandbox), start, needs);
  return { origin: { commit: snapshot.commit, source }, snapshot };
}
