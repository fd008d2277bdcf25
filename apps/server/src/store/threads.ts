import type { ThreadStatus, ThreadSummary } from "@turnwire/wire";
import type { Selectable } from "kysely";
import type { Db, Tables } from "./tables.js";

export interface Thread {
  key: number;
  summary: ThreadSummary;
  nativeSessionId: string | undefined;
  /** What `loadSessionData` gave. Absent until it has run. */
  sessionData: unknown;
  owner: string | undefined;
  fence: number;
  /** Of its Control Center, latest first. */
  recentToolIds: string[];
}

export interface ThreadFilter {
  agent: string;
  userId?: string;
  /** Only threads with a lower key. */
  before?: number;
  limit: number;
}

export interface ThreadChanges {
  title?: string;
  status?: ThreadStatus;
  nativeSessionId?: string;
  sessionData?: unknown;
  recentToolIds?: string[];
}

const json = (value: unknown): string | undefined => (value === undefined ? value : JSON.stringify(value));

export class ThreadRows {
  constructor(private readonly db: Db) {}

  async create({
    id,
    agent,
    userId,
    title,
    metadata,
  }: Omit<ThreadSummary, "status" | "createdAt" | "updatedAt">): Promise<Thread> {
    const now = Date.now();
    const row = await this.db
      .insertInto("threads")
      .values({
        id,
        agent,
        user_id: json(userId),
        title: JSON.stringify(title),
        metadata: JSON.stringify(metadata),
        status: "idle",
        created_at: now,
        updated_at: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    return toThread(row);
  }

  async find(id: string): Promise<Thread | undefined> {
    const row = await this.db.selectFrom("threads").selectAll().where("id", "=", id).executeTakeFirst();
    return row && toThread(row);
  }

  async get(key: number): Promise<Thread | undefined> {
    const row = await this.db.selectFrom("threads").selectAll().where("key", "=", key).executeTakeFirst();
    return row && toThread(row);
  }

  async list({ agent, userId, before, limit }: ThreadFilter): Promise<Thread[]> {
    let query = this.db.selectFrom("threads").selectAll().where("agent", "=", agent);
    if (userId !== undefined) query = query.where("user_id", "=", JSON.stringify(userId));
    if (before !== undefined) query = query.where("key", "<", before);
    return (await query.orderBy("key", "desc").limit(limit).execute()).map(toThread);
  }

  async update(
    key: number,
    { title, status, nativeSessionId, sessionData, recentToolIds }: ThreadChanges,
  ): Promise<Thread | undefined> {
    const row = await this.db
      .updateTable("threads")
      .set({
        title: json(title),
        status,
        native_session_id: json(nativeSessionId),
        session_data: json(sessionData),
        recent_tool_ids: json(recentToolIds),
        updated_at: Date.now(),
      })
      .where("key", "=", key)
      .returningAll()
      .executeTakeFirst();
    return row && toThread(row);
  }

  /** Gives the new fence. */
  async takeOver(key: number, owner: string): Promise<number> {
    const update = this.db
      .updateTable("threads")
      .set((row) => ({ owner, fence: row("fence", "+", 1) }))
      .where("key", "=", key);
    return (await update.returning("fence").executeTakeFirstOrThrow()).fence;
  }

  /** With all that belongs to it. Call it in a transaction. */
  async delete(key: number): Promise<void> {
    await this.db.deleteFrom("threads").where("key", "=", key).execute();
    for (const table of ["events", "turns", "requests", "attachments", "model_requests"] as const) {
      await this.db.deleteFrom(table).where("thread_key", "=", key).execute();
    }
  }
}

function toThread(row: Selectable<Tables["threads"]>): Thread {
  const { key, id, agent, status, created_at: createdAt, updated_at: updatedAt } = row;
  const userId = row.user_id === null ? undefined : JSON.parse(row.user_id);
  return {
    key,
    summary: {
      id,
      agent,
      userId,
      title: JSON.parse(row.title),
      metadata: JSON.parse(row.metadata),
      status,
      createdAt,
      updatedAt,
    },
    nativeSessionId: row.native_session_id === null ? undefined : JSON.parse(row.native_session_id),
    sessionData: row.session_data === null ? undefined : JSON.parse(row.session_data),
    owner: row.owner ?? undefined,
    fence: row.fence,
    recentToolIds: JSON.parse(row.recent_tool_ids ?? "[]"),
  };
}
