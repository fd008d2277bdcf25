import type { SilenceTimer } from "./silence-timer.js";

/** Permissions, questions and parked calls are one thing: the turn waits for the answer to an id. */
export class Waits {
  private readonly open = new Map<string, (answer: never) => void>();

  constructor(
    private readonly stopped: AbortSignal,
    private readonly silence: SilenceTimer,
  ) {}

  /** `record` runs at the moment of the answer, so that the first one wins. */
  wait<Answer>(id: string, whenStopped: Answer, record?: (answer: Answer) => void): Promise<Answer> {
    const answered = new Promise<Answer>((resolve) => {
      const settle = (answer: Answer): void => {
        this.open.delete(id);
        this.stopped.removeEventListener("abort", onStop);
        record?.(answer);
        resolve(answer);
      };
      const onStop = (): void => settle(whenStopped);
      this.open.set(id, settle);
      this.stopped.addEventListener("abort", onStop);
      if (this.stopped.aborted) onStop();
    });
    return this.silence.holdDuring(answered);
  }

  /** Ends the wait with this id. The caller has checked that the answer is of the kind that it takes. */
  settle(id: string, answer: unknown): boolean {
    const settle = this.open.get(id);
    settle?.(answer as never);
    return settle !== undefined;
  }
}
