import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createClient, TurnwireError } from "./index.js";

const seen = (time) => (time ? { "turnwire-seen-at": String(time) } : {});
const stream = (time, ...events) =>
  new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""), { headers: seen(time) });
const refusal = (status, code) => Response.json({ error: { code, message: code } }, { status });
const snapshot = (time, seq) => Response.json({ transcript: { seq } }, { headers: seen(time) });

/** A client whose requests get these responses, in order. */
function answering(responses, options = {}) {
  const queries = [];
  const fetch = async (url) => queries.push(new URL(url).search) && responses.shift();
  const agent = createClient({ server: "http://server.invalid", fetch, ...options }).agent("a");
  return { queries, agent, thread: agent.thread("t") };
}

async function readUntilThrown(events) {
  const seqs = [];
  try {
    for await (const { seq } of events) seqs.push(seq);
  } catch (error) {
    return { seqs, error };
  }
  return { seqs };
}

describe("when getToken throws", () => {
  it.each([
    ["thread", new Error("Signed out")],
    ["agent", new TypeError("Failed to fetch")],
    ["thread", new TurnwireError(503, "unavailable", "The backend is down")],
    ["agent", new TurnwireError(429, "limit_exceeded", "Too many tokens")],
  ])("the %s's stream throws that error (%s), and a new stream asks again", async (kind, thrown) => {
    const getToken = vi.fn().mockRejectedValueOnce(thrown).mockResolvedValue("fresh");
    const source = answering(
      [stream(0, { seq: 1 }), refusal(401, "unauthorized"), stream(0, { seq: 2 }), refusal(404, "not_found")],
      { token: "expiring", getToken },
    )[kind];
    const first = await readUntilThrown(source.events());
    expect(first.error).toBe(thrown);
    expect([first.seqs, getToken.mock.calls.length]).toEqual([[1], 1]);
    expect(await readUntilThrown(source.events({ after: 1 }))).toMatchObject({ seqs: [2] });
  });

  it("requests that wait for it fail together, and none is retried", async () => {
    const getToken = vi.fn(() => {
      throw "Signed out";
    });
    const { agent, thread, queries } = answering([], { getToken });
    const results = await Promise.allSettled([thread.get(), thread.send("Hi"), agent.listThreads()]);
    expect(results.map(({ reason }) => reason.message)).toEqual(Array(3).fill("Signed out"));
    expect([getToken.mock.calls.length, queries]).toEqual([1, []]);
  });
});

it("ends a stream at its signal while getToken has not answered", async () => {
  const { thread } = answering([], { getToken: () => new Promise(() => {}) });
  expect(await readUntilThrown(thread.events({ signal: AbortSignal.timeout(10) }))).toEqual({ seqs: [] });
});

describe("a thread's stream", () => {
  it("reconnects with the latest time that it has seen, and throws when the history has changed", async () => {
    const { thread, queries } = answering([
      stream(500, { seq: 1, timestamp: 100 }),
      stream(400, { seq: 2, timestamp: 700 }, { seq: 3, timestamp: 600 }),
      stream(900),
      refusal(409, "conflict"),
    ]);
    expect(await readUntilThrown(thread.events())).toMatchObject({
      seqs: [1, 2, 3],
      error: { status: 409, code: "conflict" },
    });
    expect(queries).toEqual([
      "?after=0",
      "?after=1&seenAt=500",
      "?after=3&seenAt=700",
      "?after=3&seenAt=900",
    ]);
  });

  it("sends no time to a server that gives none", async () => {
    const { thread, queries } = answering([stream(0, { seq: 1, timestamp: 100 }), refusal(404, "not_found")]);
    await readUntilThrown(thread.events());
    expect(queries).toEqual(["?after=0", "?after=1"]);
  });

  it("takes its time from the snapshot or the stream that it continues, and from no other", async () => {
    const { thread, queries } = answering([
      snapshot(300, 7),
      refusal(403, "forbidden"),
      stream(400, { seq: 8, timestamp: 350 }),
      refusal(403, "forbidden"),
      refusal(409, "conflict"),
      refusal(403, "forbidden"),
    ]);
    await thread.get();
    for (const after of [9, 7, 8, 8]) await readUntilThrown(thread.events({ after }));
    expect(queries.slice(1)).toEqual([
      "?after=9",
      "?after=7&seenAt=300",
      "?after=8&seenAt=400",
      "?after=8&seenAt=400",
      "?after=8",
    ]);
  });
});

describe("the wait before a stream reconnects", () => {
  const heartbeat = ": heartbeat\n\n";
  const closesAfter = (ms) =>
    new ReadableStream({ start: (controller) => void setTimeout(() => controller.close(), ms) });

  /** The waits that follow ten connections with this body. */
  async function waitsAfter(body, lasts = 0) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const times = [];
    const fetch = async () =>
      times.push(Date.now()) > 10 ? refusal(404, "not_found") : new Response(body(times.length));
    const reading = readUntilThrown(answering([], { fetch }).thread.events());
    while (times.length <= 10) await vi.advanceTimersByTimeAsync(50);
    await reading;
    return times.slice(1).map((time, index) => time - times[index] - lasts);
  }

  it.each([
    ["ends at once", () => heartbeat],
    ["sends what is not JSON", () => `${heartbeat}data: {"seq\n\n`],
  ])("grows while each connection %s", async (_, body) => {
    expect((await waitsAfter(body)).at(-1)).toBeGreaterThanOrEqual(2500);
  });

  it.each([
    ["brings an event", (seq) => `data: {"seq":${seq}}\n\n`, 0],
    ["lasts a while", () => closesAfter(2000), 2000],
  ])("stays short while each connection %s", async (_, body, lasts) => {
    expect(Math.min(...(await waitsAfter(body, lasts)).slice(-3))).toBeLessThan(1000);
  });
});
