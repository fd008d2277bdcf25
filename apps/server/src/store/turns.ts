import type { ToolSignature } from "@turnwire/runtime";
import type { StartTurnRequest } from "@turnwire/wire";
import { type Selectable, sql } from "kysely";
import type { Db, Tables, TurnStatus } from "./tables.js";

/** What a turn needs in order to run, besides its prompt. It outlasts the queue and a restart. */
export type TurnOptions = Omit<StartTurnRequest, "input" | "turnId"> & { requestContext?: unknown };

/** What a Control Center gave a turn, with the tools that it has found since. */
export interface Resolved {
  prompt: string;
  briefing: string;
  tools: ToolSignature[];
}

export interface StoredTurn {
  threadKey: number;
  id: string;
  status: TurnStatus;
  firstSeq: number;
  lastSeq: number;
  digest: string;
  options: TurnOptions;
  cancelling: boolean;
  resolved: Resolved | undefined;
}

/** A literal, because a partial index is not used for a bound value. */
const UNREPORTED = sql<boolean>`reported = 0`;

export class TurnRows {
  constructor(private readonly db: Db) {}

  /** Its seqs are filled in by its `turn.queued`. */
  async create(threadKey: number, id: string, digest: string, options: TurnOptions): Promise<void> {
    const fresh = { status: "queued", first_seq: 0, last_seq: 0, reported: 0 } as const;
    await this.db
      .insertInto("turns")
      .values({ thread_key: threadKey, id, digest, options: JSON.stringify(options), ...fresh })
      .execute();
  }

  async find(threadKey: number, id: string): Promise<StoredTurn | undefined> {
    const row = await this.of(threadKey).where("id", "=", id).executeTakeFirst();
    return row && toTurn(row);
  }

  async update(
    threadKey: number,
    id: string,
    changes: {
      status?: TurnStatus;
      firstSeq?: number;
      lastSeq?: number;
      reported?: true;
      cancelling?: true;
      resolved?: Resolved | null;
    },
  ): Promise<void> {
    const { status, firstSeq, lastSeq, reported, cancelling, resolved } = changes;
    await this.db
      .updateTable("turns")
      .set({
        status,
        first_seq: firstSeq,
        last_seq: lastSeq,
        reported: reported && 1,
        cancelling: cancelling && 1,
        resolved: resolved && JSON.stringify(resolved),
      })
      .where("thread_key", "=", threadKey)
      .where("id", "=", id)
      .execute();
  }

  /** Those that are queued or running, oldest first. */
  async open(threadKey: number): Promise<StoredTurn[]> {
    const query = this.of(threadKey).where(UNREPORTED).where("status", "in", ["queued", "running"]);
    return (await query.orderBy("first_seq").execute()).map(toTurn);
  }

  /** Those that a server has not finished with, in one thread or in all. */
  async unreported(threadKey?: number): Promise<StoredTurn[]> {
    const query = (
      threadKey === undefined ? this.db.selectFrom("turns").selectAll() : this.of(threadKey)
    ).where(UNREPORTED);
    return (await query.orderBy("thread_key").orderBy("first_seq").execute()).map(toTurn);
  }

  /** The threads whose running turn has been asked to stop. */
  async threadsCancelling(): Promise<number[]> {
    const query = this.db
      .selectFrom("turns")
      .select("thread_key")
      .where(UNREPORTED)
      .where("status", "=", "running");
    return (await query.where("cancelling", "=", 1).execute()).map((row) => row.thread_key);
  }

  /** The latest turns that ended and were queued before `beforeSeq`, newest first. */
  async ended(threadKey: number, beforeSeq: number, limit: number): Promise<StoredTurn[]> {
    const query = this.of(threadKey).where("first_seq", "<", beforeSeq).where("status", "=", "ended");
    return (await query.orderBy("first_seq", "desc").limit(limit).execute()).map(toTurn);
  }

  private of(threadKey: number) {
    return this.db.selectFrom("turns").selectAll().where("thread_key", "=", threadKey);
  }
}

function toTurn(row: Selectable<Tables["turns"]>): StoredTurn {
  const { thread_key: threadKey, id, status, first_seq: firstSeq, last_seq: lastSeq, digest } = row;
  return {
    threadKey,
    id,
    status,
    firstSeq,
    lastSeq,
    digest,
    options: JSON.parse(row.options),
    cancelling: row.cancelling === 1,
    resolved: row.resolved ? JSON.parse(row.resolved) : undefined,
  };
}
