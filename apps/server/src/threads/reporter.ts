import type { Core } from "../core.js";
import { readTurn } from "../log/history.js";
import { packTurn } from "../log/pack.js";
import { turnContext } from "./turn-config.js";

const RETRY_MS = 60_000;

/** Packs every turn that has ended, and tells `onStreamFinish` of it. A turn is marked only once the hook has returned. */
export class Reporter {
  private readonly working = new Map<number, Promise<void>>();
  private readonly retries = new Map<number, NodeJS.Timeout>();
  private stopped = false;

  constructor(private readonly core: Core) {}

  /** Never rejects. What fails is tried again in a minute, and at the next start. */
  report(threadKey: number): Promise<void> {
    const work = Promise.resolve(this.working.get(threadKey)).then(async () => {
      clearTimeout(this.retries.get(threadKey));
      this.retries.delete(threadKey);
      const succeeded = await this.reportEnded(threadKey).catch((err) =>
        this.core.logger.error({ err }, "Turns could not be reported."),
      );
      if (!succeeded && !this.stopped)
        this.retries.set(
          threadKey,
          setTimeout(() => this.report(threadKey), RETRY_MS),
        );
      if (this.working.get(threadKey) === work) this.working.delete(threadKey);
    });
    this.working.set(threadKey, work);
    return work;
  }

  /** Reports, unless that is under way or waits for its retry. */
  resume(threadKey: number): void {
    if (!this.working.has(threadKey) && !this.retries.has(threadKey)) void this.report(threadKey);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const timer of this.retries.values()) clearTimeout(timer);
    await Promise.all(this.working.values());
  }

  private async reportEnded(threadKey: number): Promise<boolean> {
    const { store, log, agents, logger } = this.core;
    const thread = await store.threads.get(threadKey);
    if (!thread) return true;
    const hooks = agents.get(thread.summary.agent)?.hooks;
    let succeeded = true;
    for (const stored of (await store.turns.unreported(threadKey)).filter(
      ({ status }) => status === "ended",
    )) {
      await packTurn(store, log, stored);
      try {
        const { turns: [turn] = [], messages = [] } = hooks?.onStreamFinish
          ? (await readTurn(store, stored)).state
          : {};
        if (turn) await hooks?.onStreamFinish?.({ turn, messages }, turnContext(thread, stored));
        await log.transact(threadKey, (tx) => tx.turns.update(threadKey, stored.id, { reported: true }));
      } catch (err) {
        logger.error(
          { err, threadId: thread.summary.id, turnId: stored.id },
          "The hook onStreamFinish threw.",
        );
        succeeded = false;
      }
    }
    return succeeded;
  }
}
