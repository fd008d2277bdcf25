import { isPassing } from "./errors.js";

/** Waits longer with each attempt, up to five seconds, and at random so that clients do not return together. */
export function backOff(attempt: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, Math.min(5000, 100 * 2 ** attempt) * (0.5 + Math.random() / 2));
    signal?.addEventListener("abort", done);
  });
}

const RETRIES = 4;

/** For a request that is safe to repeat. */
export async function retrying<T>(request: () => Promise<T>): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!isPassing(error) || attempt === RETRIES) throw error;
      await backOff(attempt);
    }
  }
}
