import { buildCatalog } from "./catalog/build.js";
import { readFolder } from "./catalog/read-folder.js";
import { openDatabase } from "./store/database.js";
import { Publications } from "./store/publications.js";

export interface Published {
  version: number;
  /** False when the latest version already held this catalog, and no new one was made. */
  changed: boolean;
  agents: string[];
  tools: number;
}

/**
 * Stores a folder as the next version, which running servers take up at once. A mistake throws a
 * `CatalogError` before the database is touched.
 *
 * @example
 * await publish({ folder: "./catalog", database: "control-center.db" });
 */
export async function publish({
  folder,
  database,
}: {
  folder: string;
  database: string;
}): Promise<Published> {
  const catalog = buildCatalog(readFolder(folder));
  const summary = { agents: catalog.agents.map(({ slug }) => slug), tools: catalog.tools.length };
  const db = await openDatabase(database);
  try {
    const publications = new Publications(db);
    while (true) {
      const latest = await publications.get(await publications.latestVersion());
      const version = (latest?.version ?? 0) + 1;
      const unchanged = new Map(latest?.catalog.tools.map((tool) => [tool.digest, tool.version]));
      for (const tool of catalog.tools) tool.version = unchanged.get(tool.digest) ?? version;
      if (JSON.stringify(catalog) === JSON.stringify(latest?.catalog))
        return { version: version - 1, changed: false, ...summary };
      if (await publications.add({ version, publishedAt: new Date().toISOString(), catalog }))
        return { version, changed: true, ...summary };
    }
  } finally {
    await db.destroy();
  }
}
