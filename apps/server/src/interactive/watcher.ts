import type { Core } from "../core.js";
import type { Interaction } from "../store/interactions.js";
import type { Interactions } from "./interactions.js";
import { nextLook } from "./settle.js";

const AT_ONCE = 64;
const LONGEST_TICK_MS = 500;

/** Looks at each call when it is due, so that it settles with no browser there. The schedule is in the store. */
export class Watcher {
  private readonly looking = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(
    private readonly core: Core,
    private readonly interactions: Interactions,
  ) {}

  start(): void {
    if (this.stopped) return;
    const next = (): void => this.start();
    // While the database is down, the log says so.
    this.timer = setTimeout(
      () => this.tick().then(next, next),
      Math.min(this.core.interactive.pollMs, LONGEST_TICK_MS),
    ).unref();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private async tick(): Promise<void> {
    for (const due of await this.core.store.interactions.due(Date.now(), AT_ONCE)) {
      if (this.looking.has(due.id) || this.looking.size >= AT_ONCE) continue;
      this.looking.add(due.id);
      void this.look(due)
        .catch(
          (err) =>
            this.stopped ||
            this.core.logger.error({ err, toolCallId: due.id }, "An interactive call could not be checked."),
        )
        .finally(() => this.looking.delete(due.id));
    }
  }

  private async look({ threadKey, id }: Interaction): Promise<void> {
    // Putting the next look off is what keeps another replica from taking this one.
    const taken = await this.core.log.transact(threadKey, async (store) => {
      const latest = await store.interactions.find(threadKey, id);
      if (latest?.dueAt === undefined || latest.dueAt > Date.now()) return undefined;
      latest.state.looks++;
      await store.interactions.save({
        ...latest,
        dueAt: Math.max(nextLook(this.core, latest) ?? 0, Date.now() + this.core.interactive.pollMs),
      });
      return latest;
    });
    if (taken) await this.interactions.look(taken);
  }
}
