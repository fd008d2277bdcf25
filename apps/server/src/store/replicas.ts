import { type RawBuilder, sql } from "kysely";
import type { Db } from "./tables.js";
import type { Thread } from "./threads.js";

/** How long the record of a dead replica, or of a deleted thread, is kept. */
const KEPT_MS = { replica: 7 * 86_400_000, tombstone: 60_000 };

/** Who is alive, by the database's own clock. On SQLite there are no rows, so every earlier process counts as dead. */
export class ReplicaRows {
  constructor(
    private readonly db: Db,
    private readonly now: RawBuilder<number> = sql`0`,
  ) {}

  async renew(id: string, leaseMs: number): Promise<void> {
    const expires_at = sql<number>`${this.now} + ${leaseMs}`;
    await this.db
      .insertInto("replicas")
      .values({ id, expires_at })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ expires_at }))
      .execute();
  }

  async isAlive(id: string): Promise<boolean> {
    return (await this.alive().where("id", "=", id).executeTakeFirst()) !== undefined;
  }

  /** Numbers a replica's commit, so that it can find out later whether one whose answer was lost took effect. */
  async numberCommit(id: string, number: number): Promise<void> {
    await this.db
      .insertInto("commits")
      .values({ replica: id, number })
      .onConflict((conflict) => conflict.column("replica").doUpdateSet({ number }))
      .execute();
  }

  /** It is a write, so it waits for a commit that is still under way. */
  async lastCommit(id: string): Promise<number> {
    const touch = this.db
      .insertInto("commits")
      .values({ replica: id, number: 0 })
      .onConflict((conflict) => conflict.column("replica").doUpdateSet({ replica: id }));
    return (await touch.returning("number").executeTakeFirstOrThrow()).number;
  }

  /** The threads with turns to run, close or report that are this replica's or nobody's. One that only waits for a browser is left out. */
  async threadsToTend(id: string): Promise<number[]> {
    const { rows } = await sql<{ key: number }>`
      select distinct threads.key from turns join threads on threads.key = turns.thread_key
      where reported = 0 and case when owner = ${id}
        then cancelling = 1 or turns.status = 'ended' or not exists (select 1 from requests where thread_key = threads.key and outcome is null)
        else owner is null or owner not in ${this.alive()} end
    `.execute(this.db);
    return rows.map(({ key }) => key);
  }

  /** Lets the other replicas see what a deleted thread was. */
  async bury(thread: Thread): Promise<void> {
    await this.db
      .insertInto("tombstones")
      .values({ key: thread.key, owner: thread.owner, thread: JSON.stringify(thread), buried_at: this.now })
      .execute();
  }

  async buried(key: number): Promise<Thread | undefined> {
    const row = await this.db
      .selectFrom("tombstones")
      .select("thread")
      .where("key", "=", key)
      .executeTakeFirst();
    return row && JSON.parse(row.thread);
  }

  /** The deleted threads whose agents this replica ran, each once. */
  async takeBuried(id: string): Promise<Thread[]> {
    const rows = await this.db
      .updateTable("tombstones")
      .set({ owner: null })
      .where("owner", "=", id)
      .returning("thread")
      .execute();
    return rows.map(({ thread }) => JSON.parse(thread));
  }

  async forgetOld(): Promise<void> {
    await this.db
      .deleteFrom("tombstones")
      .where("buried_at", "<", sql<number>`${this.now} - ${KEPT_MS.tombstone}`)
      .execute();
    const gone = await this.db
      .deleteFrom("replicas")
      .where("expires_at", "<", sql<number>`${this.now} - ${KEPT_MS.replica}`)
      .returning("id")
      .execute();
    for (const { id } of gone) await this.db.deleteFrom("commits").where("replica", "=", id).execute();
  }

  private alive() {
    return this.db.selectFrom("replicas").select("id").where("expires_at", ">", this.now);
  }
}
