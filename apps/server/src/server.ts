import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { describeIssues } from "@turnwire/protocol";
import type { Hono } from "hono";
import { pino } from "pino";
import { operatorToken } from "./access/operator-token.js";
import { Quotas } from "./access/quotas.js";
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
import { Metrics } from "./metrics.js";
import { OptionsSchema, type ServerOptions } from "./options.js";
import { Peers } from "./replicas/peers.js";
import { Replica } from "./replicas/replica.js";
import { openStore } from "./store/store.js";
import { Attachments } from "./threads/attachments.js";
import { Runner } from "./threads/runner.js";
import { ThreadFeed } from "./threads/thread-feed.js";
import { Threads } from "./threads/threads.js";
import { Turns } from "./threads/turns.js";
import { UserSlots } from "./threads/user-slots.js";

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
  const { limits, answerTimeoutMs, interactive, corsOrigins, page, leaseMs } = parsed.data;
  const { dataDir = defaultDataDir(process.cwd()), logger = pino(process.stderr) } = options;
  const runtime = createRuntime(options);
  const agents = prepareAgents(options.agents, runtime, options.environment);
  const token = operatorToken(options.token ?? process.env.TURNWIRE_TOKEN, dataDir);

  const database = await openStore(
    options.database ?? (process.env.TURNWIRE_DATABASE || join(dataDir, "turnwire.db")),
    leaseMs,
  );
  const { store } = database;
  const peers = new Peers(randomBytes(8).toString("hex"), store.shared);
  const [feed, metrics, quotas] = [new ThreadFeed(peers), new Metrics(), new Quotas(limits)];
  const log = new Log(store, peers.ownId, logger, ({ threadKey, lines, thread }) => {
    metrics.events.inc(lines.length);
    // With no lines it was fenced off, and its turn must stop.
    if (lines.length === 0) runner.catchUp(threadKey);
    else peers.tell("events", threadKey);
    if (thread) feed.publish("thread:updated", thread);
  });
  metrics.watch("turnwire_healthy", "1 while events can be stored.", () => Number(log.healthy));
  metrics.watch("turnwire_open_streams", "Streams that are being read.", () => quotas.openStreams);
  metrics.watch(
    "process_resident_memory_bytes",
    "The server's own memory, without its agents.",
    process.memoryUsage.rss,
  );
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
    metrics,
    peers,
    quotas,
    slots: new UserSlots(limits.processesPerUser),
  };
  const runner: Runner = new Runner(core);
  const watcher = new Watcher(core, runner.interactions);
  const turns = new Turns(core, runner);
  const tokens = new Tokens(token, secret, options.authenticate);
  const routes = [
    ...serverRoutes(core, tokens),
    ...threadRoutes(core, new Threads(core, runner, turns)),
    ...turnRoutes(turns),
    ...toolRoutes(turns, runner.interactions),
    ...attachmentRoutes(core),
  ];
  const app = createApp(core, tokens, routes, corsOrigins);
  serveWidget(app);
  if (page) servePage(app, page);
  const replica = new Replica(core, runner, leaseMs);
  await replica.start();
  watcher.start();

  let closing: Promise<void> | undefined;
  const close = async (drainMs: number): Promise<void> => {
    await runner.stop(drainMs);
    watcher.stop();
    await log.close();
    await replica.stop();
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
