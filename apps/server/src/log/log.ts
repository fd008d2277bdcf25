import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { LifecycleEvent } from "@turnwire/wire";
import { ApiError } from "../api-error.js";
import type { Logger } from "../options.js";
import type { Head } from "../store/events.js";
import { describeFailure } from "../store/outage.js";
import type { Store } from "../store/store.js";

import { pushMerging } from "./merge-deltas.js";
import { Readers } from "./readers.js";
import { type Recorded, type Recording, record } from "./record.js";

export type Emit = (...events: LifecycleEvent[]) => void;

/** Decides inside the commit. It may refuse with an `ApiError`, but only before it has written anything. */
export type Step<T> = (store: Store, emit: Emit) => Promise<T>;

/** A thread's share of a commit: events to append, or a step that is waited for. */
interface Entry extends Recording {
  step?: { run: Step<unknown>; resolve(result: never): void; reject(error: unknown): void };
}

/** Once this many events wait for a commit, a producer that has had its share is asked to wait. */
const HIGH_WATER = 2000;
const FAIR_SHARE = 100;
const RETRY_MS = 500;

/** The one way to write a thread's history. Writes from all threads share a commit, and nothing is sent before it. */
export class Log {
  readonly readers: Readers;
  /** False while commits fail. */
  healthy = true;
  private entries: Entry[] = [];
  /** Each thread's last entry, while more events may join it. */
  private readonly tails = new Map<number, Entry>();
  /** Kept between commits only where nobody else writes, and until the thread's next step, which may move its fence or delete it. */
  private readonly heads = new Map<number, Head>();
  private backlog = 0;
  /** What all those producers wait for. */
  private drained: Promise<void> | undefined;
  private writing: Promise<void> | undefined;
  private closed = false;
  private commits = 0;
  /** The entries of the last commit, if it was asked for and its answer was lost. */
  private doubtful: Entry[] | undefined;

  constructor(
    private readonly store: Store,
    private readonly replicaId: string,
    private readonly logger: Logger,
    private readonly onRecorded: (recorded: Recorded) => void,
  ) {
    this.readers = new Readers(store.events);
  }

  /**
   * The event is kept until a commit succeeds, and dropped if the thread's fence has moved on from this one.
   * Gives a promise only when the producer should slow down.
   */
  append(threadKey: number, event: LifecycleEvent, fence?: number): Promise<void> | undefined {
    let tail = this.tails.get(threadKey);
    if (!tail || tail.fence !== fence) {
      tail = { threadKey, events: [], fence };
      this.tails.set(threadKey, tail);
      this.enqueue(tail);
    }
    pushMerging(tail.events, event);
    if (++this.backlog <= HIGH_WATER || tail.events.length < FAIR_SHARE) return undefined;
    this.drained ??= this.settled(0);
    return this.drained;
  }

  /** Runs a step after all that was appended before it, and settles once that is committed. No other replica writes the thread meanwhile. */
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

  /** Finds out whether the database can be written, and sets `healthy`. */
  probe(): void {
    this.transact(0, (store) => store.touch()).catch(() => {});
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.writing;
    // Readers get the moment that they need to take the last batch.
    await setImmediate();
    this.readers.close();
  }

  private enqueue(entry: Entry): void {
    this.entries.push(entry);
    this.writing ??= this.write();
  }

  private async write(): Promise<void> {
    while (this.entries.length > 0) {
      // All that arrives in this turn of the event loop joins the commit.
      await setImmediate();
      let entries = this.entries.splice(0);
      this.tails.clear();
      this.backlog = 0;
      this.drained = undefined;
      try {
        if (this.doubtful && (await this.store.replicas.lastCommit(this.replicaId)) === this.commits) {
          const stored = new Set(this.doubtful);
          entries = entries.filter((entry) => !stored.has(entry));
        }
        this.doubtful = undefined;
        await this.commit(entries);
        if (!this.healthy) this.logger.info?.({}, "Commits succeed again.");
        this.healthy = true;
      } catch (error) {
        this.heads.clear();
        if (this.healthy)
          this.logger.error(describeFailure(error), "A commit failed. Events are held until one succeeds.");
        this.healthy = false;
        const refusal = new ApiError(
          "unavailable",
          "The database cannot be written just now. Send the same request again.",
        );
        for (const { step } of entries) step?.reject(refusal);
        if (this.closed) continue;
        this.entries.unshift(...entries.filter(({ step }) => !step));
        await sleep(RETRY_MS);
        // So that it recovers even when nobody writes.
        this.probe();
      }
    }
    this.writing = undefined;
  }

  private async commit(entries: Entry[]): Promise<void> {
    const recorded: Recorded[] = [];
    const answers: (() => void)[] = [];
    await this.store.transaction(async (store) => {
      if (store.shared) this.heads.clear();
      await store.lock(entries.map(({ threadKey }) => threadKey));
      // Neighbouring appends are stored together. A step must see all that came before it.
      let appends: Recording[] = [];
      for (const entry of entries) {
        const { step, events } = entry;
        if (step) {
          recorded.push(...(await record(store, this.heads, appends)));
          appends = [];
          this.heads.delete(entry.threadKey);
          try {
            const result = await step.run(store, (...more) => events.push(...more));
            // The result is of the step's own type, which the list of entries cannot hold.
            answers.push(() => step.resolve(result as never));
          } catch (error) {
            if (!(error instanceof ApiError)) throw error;
            answers.push(() => step.reject(error));
          }
        }
        if (events.length > 0) appends.push(entry);
      }
      recorded.push(...(await record(store, this.heads, appends)));
      if (!store.shared || recorded.length === 0) return;
      await store.replicas.numberCommit(this.replicaId, ++this.commits);
      this.doubtful = entries;
    });
    this.doubtful = undefined;
    for (const { threadKey, step } of entries) if (step) this.heads.delete(threadKey);
    for (const each of recorded) {
      this.readers.publish(each.threadKey, each.lines);
      this.onRecorded(each);
    }
    for (const answer of answers) answer();
  }
}
