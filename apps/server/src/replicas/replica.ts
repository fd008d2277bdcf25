import type { Core } from "../core.js";
import { describeFailure } from "../store/outage.js";
import type { Runner } from "../threads/runner.js";
import type { News } from "./peers.js";

/** A lease is renewed this many times within its length. */
const RENEWALS = 5;

/** This server among others on one database: it keeps its lease, hears their news, and takes up what a dead one has left. */
export class Replica {
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly underWay = new Map<string, Promise<unknown>>();
  private stopped = false;

  constructor(
    private readonly core: Core,
    private readonly runner: Runner,
    private readonly leaseMs: number,
  ) {}

  /** Settles once the turns that a crash cut off are closed, if their owner's lease is over. */
  async start(): Promise<void> {
    const { store, peers, feed } = this.core;
    if (store.shared) {
      await store.replicas.renew(peers.ownId, this.leaseMs);
      const onConnected = (): void => {
        // Changes to the list are not stored, so its readers must list again.
        feed.close();
        this.look();
      };
      await peers.listen((news, key) => void this.hear(news, key).catch(() => {}), onConnected);
      const renew = (): void =>
        this.alone("renew", () =>
          store.replicas.renew(peers.ownId, this.leaseMs).catch(() => this.core.log.probe()),
        );
      for (const task of [renew, () => this.look()])
        this.timers.push(setInterval(task, this.leaseMs / RENEWALS).unref());
    }
    await this.runner.tend(await store.replicas.threadsToTend(peers.ownId));
  }

  /** Gives its lease up, so that others need not wait for its end. */
  async stop(): Promise<void> {
    const { store, peers } = this.core;
    this.stopped = true;
    for (const timer of this.timers) clearInterval(timer);
    await Promise.all(this.underWay.values());
    if (store.shared) await store.replicas.renew(peers.ownId, 0).catch(() => {});
    peers.tell("left");
    await peers.close();
  }

  private async hear(news: News, key: number): Promise<void> {
    const { store, log, feed, peers } = this.core;
    if (news === "events") log.readers.poke(key);
    else if (news === "left") this.look();
    else if (news === "work") {
      if ((await store.threads.get(key))?.owner === peers.ownId) this.runner.wake(key);
    } else if (news === "thread:deleted") {
      log.readers.endStreams(key);
      const thread = await store.replicas.buried(key);
      if (thread) feed.show(news, thread.summary);
      await this.eraseDeleted();
    } else if ((news === "thread:created" || news === "thread:updated") && feed.isWatched) {
      const thread = await store.threads.get(key);
      if (thread) feed.show(news, thread.summary);
    }
  }

  /** All that a lost wake-up would have brought about. */
  private look(): void {
    const { store, log, peers } = this.core;
    this.alone("look", async () => {
      await log.readers.pokeThoseBehind();
      await this.runner.catchUpAll();
      await this.runner.tend(await store.replicas.threadsToTend(peers.ownId));
      await this.eraseDeleted();
      await store.replicas.forgetOld();
    });
  }

  private async eraseDeleted(): Promise<void> {
    for (const thread of await this.core.store.replicas.takeBuried(this.core.peers.ownId))
      void this.runner.eraseSession(thread);
  }

  /** Skips a task whose last run has not finished. */
  private alone(name: string, task: () => Promise<unknown>): void {
    const { log, logger } = this.core;
    if (this.stopped || this.underWay.has(name)) return;
    const running = task().catch(
      (error) => log.healthy && logger.error(describeFailure(error), "The replica's round failed."),
    );
    this.underWay.set(
      name,
      running.finally(() => this.underWay.delete(name)),
    );
  }
}
