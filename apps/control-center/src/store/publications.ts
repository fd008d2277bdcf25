import type { Catalog } from "../catalog/catalog.js";
import type { Db } from "./database.js";

export interface Publication {
  version: number;
  publishedAt: string;
  catalog: Catalog;
}

export class Publications {
  constructor(private readonly db: Db) {}

  /** 0 when nothing has been published. */
  async latestVersion(): Promise<number> {
    const query = this.db.selectFrom("publications").select("version").orderBy("version", "desc").limit(1);
    return (await query.executeTakeFirst())?.version ?? 0;
  }

  async get(version: number): Promise<Publication | undefined> {
    const row = await this.db
      .selectFrom("publications")
      .selectAll()
      .where("version", "=", version)
      .executeTakeFirst();
    return row && { version, publishedAt: row.published_at, catalog: JSON.parse(row.catalog) };
  }

  /** False when another publisher has just taken the version. */
  async add({ version, publishedAt, catalog }: Publication): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto("publications")
      .values({ version, published_at: publishedAt, catalog: JSON.stringify(catalog) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return numInsertedOrUpdatedRows === 1n;
  }
}
