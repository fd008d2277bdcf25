import type { Db } from "./tables.js";

export interface StoredRequest {
  /** Of the event that made the request. */
  seq: number;
  /** Absent while it is open. */
  outcome: unknown;
}

/** What turns wait for, by the id of the request or of the parked call. */
export class RequestRows {
  constructor(private readonly db: Db) {}

  async create(threadKey: number, id: string, seq: number): Promise<void> {
    await this.db.insertInto("requests").values({ thread_key: threadKey, id, seq }).execute();
  }

  async find(threadKey: number, id: string): Promise<StoredRequest | undefined> {
    const row = await this.of(threadKey).where("id", "=", id).executeTakeFirst();
    return row && { seq: row.seq, outcome: row.outcome === null ? undefined : JSON.parse(row.outcome) };
  }

  async resolve(threadKey: number, id: string, outcome: object): Promise<void> {
    await this.db
      .updateTable("requests")
      .set({ outcome: JSON.stringify(outcome) })
      .where("thread_key", "=", threadKey)
      .where("id", "=", id)
      .execute();
  }

  async openSeqs(threadKey: number): Promise<number[]> {
    return (await this.of(threadKey).where("outcome", "is", null).execute()).map(({ seq }) => seq);
  }

  private of(threadKey: number) {
    return this.db.selectFrom("requests").selectAll().where("thread_key", "=", threadKey);
  }
}
