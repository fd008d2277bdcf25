import type { ThreadStatus } from "@turnwire/wire";
import type { Generated, Kysely, RawBuilder } from "kysely";

/** Text from outside is stored as JSON, because libsql cuts text at a NUL and PostgreSQL refuses one. */
type Json = string;

/** `running` begins when a turn is claimed, a moment before its `turn.started`. */
export type TurnStatus = "queued" | "running" | "ended" | "dequeued";

export interface Tables {
  settings: { name: string; value: string };
  threads: {
    /** Rises with each thread, and is never used again. */
    key: Generated<number>;
    id: string;
    agent: string;
    user_id: Json | null;
    title: Json;
    metadata: Json;
    status: ThreadStatus;
    native_session_id: Json | null;
    session_data: Json | null;
    recent_tool_ids: Json | null;
    /** The replica that ran its latest turn. */
    owner: string | null;
    /** Rises with each claim. An append under an older one is dropped. */
    fence: Generated<number>;
    created_at: number;
    updated_at: number;
  };
  events: {
    thread_key: number;
    seq: number;
    /** Set on the deltas and unfinished snapshots of a part, which its last snapshot makes needless. A run of deltas lists its parts, with spaces between. */
    draft_of: string | null;
    /** 1 on an unfinished snapshot. The first one says where its part's drafts begin. */
    is_snapshot: Generated<number>;
    /** Empty in a pack. `event-format.ts` describes both forms. */
    data: Json;
    pack: Uint8Array | null;
    pack_size: number | null;
  };
  turns: {
    thread_key: number;
    id: string;
    status: TurnStatus;
    /** Of its `turn.queued`, which holds the prompt. */
    first_seq: number;
    last_seq: number;
    /** Of the request, to tell a retry from a clash. */
    digest: string;
    options: Json;
    /** 1 once the host has been told of its end. */
    reported: number;
    /** 1 once a cancel has been asked for. Whoever runs the turn carries it out. */
    cancelling: Generated<number>;
    /** What its Control Center gave it, until it ends. */
    resolved: Json | null;
  };
  requests: { thread_key: number; id: string; seq: number; outcome: Json | null };
  interactions: {
    thread_key: number;
    id: string;
    call: Json;
    state: Json;
    due_at: number | null;
    claim: string | null;
    untold: number;
  };
  /** Digests, which outlast their threads: a reference settles one call, ever. */
  spent_references: { claim: string };
  attachments: { thread_key: number; id: string; details: Json };
  model_requests: { key: Generated<number>; thread_key: number; record: Json };
  replicas: { id: string; expires_at: number };
  commits: { replica: string; number: number };
  tombstones: { key: number; owner: string | null; thread: Json; buried_at: number };
  blobs: { key: string; bytes: Uint8Array };
}

export type Db = Kysely<Tables>;

/** All that differs between databases. */
export interface Dialect {
  db: Db;
  /** Column types that SQL does not spell in one way. */
  types: { serialKey: string; bytes: string };
  /** Called once the schema is known to be ours. It may change the database. */
  prepare(): void;
  hasTable(db: Db, name: string): Promise<boolean>;
  /** Present when several servers can use the database at once. */
  shared?: {
    /** Its own clock, in epoch milliseconds. */
    now: RawBuilder<number>;
    /** Until the end of the transaction. */
    lock(tx: Db, threadKeys: number[] | "schema"): Promise<void>;
    listen(onMessage: (text: string) => void, onConnected: () => void): WakeUps;
  };
  close(): Promise<void>;
}

/** A channel to every server on the database. It reconnects by itself, and loses what is sent meanwhile. */
export interface WakeUps {
  ready: Promise<void>;
  send(text: string): Promise<void>;
  close(): Promise<void>;
}
