import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Dialect, Tables, WakeUps } from "./tables.js";

const CONNECT_MS = 5000;
const RELISTEN_MS = 500;
const CHANNEL = "turnwire";
/** The first half of our advisory locks' keys. */
const LOCKS = { threads: 0x7477_0001, schema: 0x7477_0002 };

export function openPostgres(connectionString: string, leaseMs: number): Dialect {
  const config = {
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    application_name: "turnwire",
    // A replica that freezes inside a commit would otherwise hold its threads' locks past its lease.
    idle_in_transaction_session_timeout: leaseMs,
    // Every bigint here is a count or a time, well within a number.
    types: {
      getTypeParser: (oid: number) => (oid === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(oid)),
    },
  };
  const pool = new pg.Pool(config);
  // A lost connection fails the query that uses it. Unheard, it would also end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    types: { serialKey: "bigint generated always as identity primary key", bytes: "bytea" },
    prepare() {},
    // By a query, because `to_regclass` may answer from before the lock was taken.
    hasTable: async (tx, name) =>
      (
        await sql`select 1 from pg_tables where tablename = ${name} and schemaname = current_schema()`.execute(
          tx,
        )
      ).rows.length > 0,
    shared: {
      now: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
      async lock(tx, keys) {
        const [space, sorted] =
          keys === "schema"
            ? [LOCKS.schema, [0]]
            : [LOCKS.threads, keys.map((key) => key % 2 ** 31).sort((a, b) => a - b)];
        // In one order, so that two commits cannot wait for each other.
        await sql`select pg_advisory_xact_lock(${space}, key) from unnest(${sorted}::integer[]) as key`.execute(
          tx,
        );
      },
      listen: (onMessage, onConnected) => listen(config, onMessage, onConnected),
    },
    close: () => db.destroy(),
  };
}

function listen(
  config: pg.ClientConfig,
  onMessage: (text: string) => void,
  onConnected: () => void,
): WakeUps {
  let listening: pg.Client | undefined;
  let sending: Promise<unknown> = Promise.resolve();
  let closed = false;
  async function connect(): Promise<void> {
    if (closed) return;
    const client = new pg.Client(config);
    client.on("error", () => {}).on("notification", ({ payload = "" }) => onMessage(payload));
    client.once("end", () => {
      listening = undefined;
      setTimeout(connect, RELISTEN_MS).unref();
    });
    try {
      await client.connect();
      // A wake-up need not reach the disk.
      await client.query(`listen ${CHANNEL}; set synchronous_commit = off`);
      if (closed) return await client.end();
      listening = client;
      onConnected();
    } catch {
      await client.end();
    }
  }
  return {
    ready: connect(),
    async send(text) {
      sending = sending
        .then(() => listening?.query("select pg_notify($1, $2)", [CHANNEL, text]))
        .catch(() => {});
      await sending;
    },
    async close() {
      closed = true;
      await listening?.end();
    },
  };
}
