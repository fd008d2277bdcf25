import { createParser } from "eventsource-parser";
import { backOff } from "./backoff.js";
import { isTransient } from "./errors.js";
import type { Transport } from "./transport.js";

export interface StreamOptions {
  /** Aborting this signal ends the stream without an error. */
  signal?: AbortSignal;
  /** Called each time that the stream opens or loses its connection. */
  onConnection?: (state: "open" | "reconnecting") => void;
}

/**
 * Three of the server's heartbeat intervals. A connection can die without an error, so silence counts as a
 * loss.
 */
const SILENCE_MS = 45_000;
/** A connection that ends sooner than this, with no event, counts as a failed attempt. */
const STEADY_MS = 1000;

/**
 * Reads server-sent events, and reconnects until it is aborted. `path` is called for each connection, so it
 * can include a cursor. `onHeaders` receives each connection's headers.
 */
export async function* readEvents<T>(
  transport: Transport,
  path: () => string,
  { signal, onConnection }: StreamOptions,
  onHeaders?: (headers: Headers) => void,
): AsyncGenerator<T, void> {
  for (let attempt = 0; !signal?.aborted; attempt++) {
    const connection = new AbortController();
    const hangUp = (): void => connection.abort();
    const unlessSilent = <R>(waiting: Promise<R>): Promise<R> => {
      const timer = setTimeout(hangUp, SILENCE_MS);
      return waiting.finally(() => clearTimeout(timer));
    };
    signal?.addEventListener("abort", hangUp);
    let openedAt = Number.POSITIVE_INFINITY;
    try {
      // `fetch` observes the signal, but the request may still be waiting for `getToken`.
      const hungUp = new Promise<never>((_, reject) => connection.signal.addEventListener("abort", reject));
      const { body, headers } = await unlessSilent(
        Promise.race([transport.request(path(), { signal: connection.signal }), hungUp]),
      );
      onHeaders?.(headers);
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      openedAt = Date.now();
      onConnection?.("open");
      const frames: string[] = [];
      const parser = createParser({ onEvent: ({ data }) => frames.push(data) });
      while (reader) {
        const { done, value } = await unlessSilent(reader.read());
        if (done) break;
        parser.feed(value);
        for (const data of frames.splice(0)) {
          if (!signal?.aborted) yield JSON.parse(data);
          attempt = 0;
        }
      }
    } catch (error) {
      if (!isTransient(error, 429)) throw error;
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
    if (signal?.aborted) return;
    if (Date.now() - openedAt >= STEADY_MS) attempt = 0;
    onConnection?.("reconnecting");
    await backOff(attempt, signal);
  }
}
