import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { LifecycleEvent } from "@turnwire/wire";
import { ApiError } from "../api-error.js";
import type { Logger } from "../options.js";
import type { Store } from "../store/store.js";
import type { Thread } from "../store/threads.js";
import { Follower, toBatch } from "./follower.js";
import type { FrameSource } from "./mailbox.js";
import { pushMerging } from "./merge-deltas.js";
import { type Recorded, record } from "./record.js";
import { Topics } from "./topics.js";

export type Emit = (...events: LifecycleEvent[]) => void;

/** Decides inside the commit. It may refuse with an `ApiError`, but only before it has written anything. */
export type Step<T> = (store: Store, emit: Emit) => Promise<T>;

/** A thread's share of a commit: events to append, or a step that is waited for. */
interface Entry {
  threadKey: number;
  events: LifecycleEvent[];
  step?: { run: Step<unknown>; resolve(result: never): void; reject(error: unknown): void };
}

/** A producer is asked to wait once this many events wait for a commit. */
const HIGH_WATER = 2000;
const RETRY_MS = 500;

/** The one way to write a thread's history. Writes from all threads share a commit, and nothing is sent before it. */
export class Log {
  /** False while commits fail. */
  healthy = true;
  private entries: Entry[] = [];
  /** Each thread's last entry, while more events may join it. */
  private readonly tails = new Map<number, Entry>();
  private backlog = 0;
  private writing: Promise<void> | undefined;
  private closed = false;
  private readonly followers = new Topics<number, Follower>();

  constructor(
    private readonly store: Store,
    private readonly logger: Logger,
    private readonly onThreadChanged: (thread: Thread) => void,
  ) {}

  /** The event is kept until a commit succeeds. Gives a promise only when the producer should slow down. */
  append(threadKey: number, event: LifecycleEvent): Promise<void> | undefined {
    let tail = this.tails.get(threadKey);
    if (!tail) {
      tail = { threadKey, events: [] };
      this.tails.set(threadKey, tail);
      this.enqueue(tail);
    }
    pushMerging(tail.events, event);
    return ++this.backlog > HIGH_WATER ? this.settled(threadKey) : undefined;
  }

  /** Runs a step after all that was appended before it, and settles once that is committed. */
  transact<T>(threadKey: number, run: Step<T>): Promise<T> {
    if (this.closed) return Promise.reject(new ApiError("unavailable", "The server is shutting down."));
    this.tails.delete(threadKey);
    return new Promise((resolve, reject) =>
      this.enqueue({ threadKey, events: [], step: { run, resolve, reject } }),
    );
  }

  /** Settles when all that was appended so far is committed, or the log is closed. */
  async settled(threadKey: number): Promise<void> {
    const failed = (): Promise<boolean> =>
      this.transact(threadKey, async () => false).catch(() => !this.closed);
    while (await failed()) await sleep(RETRY_MS);
  }

  follow(threadKey: number, after: number): FrameSource {
    const readPage = (cursor: number, maxBytes: number) =>
      this.store.events.page(threadKey, cursor, maxBytes);
    const follower: Follower = new Follower(after, readPage, () => unfollow());
    const unfollow = this.followers.add(threadKey, follower);
    if (this.closed) follower.close();
    return follower;
  }

  endStreams(threadKey: number): void {
    for (const follower of this.followers.of(threadKey)) follower.close();
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.writing;
    // Readers get the moment that they need to take the last batch.
    await setImmediate();
    for (const follower of this.followers.all()) follower.close();
  }

  private enqueue(entry: Entry): void {
    this.entries.push(entry);
    this.writing ??= this.write();
  }

  private async write(): Promise<void> {
    while (this.entries.length > 0) {
      // All that arrives in this turn of the event loop joins the commit.
      await setImmediate();
      const entries = this.entries.splice(0);
      this.tails.clear();
      this.backlog = 0;
      try {
        await this.commit(entries);
        this.healthy = true;
      } catch (err) {
        if (this.healthy) this.logger.error({ err }, "A commit failed. Events are held until one succeeds.");
        this.healthy = false;
        const refusal = new ApiError(
          "unavailable",
          "The database cannot be written. Nothing was stored; try again.",
        );
        for (const { step } of entries) step?.reject(refusal);
        if (this.closed) continue;
        this.entries.unshift(...entries.filter(({ step }) => !step));
        await sleep(RETRY_MS);
      }
    }
    this.writing = undefined;
  }

  private async commit(entries: Entry[]): Promise<void> {
    const afterwards: (() => void)[] = [];
    await this.store.transaction(async (store) => {
      for (const { threadKey, events, step } of entries) {
        try {
          const result = await step?.run(store, (...more) => events.push(...more));
          const recorded = await record(store, threadKey, events);
          afterwards.push(() => {
            this.publish(threadKey, recorded);
            // The result is of the step's own type, which the list of entries cannot hold.
            step?.resolve(result as never);
          });
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          afterwards.push(() => step?.reject(error));
        }
      }
    });
    for (const tell of afterwards) tell();
  }

  private publish(threadKey: number, { rows, thread }: Recorded): void {
    const followers = this.followers.of(threadKey);
    const batch = followers.length > 0 && toBatch(rows);
    if (batch) for (const follower of followers) follower.offer(batch);
    if (thread) this.onThreadChanged(thread);
  }
}
