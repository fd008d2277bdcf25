import type { EventLine } from "../store/event-format.js";
import { type FrameSource, MAILBOX_BYTES, Mailbox } from "./mailbox.js";

/** All the events after one seq and up to another, as the frames that every reader is sent. */
export interface Batch {
  after: number;
  last: number;
  bytes: Uint8Array;
}

/** @param after Needed only where a gap may come before the first line. */
export function toBatch(lines: EventLine[], after?: number): Batch | undefined {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return undefined;
  const frames = lines.map(({ seq, data }) => `id: ${seq}\ndata: ${data}\n\n`);
  return { after: after ?? first.seq - 1, last: last.seq, bytes: Buffer.from(frames.join("")) };
}

/**
 * One reader of a thread. It takes a live batch when that follows its cursor, and otherwise reads
 * the log. So one mechanism serves a reader who starts, one who returns and one who is slow.
 */
export class Follower implements FrameSource {
  private readonly mailbox = new Mailbox<Batch>();
  private behind = true;
  private lastOffered = 0;

  constructor(
    private cursor: number,
    private readonly readPage: (after: number, maxBytes: number) => Promise<EventLine[]>,
    private readonly onClose: () => void,
  ) {}

  /** How far it will get without being told more. */
  get position(): number {
    return Math.max(this.cursor, this.lastOffered);
  }

  offer(batch: Batch): void {
    this.lastOffered = Math.max(this.lastOffered, batch.last);
    if (!this.mailbox.offer(batch)) this.behind = true;
  }

  /** The log has reached this seq. */
  poke(lastSeq: number): void {
    if (lastSeq <= this.position) return;
    this.behind = true;
    this.mailbox.stir();
  }

  async next(): Promise<Uint8Array | undefined> {
    while (!this.mailbox.closed) {
      const batch = this.behind ? await this.catchUp() : await this.live();
      if (!batch) continue;
      this.cursor = batch.last;
      return batch.bytes;
    }
    return undefined;
  }

  close(): void {
    this.mailbox.close();
    this.onClose();
  }

  private async catchUp(): Promise<Batch | undefined> {
    // Cleared first, so that an overflow during the read is not forgotten.
    this.behind = false;
    const batch = toBatch(await this.readPage(this.cursor, MAILBOX_BYTES));
    if (batch) this.behind = true;
    return batch;
  }

  private async live(): Promise<Batch | undefined> {
    const batch = this.mailbox.take();
    if (!batch) await this.mailbox.changed();
    else if (batch.after === this.cursor) return batch;
    else if (batch.last > this.cursor) this.behind = true;
    return undefined;
  }
}
