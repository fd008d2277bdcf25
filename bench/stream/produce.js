import { setImmediate, setTimeout as sleep } from "node:timers/promises";

/** In microseconds, on a clock that all processes share. */
export const now = () => Number(process.hrtime.bigint() / 1000n);

export const BATCH = 100;

/** As an agent would: `count` deltas as fast as they go, or one each `everyMs`. Each is its own time, then `;`. */
export async function produce({ count, everyMs }, emit) {
  // Threads do not keep step.
  const start = performance.now() + Math.random() * (everyMs ?? 0);
  for (let n = 0; n < count; n++) {
    if (everyMs) await sleep(Math.max(0, start + n * everyMs - performance.now()));
    else if (n % BATCH === 0) await setImmediate();
    const pending = emit(`${now()};`, n);
    if (pending) await pending;
  }
}

/** The same size as one of ours. */
export const eventOf = (text, seq) => ({
  type: "message.part.delta",
  messageId: "msg_0123456789abcdef",
  outputIndex: 1,
  partIndex: seq % 2,
  partId: "prt_0123456789abcdef",
  delta: { type: "text-delta", text },
  timestamp: Date.now(),
  sessionId: "th_0123456789abcdef",
  turnId: "turn_0123456789ab",
  seq,
});
