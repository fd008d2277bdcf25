import type { ModelRequestList, ModelRequestRecord } from "@turnwire/wire";
import type { Db } from "./tables.js";

const PAGE = 500;

export class ModelRequestRows {
  constructor(private readonly db: Db) {}

  async create(threadKey: number, record: ModelRequestRecord): Promise<void> {
    await this.db
      .insertInto("model_requests")
      .values({ thread_key: threadKey, record: JSON.stringify(record) })
      .execute();
  }

  async list(threadKey: number, after = 0): Promise<ModelRequestList> {
    const query = this.db.selectFrom("model_requests").selectAll().where("thread_key", "=", threadKey);
    const rows = await query
      .where("key", ">", after)
      .orderBy("key")
      .limit(PAGE + 1)
      .execute();
    const requests = rows.slice(0, PAGE).map(({ record }) => JSON.parse(record));
    return { requests, nextCursor: rows.length > PAGE ? String(rows[PAGE - 1]?.key) : undefined };
  }
}
