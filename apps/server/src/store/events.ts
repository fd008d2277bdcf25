import type { LoggedEvent } from "@turnwire/wire";
import { sql } from "kysely";
import { type EventLine, linesOf, type Pack, type Run, withoutPart } from "./event-format.js";
import type { Db } from "./tables.js";
import { overTuples } from "./tuples.js";

/** Where a thread's log stands. */
export interface Head {
  lastSeq: number;
  fence: number;
}

/** What follows a cursor. `lines` is all of it, or else empty. */
export interface Tail {
  lastSeq: number;
  lines: EventLine[];
}

type Row = { seq: number; data: string; pack: Uint8Array | null };

const PAGE_ROWS = 500;
/** Tails are read for many threads at once, so each is kept small. */
const TAIL = { events: 64, rowBytes: 4000 };

/** The last event is never dropped, so it need not be counted anywhere else. */
const lastSeqOf = (key: string): string =>
  `coalesce((select max(seq) from events where thread_key = ${key}), 0)`;

const insertRuns = overTuples(
  (tuples) => `insert into events (thread_key, seq, draft_of, is_snapshot, data) values ${tuples}`,
  ["bigint", "bigint", "text", "integer", "text"],
);

const selectHeads = overTuples<{ key: number; last_seq: number; fence: number }>(
  (keys) => `select key, fence, ${lastSeqOf("key")} as last_seq from threads where key in (${keys})`,
  ["bigint"],
);

const selectTails = overTuples<{ key: number; last_seq: number; data: string | null }>(
  (cursors) => `
    with wanted as materialized (
      select column1 as key, column2 as cursor, ${lastSeqOf("column1")} as last_seq from (values ${cursors}) as given)
    select key, last_seq, case when pack is null and octet_length(data) <= ${TAIL.rowBytes} then data end as data
    from wanted left join events on thread_key = key and seq > cursor and last_seq - cursor <= ${TAIL.events}
    order by key, seq`,
  ["bigint", "bigint"],
);

export class EventRows {
  constructor(private readonly db: Db) {}

  /** A thread that is gone is left out. */
  async heads(threadKeys: number[]): Promise<Map<number, Head>> {
    const rows = await selectHeads(
      this.db,
      threadKeys.map((key) => [key]),
    );
    return new Map(rows.map(({ key, last_seq: lastSeq, fence }) => [key, { lastSeq, fence }]));
  }

  async lastSeq(threadKey: number): Promise<number> {
    return (await this.heads([threadKey])).get(threadKey)?.lastSeq ?? 0;
  }

  async insert(appendices: { threadKey: number; runs: Run[] }[]): Promise<void> {
    const tuples: unknown[][] = [];
    for (const { threadKey, runs } of appendices)
      for (const { seq, draftOf, isSnapshot, data } of runs)
        tuples.push([threadKey, seq, draftOf.join(" ") || null, Number(isSnapshot), data]);
    await insertRuns(this.db, tuples);
  }

  /** Keeps the part's first snapshot, which holds its place in the message. */
  async dropDrafts(threadKey: number, partId: string): Promise<void> {
    const first = sql`select min(seq) from events where thread_key = ${threadKey} and draft_of = ${partId} and is_snapshot = 1`;
    const { rows } = await sql<{ seq: number; draft_of: string; shared: string | null }>`
      delete from events where thread_key = ${threadKey} and seq > (${first})
      and replace(' ' || draft_of || ' ', ${` ${partId} `}, '') <> ' ' || draft_of || ' '
      returning seq, draft_of, case when draft_of <> ${partId} then data end as shared
    `.execute(this.db);
    // A run that it shared with other parts is put back without it.
    const runs: Run[] = [];
    for (const { seq, draft_of, shared } of rows) {
      if (shared === null) continue;
      const draftOf = draft_of.split(" ").filter((id) => id !== partId);
      runs.push({ seq, draftOf, isSnapshot: false, data: withoutPart(shared, partId) });
    }
    await this.insert([{ threadKey, runs }]);
  }

  /** The next events after a cursor: those of as many rows as begin within `maxBytes`. */
  async page(threadKey: number, after: number, maxBytes: number): Promise<EventLine[]> {
    const rows = await this.rowsAfter(threadKey, after, maxBytes);
    const page = rows.flatMap(linesOf).filter(({ seq }) => seq > after);
    // What is left of a run may all lie before the cursor.
    const last = rows.at(-1);
    return page.length === 0 && last ? this.page(threadKey, last.seq, maxBytes) : page;
  }

  /** For each thread and cursor, in one statement. */
  async tails(cursors: Map<number, number>): Promise<Map<number, Tail>> {
    const tails = new Map<number, Tail>();
    const incomplete: Tail[] = [];
    for (const { key, last_seq: lastSeq, data } of await selectTails(this.db, [...cursors])) {
      const tail = tails.get(key) ?? { lastSeq, lines: [] };
      tails.set(key, tail);
      if (data === null) incomplete.push(tail);
      else tail.lines.push(...linesOf({ data }).filter(({ seq }) => seq > (cursors.get(key) ?? 0)));
    }
    for (const tail of incomplete) tail.lines = [];
    return tails;
  }

  /** In one statement, so that no compaction falls between two of them. */
  async range(
    threadKey: number,
    first: number,
    last: number = Number.MAX_SAFE_INTEGER,
  ): Promise<LoggedEvent[]> {
    const ofThread = sql`from events where thread_key = ${threadKey}`;
    const { rows } = await sql<Row>`
      select data, pack ${ofThread} and seq >= ${first}
      and seq <= coalesce((select min(seq) ${ofThread} and seq >= ${last}), ${last}) order by seq
    `.execute(this.db);
    return rows
      .flatMap(linesOf)
      .filter(({ seq }) => seq >= first && seq <= last)
      .map(({ data }) => JSON.parse(data));
  }

  async at(threadKey: number, seq: number): Promise<LoggedEvent | undefined> {
    return (await this.range(threadKey, seq, seq))[0];
  }

  /** Whole rows, of as many as begin within `maxBytes`. */
  async rowsAfter(threadKey: number, after: number, maxBytes: number): Promise<Row[]> {
    const later = sql`from events where thread_key = ${threadKey} and seq > ${after}`;
    const { rows } = await sql<Row>`
      with sizes as (
        select seq, coalesce(pack_size, octet_length(data)) as size ${later} order by seq limit ${PAGE_ROWS}),
      starts as (select seq, sum(size) over (order by seq) - size as start from sizes)
      select seq, data, pack ${later} and seq <= (select max(seq) from starts where start < ${maxBytes}) order by seq
    `.execute(this.db);
    return rows;
  }

  /** Puts a pack in the place of the rows that it was made from, unless those have changed. The thread is locked. */
  async replace(threadKey: number, after: number, rowCount: number, pack: Pack): Promise<void> {
    const those = sql`from events where thread_key = ${threadKey} and seq > ${after} and seq <= ${pack.seq} and pack is null`;
    const { rows } = await sql<{ count: number }>`select count(*) as count ${those}`.execute(this.db);
    if (rows[0]?.count !== rowCount) return;
    await sql`delete ${those}`.execute(this.db);
    await this.db
      .insertInto("events")
      .values({ thread_key: threadKey, seq: pack.seq, data: "", pack: pack.bytes, pack_size: pack.size })
      .execute();
  }
}
