import { onTestFinished } from "vitest";
import { Transfers } from "../limits/transfers.js";
import { Log } from "../log/log.js";
import { Readers } from "../log/readers.js";
import { openStore } from "../store/store.js";
import { projectThread } from "../threads/projection.js";

/** A log with one thread, without the floors above it. */
export async function openLog(database, replicaId = "replica") {
  const { store, close } = await openStore(database);
  const logged = [];
  const logger = { error: (fields) => logged.push(fields) };
  const readers = new Readers(store.events, new Transfers(64_000_000), logger);
  const log = new Log(store, replicaId, logger, (key, lines) => readers.publish(key, lines));
  log.addProjection(projectThread({ publish() {} }));
  onTestFinished(() => log.close().then(close));
  const newThread = async (id) =>
    (await store.threads.create({ id, agent: "a", title: "", metadata: {} })).key;
  return { store, log, readers, logged, key: await newThread(`of ${replicaId}`), newThread };
}

export const delta = (partId, text) => ({
  type: "message.part.delta",
  partId,
  delta: { type: "text-delta", text },
});
