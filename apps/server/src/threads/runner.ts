import { setTimeout as sleep } from "node:timers/promises";
import type { Core } from "../core.js";
import type { Thread } from "../store/threads.js";
import { runTurn } from "./run-turn.js";

interface Queue {
  /** Set when a turn may have been queued since the last look. */
  woken: boolean;
  paused: boolean;
  current?: { turnId: string; canceller: AbortController; done: Promise<void> };
  done: Promise<void>;
}

/** Runs each thread's queued turns, one at a time, whether or not anyone is reading. */
export class Runner {
  private readonly queues = new Map<number, Queue>();
  private stopping = false;

  constructor(private readonly core: Core) {}

  wake(threadKey: number): void {
    this.queueOf(threadKey).woken = true;
  }

  /** Settles when the turn's end is stored, or at once if it is not running. */
  async cancel(threadKey: number, turnId: string): Promise<void> {
    const current = this.queues.get(threadKey)?.current;
    if (current?.turnId !== turnId) return;
    current.canceller.abort();
    await current.done;
  }

  /** Ends a thread's turn, removes its agent's session, and holds its queue while `remove` deletes the rest. */
  async abandon(thread: Thread, remove: () => Promise<void>): Promise<void> {
    const { runtime, agents, store, logger } = this.core;
    const queue = this.queueOf(thread.key);
    queue.paused = true;
    queue.current?.canceller.abort();
    await queue.done;
    const resumeSessionId = (await store.threads.get(thread.key))?.nativeSessionId;
    await remove();
    const config = agents.get(thread.summary.agent)?.config;
    await (config && runtime.deleteSession(thread.summary.id, { ...config, resumeSessionId }))?.catch(
      (err) => {
        logger.error(
          { err, threadId: thread.summary.id },
          "The agent's own session files could not be removed.",
        );
      },
    );
  }

  /** Starts no more turns, gives the running ones this long, and then interrupts them. */
  async stop(drainMs: number): Promise<void> {
    this.stopping = true;
    const idle = Promise.all([...this.queues.values()].map(({ done }) => done));
    const patience = new AbortController();
    await Promise.race([idle, sleep(drainMs, undefined, patience)]);
    patience.abort();
    await this.core.runtime.shutdown();
    // With the database down a turn's end cannot be stored. The next start closes it.
    if (this.core.log.healthy) await idle;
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
    const canceller = new AbortController();
    let finish = (): void => {};
    const done = new Promise<void>((resolve) => {
      finish = resolve;
    });
    try {
      const claimed = await this.core.log.transact(threadKey, async (store) => {
        const [turn] = await store.turns.open(threadKey);
        const thread = await store.threads.get(threadKey);
        const queued = turn && (await store.events.at(threadKey, turn.firstSeq));
        if (!turn || !thread || queued?.type !== "turn.queued" || queue.paused) return undefined;
        await store.turns.update(threadKey, turn.id, { status: "running" });
        // Set inside the commit, so that a cancel finds the turn either queued or here.
        queue.current = { turnId: turn.id, canceller, done };
        return { thread, turn, input: queued.input };
      });
      if (claimed) await runTurn(this.core, claimed, canceller.signal);
      return claimed !== undefined;
    } finally {
      queue.current = undefined;
      finish();
    }
  }
}
