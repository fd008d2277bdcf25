import { setImmediate } from "node:timers/promises";
import type { EventLine } from "../store/event-format.js";
import type { EventRows } from "../store/events.js";
import { Follower, toBatch } from "./follower.js";
import type { FrameSource } from "./mailbox.js";
import { Topics } from "./topics.js";

/** Everyone who follows a thread on this replica, and how new events get to them. */
export class Readers {
  private readonly followers = new Topics<number, Follower>();
  /** Threads to which another replica has appended. */
  private readonly stale = new Set<number>();
  private isFetching = false;
  private closed = false;

  constructor(private readonly events: EventRows) {}

  follow(threadKey: number, after: number): FrameSource {
    const readPage = (cursor: number, maxBytes: number) => this.events.page(threadKey, cursor, maxBytes);
    const follower: Follower = new Follower(after, readPage, () => unfollow());
    const unfollow = this.followers.add(threadKey, follower);
    if (this.closed) follower.close();
    return follower;
  }

  /** Hands on committed events, which are all that the log has after `after`. */
  publish(threadKey: number, lines: EventLine[], after?: number): void {
    const followers = this.followers.of(threadKey);
    const batch = followers.length > 0 && toBatch(lines, after);
    if (batch) for (const follower of followers) follower.offer(batch);
  }

  /** Says that another replica has appended to the thread. */
  poke(threadKey: number): void {
    this.stale.add(threadKey);
    if (!this.isFetching) void this.fetchStale();
  }

  /** Makes up for wake-ups that were lost. */
  async pokeThoseBehind(): Promise<void> {
    const keys = this.followers.keys();
    const heads = await this.events.heads(keys);
    for (const key of keys) {
      const head = heads.get(key);
      if (head) this.reached(key, head.lastSeq);
      else this.endStreams(key);
    }
  }

  endStreams(threadKey: number): void {
    for (const follower of this.followers.of(threadKey)) follower.close();
  }

  close(): void {
    this.closed = true;
    for (const follower of this.followers.all()) follower.close();
  }

  /** One query serves every thread and all its readers, however many wake-ups came while the last one ran. */
  private async fetchStale(): Promise<void> {
    this.isFetching = true;
    await setImmediate();
    while (this.stale.size > 0) {
      const cursors = new Map<number, number>();
      for (const key of this.stale)
        for (const { position } of this.followers.of(key))
          cursors.set(key, Math.max(position, cursors.get(key) ?? 0));
      this.stale.clear();
      const tails = await this.events.tails(cursors).catch(() => undefined);
      for (const [key, cursor] of cursors) {
        const tail = tails?.get(key);
        if (tail) this.publish(key, tail.lines, cursor);
        // Whoever that left short reads the log by itself.
        this.reached(key, tail?.lastSeq ?? Number.POSITIVE_INFINITY);
      }
    }
    this.isFetching = false;
  }

  private reached(threadKey: number, lastSeq: number): void {
    for (const follower of this.followers.of(threadKey)) follower.poke(lastSeq);
  }
}
