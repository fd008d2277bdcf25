import { setTimeout as sleep } from "node:timers/promises";
import type { Core } from "../core.js";
import { Interactions } from "../interactive/interactions.js";
import { describeFailure } from "../store/outage.js";
import type { Thread } from "../store/threads.js";
import { claimTurn } from "./claim-turn.js";
import { Reporter } from "./reporter.js";
import { RunningTurn } from "./running-turn.js";
import { threadConfig } from "./turn-config.js";

interface Queue {
  /** Set when a turn may have been queued since the last look. */
  woken: boolean;
  current?: RunningTurn;
  done: Promise<void>;
}

const LAST_WORDS_MS = 3000;
const RETRY_MS = 500;

/** Runs each thread's queued turns, one at a time, whether or not anyone is reading. */
export class Runner {
  private readonly queues = new Map<number, Queue>();
  private stopping = false;

  readonly reporter: Reporter;
  readonly interactions: Interactions;

  constructor(private readonly core: Core) {
    this.reporter = new Reporter(core);
    this.interactions = new Interactions(core, (threadKey) => this.announce(threadKey));
  }

  /** Says that something was stored for the thread: a prompt, an answer or a cancel. */
  announce(threadKey: number): void {
    this.wake(threadKey);
    this.core.peers.tell("work", threadKey);
  }

  wake(threadKey: number): void {
    const queue = this.queues.get(threadKey) ?? this.newQueue(threadKey);
    queue.woken = true;
    void queue.current?.catchUp();
  }

  /** Has the thread's running turn look at the store. */
  catchUp(threadKey: number): void {
    void this.queues.get(threadKey)?.current?.catchUp();
  }

  /** The same for every running turn that may find something there. Two queries rule out the rest. */
  async catchUpAll(): Promise<void> {
    const { store } = this.core;
    const running = [...this.queues].flatMap(([key, { current }]) => (current ? [{ key, current }] : []));
    if (running.length === 0) return;
    const heads = await store.events.heads(running.map(({ key }) => key));
    const cancelling = new Set(await store.turns.threadsCancelling());
    for (const { key, current } of running)
      if (current.isWaiting || cancelling.has(key) || heads.get(key)?.fence !== current.fence)
        void current.catchUp();
  }

  /** Takes up threads that nothing here is working on. Settles when each has had its first look. */
  async tend(threadKeys: number[]): Promise<void> {
    const idle = threadKeys.filter((key) => !this.queues.has(key));
    for (const key of idle) {
      this.wake(key);
      this.reporter.resume(key);
    }
    await Promise.resolve();
    if (idle.length > 0) await this.core.log.transact(0, async () => {});
  }

  /** Ends a deleted thread's process, and removes its agent's own files. It never rejects. */
  async eraseSession(thread: Thread): Promise<void> {
    const { runtime, logger } = this.core;
    const { id: threadId } = thread.summary;
    try {
      await runtime.closeSession(threadId);
      if (thread.nativeSessionId)
        await runtime.deleteSession(threadId, await threadConfig(this.core, thread));
    } catch (err) {
      logger.error({ err, threadId }, "The agent's own session files could not be removed.");
    }
  }

  /** Starts no more turns, gives the running ones this long, and then interrupts them. */
  async stop(drainMs: number): Promise<void> {
    this.stopping = true;
    const idle = Promise.all([...this.queues.values()].map(({ done }) => done));
    // A parked turn is not waited for: it goes on after the restart.
    const isWorking = (): boolean =>
      [...this.queues.values()].some(({ current }) => current && !current.isParked);
    for (const deadline = Date.now() + drainMs; isWorking() && Date.now() < deadline; ) await sleep(20);
    await this.core.runtime.shutdown();
    // With the database down, or a hook that hangs, a turn's end is not stored. The next start closes it.
    if (this.core.log.healthy) await Promise.race([idle, sleep(LAST_WORDS_MS, undefined, { ref: false })]);
    await Promise.race([this.reporter.stop(), sleep(LAST_WORDS_MS, undefined, { ref: false })]);
  }

  private newQueue(threadKey: number): Queue {
    const queue: Queue = { woken: true, done: Promise.resolve().then(() => this.drain(threadKey, queue)) };
    this.queues.set(threadKey, queue);
    return queue;
  }

  private async drain(threadKey: number, queue: Queue): Promise<void> {
    const { log, logger } = this.core;
    while (queue.woken && !this.stopping) {
      queue.woken = false;
      try {
        if (await this.runNext(threadKey, queue)) queue.woken = true;
      } catch (error) {
        if (log.healthy)
          logger.error(
            describeFailure(error),
            "A thread's next turn could not be started. It will be tried again.",
          );
        await sleep(RETRY_MS);
        queue.woken = true;
      }
    }
    this.queues.delete(threadKey);
  }

  private async runNext(threadKey: number, queue: Queue): Promise<boolean> {
    const { core } = this;
    try {
      const claimed = await core.log.transact(threadKey, async (store, emit) =>
        this.stopping ? undefined : claimTurn(core, store, emit, threadKey),
      );
      if (!claimed) return false;
      if (claimed !== "again") {
        queue.current = new RunningTurn(core, this.interactions, claimed);
        const running = queue.current.run();
        // A cancel may have been stored since the claim.
        if (queue.woken) void queue.current.catchUp();
        await running;
      }
      void this.reporter.report(threadKey);
      return true;
    } finally {
      queue.current = undefined;
    }
  }
}
