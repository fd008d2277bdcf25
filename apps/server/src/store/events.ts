import type { LoggedEvent } from "@turnwire/wire";
import { sql } from "kysely";
import type { Db, Tables } from "./tables.js";
import { overTuples } from "./tuples.js";

/** An event as it was serialised, once, when it got its `seq`. */
export interface EventRow {
  seq: number;
  data: string;
}

const insertEvents = overTuples(
  (tuples) => `insert into events (thread_key, seq, draft_of, is_snapshot, data) values ${tuples}`,
  ["bigint", "bigint", "text", "integer", "text"],
);

const PAGE_ROWS = 500;

export class EventRows {
  constructor(private readonly db: Db) {}

  async insert(rows: Tables["events"][]): Promise<void> {
    await insertEvents(
      this.db,
      rows.map(({ thread_key, seq, draft_of, is_snapshot, data }) => [
        thread_key,
        seq,
        draft_of,
        is_snapshot,
        data,
      ]),
    );
  }

  /** Keeps the part's first snapshot, which holds its place in the message. */
  async dropDrafts(threadKey: number, partId: string): Promise<void> {
    const ofPart = sql`thread_key = ${threadKey} and draft_of = ${partId}`;
    await sql`delete from events where ${ofPart} and seq > (select min(seq) from events where ${ofPart} and is_snapshot = 1)`.execute(
      this.db,
    );
  }

  /** The next events after a cursor: as many as begin within `maxBytes`. */
  async page(threadKey: number, after: number, maxBytes: number): Promise<EventRow[]> {
    const later = sql`from events where thread_key = ${threadKey} and seq > ${after}`;
    const { rows } = await sql<EventRow>`
      with sizes as (select seq, octet_length(data) as size ${later} order by seq limit ${PAGE_ROWS}),
      starts as (select seq, sum(size) over (order by seq) - size as start from sizes)
      select seq, data ${later} and seq <= (select max(seq) from starts where start < ${maxBytes}) order by seq
    `.execute(this.db);
    return rows;
  }

  /** In one statement, so that no compaction falls between two of them. */
  async range(
    threadKey: number,
    first: number,
    last: number = Number.MAX_SAFE_INTEGER,
  ): Promise<LoggedEvent[]> {
    const rows = await this.db
      .selectFrom("events")
      .select("data")
      .where("thread_key", "=", threadKey)
      .where("seq", ">=", first)
      .where("seq", "<=", last)
      .orderBy("seq")
      .execute();
    return rows.map(({ data }) => JSON.parse(data));
  }

  async at(threadKey: number, seq: number): Promise<LoggedEvent | undefined> {
    return (await this.range(threadKey, seq, seq))[0];
  }
}
