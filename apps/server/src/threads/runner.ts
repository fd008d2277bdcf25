import { setTimeout as sleep } from "node:timers/promises";
import type { Core } from "../core.js";
import { Interactions } from "../interactive/interactions.js";
import type { Thread } from "../store/threads.js";
import { claimTurn } from "./claim-turn.js";
import { Reporter } from "./reporter.js";
import { RunningTurn } from "./running-turn.js";
import { threadConfig } from "./turn-config.js";

interface Queue {
  /** Set when a turn may have been queued since the last look. */
  woken: boolean;
  paused: boolean;
  current?: RunningTurn;
  done: Promise<void>;
}

const LAST_WORDS_MS = 3000;

/** Runs each thread's queued turns, one at a time, whether or not anyone is reading. */
export class Runner {
  private readonly queues = new Map<number, Queue>();
  private stopping = false;

  readonly reporter: Reporter;
  readonly interactions: Interactions;

  constructor(private readonly core: Core) {
    this.reporter = new Reporter(core);
    this.interactions = new Interactions(core, (threadKey) => this.wake(threadKey));
  }

  /** Says that something was stored for the thread: a prompt, an answer or a cancel. */
  wake(threadKey: number): void {
    const queue = this.queueOf(threadKey);
    queue.woken = true;
    void queue.current?.catchUp();
  }

  /** Ends a thread's turn, removes its agent's session, and holds its queue while `remove` deletes the rest. */
  async abandon(thread: Thread, remove: () => Promise<void>): Promise<void> {
    const { runtime, store, logger } = this.core;
    const queue = this.queueOf(thread.key);
    queue.paused = true;
    queue.current?.cancel();
    await queue.done;
    // Once it is deleted, a turn can no longer be billed.
    await this.reporter.report(thread.key);
    const latest = (await store.threads.get(thread.key)) ?? thread;
    await remove();
    try {
      await runtime.closeSession(thread.summary.id);
      if (latest.nativeSessionId)
        await runtime.deleteSession(thread.summary.id, await threadConfig(this.core, latest));
    } catch (err) {
      logger.error(
        { err, threadId: thread.summary.id },
        "The agent's own session files could not be removed.",
      );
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

  private queueOf(threadKey: number): Queue {
    let queue = this.queues.get(threadKey);
    if (!queue) {
      const fresh: Queue = {
        woken: true,
        paused: false,
        done: Promise.resolve().then(() => this.drain(threadKey, fresh)),
      };
      queue = fresh;
      this.queues.set(threadKey, queue);
    }
    return queue;
  }

  private async drain(threadKey: number, queue: Queue): Promise<void> {
    while (queue.woken && !queue.paused && !this.stopping) {
      queue.woken = false;
      try {
        if (await this.runNext(threadKey, queue)) queue.woken = true;
      } catch (err) {
        this.core.logger.error({ err }, "A thread's next turn could not be started. It will be tried again.");
        await sleep(1000);
        queue.woken = true;
      }
    }
    this.queues.delete(threadKey);
  }

  private async runNext(threadKey: number, queue: Queue): Promise<boolean> {
    try {
      await this.core.log.transact(threadKey, async (store) => {
        const claimed = queue.paused || this.stopping ? undefined : await claimTurn(store, threadKey);
        // Set inside the commit, so that a cancel finds the turn either queued or here.
        queue.current = claimed && new RunningTurn(this.core, this.interactions, claimed);
      });
      if (!queue.current) return false;
      await queue.current.run();
      void this.reporter.report(threadKey);
      return true;
    } finally {
      queue.current = undefined;
    }
  }
}
