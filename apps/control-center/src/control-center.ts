import type { Hono } from "hono";
import { pino } from "pino";
import { createApp, type Logger } from "./app.js";
import { variablesOf } from "./catalog/variables.js";
import { Editions } from "./editions.js";
import { type Resolver, systemResolver } from "./execute/address-guard.js";
import type { Environment } from "./execute/credentials.js";
import { Executor } from "./execute/executor.js";
import { ownerOf } from "./execute/run-once.js";
import { Upstream } from "./execute/upstream.js";
import { openDatabase, wipeDeleted } from "./store/database.js";
import { Executions } from "./store/executions.js";
import { Publications } from "./store/publications.js";

export interface ControlCenterOptions {
  /** The path of a SQLite file, or a `postgres://` URL. */
  database: string;
  /** The environment variables from which keys and secrets are read. The default is `process.env`. */
  environment?: Environment;
  /** Resolves a service's hostname to its IP addresses. The default is the system's resolver. */
  resolve?: Resolver;
  logger?: Logger;
}

export interface ControlCenter {
  /** The Hono app. Serve its `fetch`, or mount it in another Hono app. */
  app: Hono;
  close(): Promise<void>;
}

const HOUR_MS = 3_600_000;
const REPLAY_MS = 48 * HOUR_MS;

/**
 * Creates a Control Center, which serves the most recently published catalog to agents.
 *
 * @example
 * ```ts
 * const { app, close } = await createControlCenter({ database: "control-center.db" });
 * ```
 */
export async function createControlCenter(options: ControlCenterOptions): Promise<ControlCenter> {
  const { environment = process.env, resolve = systemResolver, logger = pino(process.stderr) } = options;
  const db = await openDatabase(options.database);
  const editions = new Editions(new Publications(db), (catalog) => {
    for (const [variable, users] of variablesOf(catalog))
      if (!environment[variable]?.trim())
        logger.warn?.({ variable }, `${variable} is not set, so calls will fail for ${users.join(", ")}.`);
  });
  // Loaded now, so that the operator sees those warnings at the start.
  await editions.latest().catch((err) => logger.error({ err }, "The latest catalog could not be loaded."));
  const executions = new Executions(db);
  const upstream = new Upstream(resolve);
  const forget = (): Promise<void> =>
    executions
      .forgetBefore(Date.now() - REPLAY_MS)
      .catch((err) => logger.error({ err }, "Expired responses could not be removed from the database."));
  await forget();
  const forgetting = setInterval(forget, HOUR_MS).unref();
  async function eraseUser(slug: string, userId: string): Promise<void> {
    await executions.forgetOwner(ownerOf(slug, userId));
    await wipeDeleted(db, options.database);
  }
  const executor = new Executor(editions, executions, upstream, environment);
  return {
    app: createApp(editions, executor, eraseUser, environment, logger),
    async close() {
      clearInterval(forgetting);
      await upstream.close();
      await db.destroy();
    },
  };
}
