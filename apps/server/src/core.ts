import type { AgentRuntime } from "@turnwire/agents";
import type { Quotas } from "./access/quotas.js";
import type { Seal } from "./access/seal.js";
import type { Agent } from "./agents.js";
import type { Log } from "./log/log.js";
import type { Metrics } from "./metrics.js";
import type { InteractiveTimes, Limits, Logger } from "./options.js";
import type { Peers } from "./replicas/peers.js";
import type { Store } from "./store/store.js";
import type { Attachments } from "./threads/attachments.js";
import type { ThreadFeed } from "./threads/thread-feed.js";
import type { UserSlots } from "./threads/user-slots.js";

/** What the services share. They read through `store`, and write through `log`. */
export interface Core {
  agents: Map<string, Agent>;
  runtime: AgentRuntime;
  store: Store;
  log: Log;
  feed: ThreadFeed;
  attachments: Attachments;
  limits: Limits;
  answerTimeoutMs: number;
  interactive: InteractiveTimes;
  seal: Seal;
  logger: Logger;
  metrics: Metrics;
  peers: Peers;
  quotas: Quotas;
  slots: UserSlots;
}
