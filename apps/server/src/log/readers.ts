import { setImmediate } from "node:timers/promises";
import type { UserId } from "../limits/fair-pool.js";
import { MB } from "../limits/limits.js";
import type { Transfers } from "../limits/transfers.js";
import type { Logger } from "../logger.js";
import type { EventLine } from "../store/event-format.js";
import type { EventRows } from "../store/events.js";
import { describeFailure, isOutage } from "../store/outage.js";
import { type Batch, Follower, type LargeBatch, toBatch, toFrames } from "./follower.js";
import { type FrameSource, MAILBOX_BYTES } from "./mailbox.js";
import { Topics } from "./topics.js";

/** A larger commit is not handed to readers. They read it from the log, a page at a time. */
const MAX_LIVE_LENGTH = MB;

/** Everyone who follows a thread on this replica, and how new events get to them. */
export class Readers {
  private readonly followers = new Topics<number, Follower>();
  /** Threads to which another replica has appended. */
  private readonly stale = new Set<number>();
  private isFetching = false;
  private closed = false;

  constructor(
    private readonly events: EventRows,
    private readonly transfers: Transfers,
    private readonly logger: Logger,
  ) {}

  follow(threadKey: number, after: number, user?: UserId): FrameSource {
    const readAfter = (cursor: number) => this.readAfter(threadKey, cursor, user);
    const follower: Follower = new Follower(after, readAfter, () => unfollow());
    const unfollow = this.followers.add(threadKey, follower);
    if (this.closed) follower.close();
    return follower;
  }

  /** Hands on committed events, which are all that the log has after `after`. */
  publish(threadKey: number, lines: EventLine[], after?: number): void {
    const followers = this.followers.of(threadKey);
    if (followers.length === 0) return;
    const isSmall = lines.reduce((length, { data }) => length + data.length, 0) <= MAX_LIVE_LENGTH;
    const batch = isSmall && toBatch(lines, after);
    if (batch) for (const follower of followers) follower.offer(batch);
    else this.reached(threadKey, lines.at(-1)?.seq ?? 0);
  }

  /** Says that another replica has appended to the thread. */
  notify(threadKey: number): void {
    this.stale.add(threadKey);
    if (!this.isFetching) void this.fetchStale();
  }

  /** Makes up for notifications that were lost. */
  async poll(): Promise<void> {
    const positions = this.positionsOf(this.followers.keys());
    const heads = await this.events.heads([...positions.keys()]);
    for (const [key, position] of positions) {
      const head = heads.get(key);
      // A log that ends before a reader's position was restored from a backup.
      if (head && head.lastSeq >= position) this.reached(key, head.lastSeq);
      else this.endStreams(key);
    }
  }

  endStreams(threadKey: number): void {
    for (const follower of this.followers.of(threadKey)) follower.close();
  }

  async close(): Promise<void> {
    // Readers get the moment that they need to take the last batch.
    await setImmediate();
    this.closed = true;
    for (const follower of this.followers.all()) follower.close();
  }

  private async readAfter(
    threadKey: number,
    cursor: number,
    user: UserId,
  ): Promise<Batch | LargeBatch | undefined> {
    // The reader only sees its stream end, so the cause is logged here. The log itself reports an outage.
    const report = (error: unknown): never => {
      if (!this.closed && !isOutage(error))
        this.logger.error(
          { ...describeFailure(error), threadKey, after: cursor },
          "A thread's stored events could not be read. Its streams cannot go past them.",
        );
      throw error;
    };
    const page = await this.events.page(threadKey, cursor, MAILBOX_BYTES).catch(report);
    if ("lines" in page) return toBatch(page.lines);
    const { seq: last, size } = page.largeRow;
    const load = async (): Promise<Uint8Array> =>
      toFrames(
        (await this.events.linesOfRow(threadKey, last).catch(report)).filter(({ seq }) => seq > cursor),
      );
    const key = `events ${threadKey} ${cursor} ${last}`;
    return { last, slices: this.transfers.send(user, { key, size, load }) };
  }

  /** One query serves every thread and all its readers, however many notifications came while the last one ran. */
  private async fetchStale(): Promise<void> {
    this.isFetching = true;
    await setImmediate();
    while (this.stale.size > 0) {
      const cursors = this.positionsOf(this.stale);
      this.stale.clear();
      const tails = await this.events.tails(cursors).catch(() => undefined);
      for (const [key, cursor] of cursors) {
        const tail = tails?.get(key);
        if (tail) this.publish(key, tail.lines, cursor);
        // A reader who is still behind reads the log by itself.
        this.reached(key, tail?.lastSeq ?? Number.POSITIVE_INFINITY);
      }
    }
    this.isFetching = false;
  }

  /** For each of these threads that has readers, the position of the one that is furthest ahead. */
  private positionsOf(threadKeys: Iterable<number>): Map<number, number> {
    const positions = new Map<number, number>();
    for (const key of threadKeys)
      for (const { position } of this.followers.of(key))
        positions.set(key, Math.max(position, positions.get(key) ?? 0));
    return positions;
  }

  private reached(threadKey: number, lastSeq: number): void {
    for (const follower of this.followers.of(threadKey)) follower.notify(lastSeq);
  }
}
