/** A queue with one reader, who iterates over it. */
export class Channel<T> implements AsyncIterable<T> {
  private items: T[] = [];
  private ended = false;
  private wake: (() => void) | undefined;

  /** @param onAbandoned Called when the reader leaves before the end. Its loop waits for it. */
  constructor(private readonly onAbandoned?: () => Promise<void>) {}

  static of<T>(items: T[]): Channel<T> {
    const channel = new Channel<T>();
    for (const item of items) channel.push(item);
    channel.end();
    return channel;
  }

  push(item: T): void {
    if (this.ended) return;
    this.items.push(item);
    this.wake?.();
  }

  end(): void {
    this.ended = true;
    this.wake?.();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T, void> {
    try {
      while (this.items.length > 0 || !this.ended) {
        if (this.items.length === 0) {
          await new Promise<void>((resolve) => {
            this.wake = resolve;
          });
        }
        for (const item of this.items.splice(0)) yield item;
      }
    } finally {
      const abandoned = !this.ended;
      this.end();
      if (abandoned) await this.onAbandoned?.();
    }
  }
}
