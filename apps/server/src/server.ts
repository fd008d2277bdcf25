import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { describeIssues } from "@turnwire/protocol";
import type { Hono } from "hono";
import { pino } from "pino";
import { operatorToken } from "./access/operator-token.js";
import { Seal } from "./access/seal.js";
import { Tokens } from "./access/tokens.js";
import { createRuntime, prepareAgents } from "./agents.js";
import type { Core } from "./core.js";
import { defaultDataDir } from "./data-dir.js";
import { createApp } from "./http/app.js";
import { servePage, serveWidget } from "./http/page.js";
import { attachmentRoutes } from "./http/routes/attachments.js";
import { serverRoutes } from "./http/routes/server.js";
import { threadRoutes } from "./http/routes/threads.js";
import { toolRoutes } from "./http/routes/tools.js";
import { turnRoutes } from "./http/routes/turns.js";
import { Watcher } from "./interactive/watcher.js";
import { Log } from "./log/log.js";
import { OptionsSchema, type ServerOptions } from "./options.js";
import { openStore } from "./store/store.js";
import { Attachments } from "./threads/attachments.js";
import { recover } from "./threads/recovery.js";
import { Runner } from "./threads/runner.js";
import { ThreadFeed } from "./threads/thread-feed.js";
import { Threads } from "./threads/threads.js";
import { Turns } from "./threads/turns.js";

export interface TurnwireServer {
  /** Serve its `fetch`, or mount it: `host.route("/turnwire", app)`. */
  app: Hono;
  /** The operator's bearer token. */
  token: string;
  /** Gives running turns `drainMs` to finish (20 seconds by default), then ends every agent and stream. */
  close(options?: { drainMs?: number }): Promise<void>;
}

/**
 * Opens the database, closes the turns that a crash left open, and gives the app.
 *
 * @example
 * const { app, close } = await createServer({ agents: { claude: { harness: "claude-code" } } });
 */
export async function createServer(options: ServerOptions): Promise<TurnwireServer> {
  const parsed = OptionsSchema.safeParse(options);
  if (!parsed.success) throw new Error(describeIssues(parsed.error));
  const { limits, answerTimeoutMs, interactive, corsOrigins, page } = parsed.data;
  const { dataDir = defaultDataDir(process.cwd()), logger = pino(process.stderr) } = options;
  const runtime = createRuntime(options);
  const agents = prepareAgents(options.agents, runtime, options.environment);
  const token = operatorToken(options.token ?? process.env.TURNWIRE_TOKEN, dataDir);

  const database = await openStore(options.database ?? join(dataDir, "turnwire.db"));
  const { store } = database;
  const feed = new ThreadFeed();
  const log = new Log(store, logger, ({ summary }) => feed.publish("thread:updated", summary));
  const attachments = new Attachments(store, log, options.storage ?? store.attachments.blobs);
  const secret = await store.setting("token_secret", randomBytes(32).toString("hex"));
  const seal = new Seal(token, secret);
  const core: Core = {
    agents,
    runtime,
    store,
    log,
    feed,
    attachments,
    limits,
    answerTimeoutMs,
    interactive,
    seal,
    logger,
  };
  const runner = new Runner(core);
  const watcher = new Watcher(core, runner.interactions);
  const turns = new Turns(core, runner);
  const tokens = new Tokens(token, secret, options.authenticate);
  const routes = [
    ...serverRoutes(core, tokens),
    ...threadRoutes(core, new Threads(core, runner)),
    ...turnRoutes(turns),
    ...toolRoutes(turns, runner.interactions),
    ...attachmentRoutes(core),
  ];
  const app = createApp(core, tokens, routes, corsOrigins);
  serveWidget(app);
  if (page) servePage(app, page);
  await recover(core, runner);
  watcher.start();

  let closing: Promise<void> | undefined;
  const close = async (drainMs: number): Promise<void> => {
    await runner.stop(drainMs);
    watcher.stop();
    await log.close();
    feed.close();
    await database.close();
  };
  return {
    app,
    token,
    close({ drainMs = 20_000 } = {}) {
      closing ??= close(drainMs);
      return closing;
    },
  };
}
