import type { EventRow } from "../store/events.js";
import { type FrameSource, MAILBOX_BYTES, Mailbox } from "./mailbox.js";

/** Events with consecutive seqs, as the frames that every reader is sent. */
export interface Batch {
  first: number;
  last: number;
  bytes: Uint8Array;
}

export function toBatch(rows: EventRow[]): Batch | undefined {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return undefined;
  const frames = rows.map(({ seq, data }) => `id: ${seq}\ndata: ${data}\n\n`);
  return { first: first.seq, last: last.seq, bytes: Buffer.from(frames.join("")) };
}

/**
 * One reader of a thread. It takes a live batch when that follows its cursor, and otherwise reads
 * the log. So one mechanism serves a reader who starts, one who returns and one who is slow.
 */
export class Follower implements FrameSource {
  private readonly mailbox = new Mailbox<Batch>();
  private behind = true;

  constructor(
    private cursor: number,
    private readonly readPage: (after: number, maxBytes: number) => Promise<EventRow[]>,
    private readonly onClose: () => void,
  ) {}

  offer(batch: Batch): void {
    if (!this.mailbox.offer(batch)) this.behind = true;
  }

  /** The log has reached this seq without a batch being offered. */
  poke(lastSeq: number): void {
    if (lastSeq <= this.cursor) return;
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
    else if (batch.first === this.cursor + 1) return batch;
    else if (batch.last > this.cursor) this.behind = true;
    return undefined;
  }
}
