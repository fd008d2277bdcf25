// From a harness to an SSE reader, beside bare Hono and @durable-streams/server.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { POSTGRES, startPostgres } from "../apps/server/src/testing/postgres.ts";
import { inScratch, median, quantile, report, timed } from "./measure.js";
import { flow, withServers } from "./stream/subjects.js";

/** For each round: enough to outweigh the start of 100 turns, and fewer for the slower servers. */
const eventsFor = (server) =>
  /Hono|SQLite/.test(server) ? 200_000 : /Durable/.test(server) ? 10_000 : 50_000;
const postgres = POSTGRES && (await startPostgres());
if (!postgres) console.error("PostgreSQL was not found, and is left out.");

const SUBJECTS = {
  "Bare Hono, nothing stored": () => ["hono", "", 1],
  "Durable Streams, on files": (folder) => ["durable", folder, 1],
  "Turnwire, SQLite": (folder) => ["turnwire", join(folder, "bench.db"), 1],
  ...(postgres && {
    "Turnwire, PostgreSQL": () => ["turnwire", postgres.newDatabase(), 1],
    "Turnwire, PostgreSQL, 3 replicas": () => ["turnwire", postgres.newDatabase(), 3],
  }),
};

async function measure(servers, kind, events) {
  async function rate(threads, parts) {
    const rates = [];
    for (let round = 0; rates.length < 3 && round < 8; round++) {
      const flowing = flow(servers, threads, { count: events / threads, parts });
      // Now and then a reader of Durable Streams never gets its last events. Such a round is not counted.
      const result = await Promise.race([flowing, ...(kind === "durable" ? [sleep(3000)] : [])]);
      if (result) rates.push(result.perSecond);
    }
    return median(rates);
  }
  await flow(servers, 10, { count: 1000, parts: 2 });
  // First, before the other rounds have left hundreds of turns open.
  const { delays } = kind === "durable" ? {} : await flow(servers, 100, { count: 400, everyMs: 20 });
  const row = { "1 thread": await rate(1, 2), "100 threads": await rate(100, 2) };
  if (kind === "turnwire")
    Object.assign(row, {
      "1 thread, mergeable": await rate(1, 1),
      "100 threads, mergeable": await rate(100, 1),
    });
  return {
    ...row,
    ...(delays && { "delay p50, ms": median(delays), "delay p99, ms": quantile(delays, 0.99) }),
  };
}

async function syncedCommits(folder) {
  const database = new Database(join(folder, "floor.db"));
  database.exec("pragma journal_mode = wal; pragma synchronous = full; create table rows (data text)");
  const insert = database.prepare("insert into rows values (?)");
  const times = [];
  for (let n = 0; n < 1000; n++) times.push(await timed(() => insert.run(["x".repeat(250)])));
  return {
    server: "One synced commit",
    "delay p50, ms": median(times),
    "delay p99, ms": quantile(times, 0.99),
  };
}

const rows = [];
try {
  for (const [server, setUp] of Object.entries(SUBJECTS).filter(([name]) =>
    name.match(process.argv[2] ?? ""),
  )) {
    const row = await inScratch((folder) => {
      const [kind, ...rest] = setUp(folder);
      return withServers(kind, ...rest, (servers) => measure(servers, kind, eventsFor(server)));
    });
    rows.push({ server, ...row });
  }
} finally {
  await postgres?.remove();
}
report("Events a second, and the delay of a delta at 50 a second on 100 threads", [
  ...rows,
  await inScratch(syncedCommits),
]);
