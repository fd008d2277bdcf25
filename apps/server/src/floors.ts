// Builds the server from the bottom up. Each unit is handed what it uses, and none of them knows this file.
import { randomBytes } from "node:crypto";
import type { AgentRuntime } from "@turnwire/agents";
import type { Cipher } from "./access/cipher.js";
import type { Tokens } from "./access/tokens.js";
import { ControlCenterFeature } from "./control-center/feature.js";
import { ChatCommands } from "./front-ends/chat-commands.js";
import { Chats } from "./front-ends/chats.js";
import { InteractiveFeature } from "./interactive/feature.js";
import type { ResolvedLimits } from "./limits/limits.js";
import { Transfers } from "./limits/transfers.js";
import type { LoadedAgents } from "./load-agents.js";
import { Log } from "./log/log.js";
import { Peers } from "./log/peers.js";
import { Readers } from "./log/readers.js";
import type { Logger } from "./logger.js";
import type { Metrics } from "./metrics.js";
import { buildOperations } from "./operations.js";
import type { Settings } from "./options.js";
import { Replica } from "./replicas/replica.js";
import type { Sandboxes } from "./sandbox/sandboxes.js";
import type { Store } from "./store/store.js";
import { Attachments } from "./threads/attachments.js";
import { Checkpoints } from "./threads/checkpoints.js";
import { projectThread } from "./threads/projection.js";
import { PromptFiles } from "./threads/prompt-files.js";
import type { AttachmentStorage } from "./threads/storage.js";
import { ThreadFeed } from "./threads/thread-feed.js";
import { Threads } from "./threads/threads.js";
import { TurnCommands } from "./turns/commands.js";
import { Deletions } from "./turns/deletion.js";
import type { Feature } from "./turns/feature.js";
import { Forks } from "./turns/forks.js";
import { Reporter } from "./turns/reporter.js";
import { Scheduler } from "./turns/scheduler.js";
import { Sessions } from "./turns/sessions.js";
import { Slots } from "./turns/slots.js";
import { TurnStarter } from "./turns/start-turn.js";
import { TurnConfigs } from "./turns/turn-config.js";
import { TurnMetrics } from "./turns/turn-metrics.js";
import type { Webhook } from "./webhooks/options.js";
import type { WorkspaceDisk } from "./workspaces/disk.js";
import { WorkspaceFeature } from "./workspaces/feature.js";

interface Ground extends LoadedAgents {
  store: Store;
  storage: AttachmentStorage;
  /** Names the folders in which this replica keeps files. */
  disk: string;
  runtime: AgentRuntime;
  sandboxes: Sandboxes;
  workspaceDisk: WorkspaceDisk;
  environment: Record<string, string | undefined>;
  cipher: Cipher;
  tokens: Tokens;
  webhooks: Webhook[];
  settings: Settings;
  limits: ResolvedLimits;
  metrics: Metrics;
  logger: Logger;
}

export function buildFloors(ground: Ground) {
  const { store, storage, disk, runtime, agents, cipher, settings, limits, metrics, logger } = ground;
  const { answerTimeoutMs, idleTimeoutMs, reportWaitMs, leaseMs } = settings;
  const replicaId = randomBytes(8).toString("hex");

  // The log.
  const transfers = new Transfers(limits.transferBytesPerUser);
  const peers = new Peers(replicaId, store.shared);
  const readers = new Readers(store.events, transfers, logger);
  const log = new Log(store, replicaId, logger, (threadKey, lines) => {
    metrics.events.inc(lines.length);
    readers.publish(threadKey, lines);
    peers.notify("events", threadKey);
  });

  // Threads.
  const feed = new ThreadFeed(peers);
  const threads = new Threads(store, log, feed, ground.tokens, limits);
  const attachments = new Attachments(store, log, storage, limits.attachmentBytesPerUser);
  const files = new PromptFiles(attachments, limits.promptBytes);
  const checkpoints = new Checkpoints(store, log, storage);
  log.addProjection(projectThread(feed, disk));

  // Turns. The features add themselves to this list below.
  const features: Feature[] = [];
  const configs = new TurnConfigs(log, agents, features);
  const slots = new Slots(limits, settings.maxProcesses);
  const sessions = new Sessions({ store, log, runtime, configs, features, disk, idleTimeoutMs, logger });
  const starter = new TurnStarter({ store, log, runtime, configs, files, checkpoints, slots, disk, logger });
  const reporter = new Reporter({ store, log, agents, replicaId, logger });
  const turnMetrics = new TurnMetrics(metrics, logger);
  const forTurns = {
    store,
    log,
    runtime,
    agents,
    files,
    slots,
    features,
    starter,
    metrics: turnMetrics,
    answerTimeoutMs,
  };
  const forQueues = { ...forTurns, replicaId, disk, sessions, reporter, reportWaitMs, logger };
  const scheduler = new Scheduler(forQueues, peers);
  const commands = new TurnCommands({
    store,
    log,
    peers,
    feed,
    files,
    scheduler,
    queuedTurns: limits.queuedTurns,
  });
  const forCleanUp = { store, log, readers, feed, scheduler, sessions, logger };
  const deletions = new Deletions({ ...forCleanUp, storage, reporter, features, replicaId });
  const forks = new Forks({
    agents,
    store,
    log,
    feed,
    threads,
    deletions,
    replicaId,
    forkBytesPerUser: limits.forkBytesPerUser,
  });
  const replica = new Replica({ ...forCleanUp, peers, deletions, disk, leaseMs });

  // Features.
  const { interactiveTools, controlCenters } = ground;
  const interactive = new InteractiveFeature(
    {
      store,
      log,
      agents,
      cipher,
      logger,
      settings: settings.interactive,
      notify: (threadKey) => scheduler.notifyAll(threadKey),
      findPhases: (agentKey, { name, binding, version }) =>
        version === undefined
          ? interactiveTools.get(agentKey)?.find((tool) => tool.name === name)
          : controlCenters.get(agentKey)?.phasesOf(binding.toolId, version),
    },
    interactiveTools,
  );
  features.push(interactive, new ControlCenterFeature(controlCenters, log, interactive, logger));
  const workspaces = new WorkspaceFeature({
    store,
    log,
    checkpoints,
    runtime,
    agents,
    workspaces: ground.workspaces,
    disk: ground.workspaceDisk,
    environment: ground.environment,
    limits,
    idleMs: settings.workspaceIdleMs,
    logger,
  });
  features.push(ground.sandboxes, workspaces);
  const operations = buildOperations({ ...ground, log, feed, deletions, features, replicaId });
  for (const { project } of features) if (project) log.addProjection(project);

  async function start(): Promise<void> {
    workspaces.start();
    await operations.usage.countOldTurns();
    await replica.start();
    operations.start();
    interactive.watcher.start();
  }

  async function stop(drainMs: number): Promise<void> {
    await scheduler.stop(drainMs);
    interactive.watcher.stop();
    workspaces.stop();
    await operations.stop();
    // A deletion that is under way is finished by the next server.
    void deletions.stop();
    await log.close();
    await readers.close();
    await replica.stop();
    feed.close();
  }

  const { interactions } = interactive;
  const chats = new Chats({ store, log, feed, threads });
  const chatCommands = new ChatCommands({ store, commands, files, interactions });
  return {
    log,
    readers,
    transfers,
    feed,
    threads,
    attachments,
    commands,
    deletions,
    forks,
    interactions,
    workspaceReads: workspaces.reads,
    frontEnds: { store, log, readers, attachments, chats, chatCommands },
    search: operations.search,
    erasures: operations.erasures,
    start,
    stop,
  };
}
