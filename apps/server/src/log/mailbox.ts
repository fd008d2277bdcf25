/** The body of a server-sent event stream, read by one reader at its own pace. */
export interface FrameSource {
  /** Gives nothing once the stream has ended. */
  next(): Promise<Uint8Array | undefined>;
  close(): void;
}

/** What a reader may leave unread. */
export const MAILBOX_BYTES = 256 * 1024;

/** Holds what one reader has not taken yet, up to a bound. */
export class Mailbox<Item extends { bytes: Uint8Array }> {
  closed = false;
  private items: Item[] = [];
  private size = 0;
  private wake: (() => void) | undefined;

  /** False when there was no room, and all that it held was dropped. */
  offer(item: Item): boolean {
    const fits = this.items.length === 0 || this.size + item.bytes.length <= MAILBOX_BYTES;
    if (fits) this.items.push(item);
    else this.items = [];
    this.size = fits ? this.size + item.bytes.length : 0;
    this.wake?.();
    return fits;
  }

  take(): Item | undefined {
    const item = this.items.shift();
    this.size -= item?.bytes.length ?? 0;
    return item;
  }

  /** Settles at the next offer or stir, or when it is closed. */
  changed(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  stir(): void {
    this.wake?.();
  }

  close(): void {
    this.closed = true;
    this.items = [];
    this.wake?.();
  }
}
