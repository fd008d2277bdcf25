import PQueue from "p-queue";

/** Bounds the agent processes that are busy for one user, so that nobody takes them all. */
export class UserSlots {
  private readonly queues = new Map<string, PQueue>();

  constructor(private readonly perUser: number) {}

  /** Settles when it is this user's turn, or the wait is given up. The slot is held until `released` settles. */
  enter(userId: string, released: Promise<unknown>, abandoned: Promise<unknown>): Promise<unknown> {
    const queue =
      this.queues.get(userId) ??
      new PQueue({ concurrency: this.perUser }).on("idle", () => this.queues.delete(userId));
    this.queues.set(userId, queue);
    return new Promise((resolve) => {
      void abandoned.then(resolve);
      void queue.add(() => {
        resolve(undefined);
        return released;
      });
    });
  }
}
