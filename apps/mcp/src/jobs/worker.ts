// A job's own process. It outlives the server, and is never signalled: it sees for itself that its job has ended.
import { json } from "node:stream/consumers";
import type { Meta } from "@turnwire/review-protocol";
import { answer } from "../answer.js";
import { consult, type Order } from "../review/consult.js";
import { Masker } from "../secrets/masker.js";
import { JobStore } from "./job-store.js";

/** It comes by stdin, so neither the diff nor a secret is ever on disk. */
export interface Assignment {
  folder: string;
  id: string;
  order: Order;
  meta: Meta;
  secrets: string[];
}

const WATCH_MS = 200;

// Only `Jobs.start` writes to this pipe.
const { folder, id, order, meta, secrets } = (await json(process.stdin)) as Assignment;
const store = new JobStore(folder);
const stop = new AbortController();
const watching = setInterval(() => (store.endOf(id) || !store.find(id)) && stop.abort(), WATCH_MS);
const masker = new Masker(secrets);
const result = await answer(meta, masker, () => consult(order, meta, masker, stop.signal));
clearInterval(watching);
store.end(id, result.ok ? "done" : result.error.code === "timeout" ? "timeout" : "failed", result);
