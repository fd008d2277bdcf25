import { isFinishedPart, type LifecycleEvent, type LoggedEvent } from "@turnwire/wire";
import { sql } from "kysely";
import type { Db } from "./tables.js";
import { overTuples } from "./tuples.js";

/** An event as it was serialised, once, when it got its `seq`. That is its last key. */
export interface EventRow {
  seq: number;
  data: string;
}

/** A thread's next events, and each one's row. */
export interface Appendix {
  threadKey: number;
  events: LifecycleEvent[];
  rows: EventRow[];
}

const PAGE_ROWS = 500;
const RUN_LENGTH = 32_000;

const insertEvents = overTuples(
  (tuples) => `insert into events (thread_key, seq, draft_of, is_snapshot, data) values ${tuples}`,
  ["bigint", "bigint", "text", "integer", "text"],
);

/** A row costs far more than its bytes do, so a run of deltas shares one: a line for each, under the last one's `seq`. */
export class EventRows {
  constructor(private readonly db: Db) {}

  async insert(appendices: Appendix[]): Promise<void> {
    const tuples: unknown[][] = [];
    for (const { threadKey, events, rows } of appendices) {
      let [lines, length, parts] = [[] as string[], 0, new Set<string>()];
      for (const [index, { seq, data }] of rows.entries()) {
        const event = events[index];
        if (event?.type !== "message.part.delta") {
          const draftOf =
            event?.type === "message.part" && !isFinishedPart(event.part) ? event.part.id : null;
          tuples.push([threadKey, seq, draftOf, Number(draftOf !== null), data]);
          continue;
        }
        lines.push(data);
        parts.add(event.partId);
        length += data.length;
        if (length < RUN_LENGTH && events[index + 1]?.type === "message.part.delta") continue;
        tuples.push([threadKey, seq, [...parts].join(" "), 0, lines.join("\n")]);
        [lines, length, parts] = [[], 0, new Set()];
      }
    }
    await insertEvents(this.db, tuples);
  }

  /** Keeps the part's first snapshot, which holds its place in the message. */
  async dropDrafts(threadKey: number, partId: string): Promise<void> {
    const first = sql`select min(seq) from events where thread_key = ${threadKey} and draft_of = ${partId} and is_snapshot = 1`;
    const { rows } = await sql<{ seq: number; draft_of: string; data: string | null }>`
      delete from events where thread_key = ${threadKey} and seq > (${first})
      and replace(' ' || draft_of || ' ', ${` ${partId} `}, '') <> ' ' || draft_of || ' '
      returning seq, draft_of, case when draft_of <> ${partId} then data end as data
    `.execute(this.db);
    // A run that it shared with other parts is put back without it. Inside a text, these quotes would be escaped.
    const mark = `"partId":${JSON.stringify(partId)}`;
    const shared = rows.flatMap(({ seq, draft_of, data }) => {
      const others = draft_of.split(" ").filter((id) => id !== partId);
      return data === null
        ? []
        : [
            [
              threadKey,
              seq,
              others.join(" "),
              0,
              data
                .split("\n")
                .filter((line) => !line.includes(mark))
                .join("\n"),
            ],
          ];
    });
    await insertEvents(this.db, shared);
  }

  /** The next events after a cursor: those of as many rows as begin within `maxBytes`. */
  async page(threadKey: number, after: number, maxBytes: number): Promise<EventRow[]> {
    const later = sql`from events where thread_key = ${threadKey} and seq > ${after}`;
    const { rows } = await sql<EventRow>`
      with sizes as (select seq, octet_length(data) as size ${later} order by seq limit ${PAGE_ROWS}),
      starts as (select seq, sum(size) over (order by seq) - size as start from sizes)
      select seq, data ${later} and seq <= (select max(seq) from starts where start < ${maxBytes}) order by seq
    `.execute(this.db);
    const page = rows.flatMap(unpack).filter(({ seq }) => seq > after);
    // What is left of a run may all lie before the cursor.
    const last = rows.at(-1);
    return page.length === 0 && last ? this.page(threadKey, last.seq, maxBytes) : page;
  }

  /** In one statement, so that no compaction falls between two of them. Neither end may be a delta's `seq`. */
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
    return rows.flatMap(({ data }) => data.split("\n").map((line) => JSON.parse(line)));
  }

  async at(threadKey: number, seq: number): Promise<LoggedEvent | undefined> {
    return (await this.range(threadKey, seq, seq))[0];
  }
}

function unpack({ data: lines }: EventRow): EventRow[] {
  return lines
    .split("\n")
    .map((data) => ({ seq: Number.parseInt(data.slice(data.lastIndexOf(":") + 1), 10), data }));
}
