import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, it, vi } from "vitest";
import { eventStream } from "../http/sse.js";
import { Quotas } from "../limits/quotas.js";
import { Transfers } from "../limits/transfers.js";
import { onEitherDatabase } from "../testing/databases.js";
import { delta, openLog } from "../testing/log.js";
import { packTurn } from "./pack.js";
import { Readers } from "./readers.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const parse = (bytes) =>
  Array.from(
    Buffer.from(bytes)
      .toString()
      .matchAll(/^data: (.*)$/gm),
    ([, json]) => JSON.parse(json),
  );

onEitherDatabase("the log", ({ newDatabase }) => {
  it("merges neighbouring deltas of one part, and commits all threads together", async () => {
    const { store, log, key, newThread } = await openLog(newDatabase());
    const other = await newThread("two");
    const commits = vi.spyOn(store, "transaction");
    for (const [thread, part, text] of [
      [key, "p", "a"],
      [other, "p", "x"],
      [key, "p", "b"],
      [key, "q", "c"],
      [key, "p", "d"],
    ]) {
      log.append(thread, delta(part, text));
    }
    await log.settled(key);
    expect((await store.events.range(key, 0)).map((event) => [event.seq, event.delta.text])).toEqual([
      [1, "ab"],
      [2, "c"],
      [3, "d"],
    ]);
    expect(commits).toHaveBeenCalledTimes(1);
  });

  it("sends nothing while commits fail, and loses nothing once they work", async () => {
    const { store, log, readers, key } = await openLog(newDatabase());
    const reader = readers.follow(key, 0);
    const sent = vi.fn();
    const next = reader.next().then(sent);
    const failing = vi.spyOn(store, "transaction").mockRejectedValue(new Error("disk full"));
    log.append(key, { type: "error", error: "kept", stack: "at secret.js" });
    await expect(log.transact(key, async () => {})).rejects.toMatchObject({ status: 503 });
    expect([log.healthy, sent.mock.calls]).toEqual([false, []]);
    failing.mockRestore();
    await next;
    expect(parse(sent.mock.calls[0][0])).toEqual([{ type: "error", error: "kept", seq: 1 }]);
  });

  it("keeps an author waiting for as long as an outage lasts, so that the backlog stops growing", async () => {
    const { store, log, key } = await openLog(newDatabase());
    const failing = vi.spyOn(store, "transaction").mockRejectedValue(new Error("disk full"));
    await log.transact(key, async () => {}).catch(() => {});
    let [count, pause] = [0];
    for (; !pause; count++) pause = log.append(key, { type: "raw" });
    const resumed = vi.fn();
    pause.then(resumed);
    failing.mockClear();
    await vi.waitFor(() => expect(failing.mock.calls.length).toBeGreaterThan(2), 5000);
    expect(resumed).not.toHaveBeenCalled();
    failing.mockRestore();
    await pause;
    await log.settled(key);
    expect(await store.events.lastSeq(key)).toBe(count);
  });

  it("fails only the event or the step that cannot be stored, and stays healthy", async () => {
    const { store, log, logged, key, newThread } = await openLog(newDatabase());
    const others = [await newThread("two"), await newThread("three")];
    const author = { fence: 0, onRefused: vi.fn() };
    const raw = (data) => ({ type: "raw", data });
    log.append(others[0], raw("before"));
    for (const data of ["kept", 1n, "dropped"]) log.append(key, raw(data), author);
    const bad = log.transact(others[0], async (tx, emit) => {
      emit(raw("rolled back"));
      await tx.turns.create(others[0], "twice", "", {});
      await tx.turns.create(others[0], "twice", "", {});
    });
    const good = log.transact(others[1], async (_tx, emit) => emit(raw("once")));
    await expect(bad).rejects.toThrow(/unique/i);
    await good;
    log.append(key, raw("dropped too"), author);
    await log.settled(key);

    const dataOf = async (each) => (await store.events.range(each, 0)).map(({ seq, data }) => [seq, data]);
    expect(await Promise.all([key, ...others].map(dataOf))).toEqual([
      [[1, "kept"]],
      [[1, "before"]],
      [[1, "once"]],
    ]);
    expect([log.healthy, author.onRefused.mock.calls.length, logged.length]).toEqual([true, 1, 1]);
  });

  it("sends a large event in slices, and keeps one copy for all its readers", async () => {
    const { store, log, readers, key } = await openLog(newDatabase());
    const events = [{ type: "raw" }, { type: "raw", data: "語".repeat(1_000_000) }, { type: "raw" }];
    for (const event of events) log.append(key, event);
    await log.settled(key);
    const loads = vi.spyOn(store.events, "linesOfRow");
    const [one, two] = [readers.follow(key, 1, "ann"), readers.follow(key, 1, "ann")];
    const slices = [await one.next()];
    await two.next();
    while (one.isInsideFrame) slices.push(await one.next());
    expect(Math.max(...slices.map(({ length }) => length))).toBeLessThanOrEqual(64 * 1024);
    expect(parse(Buffer.concat(slices))).toMatchObject(events.slice(1));
    expect(loads).toHaveBeenCalledTimes(1);
    two.close();
  });

  it("cuts an event that nests too deep to serialise, and holds up no other thread", async () => {
    const { store, log, key } = await openLog(newDatabase());
    log.append(key, { type: "raw", data: JSON.parse("[".repeat(100_000) + "]".repeat(100_000)) });
    await log.settled(key);
    expect(JSON.stringify(await store.events.range(key, 0))).toContain("nested too deep");
  });

  it("holds little for a reader who stops while 100 MB flows, and then gives it everything", async () => {
    const { log, readers, key } = await openLog(newDatabase());
    const reader = readers.follow(key, 0);
    const first = reader.next();
    const memory = async () => {
      collectGarbage();
      await new Promise((resolve) => setTimeout(resolve, 50));
      return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
    };
    const before = await memory();
    for (let n = 0; n < 1000; n++) {
      log.append(key, { type: "raw", data: "x".repeat(100_000) });
      if (n % 10 === 9) await log.settled(key);
    }
    expect((await memory()) - before).toBeLessThan(15_000_000);

    const seqs = parse(await first).map(({ seq }) => seq);
    while (seqs.length < 1000) seqs.push(...parse(await reader.next()).map(({ seq }) => seq));
    expect(seqs).toEqual(Array.from({ length: 1000 }, (_, index) => index + 1));
  });

  it("leaves no listener and no timer behind 500 aborted streams", async () => {
    const { readers, key } = await openLog(newDatabase());
    const timers = () => process.getActiveResourcesInfo().filter((name) => name === "Timeout").length;
    const before = timers();
    const streams = Array.from({ length: 500 }, () => {
      const aborter = new AbortController();
      const request = new Request("http://localhost/", { signal: aborter.signal });
      return {
        aborter,
        request,
        reader: eventStream(request, "operator", new Quotas({}), () =>
          readers.follow(key, 0),
        ).body.getReader(),
      };
    });
    await Promise.all(streams.map(({ reader }) => reader.read()));
    expect(readers.followers.all()).toHaveLength(500);
    await Promise.all(
      streams.map(({ aborter, reader }, index) => (index % 2 ? aborter.abort() : reader.cancel())),
    );
    expect(readers.followers.all()).toEqual([]);
    expect(timers()).toBeLessThanOrEqual(before);
  });

  it("serves a cursor inside a run of deltas, and drops a finished part from it and leaves the other", async () => {
    const { log, readers, key } = await openLog(newDatabase());
    const snapshot = (id, state) => ({ type: "message.part", part: { id, type: "text", text: "", state } });
    const deltas = ["p", "pp", "p", "pp", "p"].map((id) => delta(id, '"partId":"p"\n'));
    for (const event of [snapshot("p", "streaming"), snapshot("pp", "streaming"), ...deltas])
      log.append(key, event);
    const seqsAfter = (cursor) =>
      log
        .settled(key)
        .then(async () => parse(await readers.follow(key, cursor).next()).map(({ seq }) => seq));
    expect(await seqsAfter(4)).toEqual([5, 6, 7]);
    log.append(key, snapshot("p", "done"));
    expect([await seqsAfter(0), await seqsAfter(6)]).toEqual([[1, 2, 4, 6, 8], [8]]);
    log.append(key, snapshot("pp", "done"));
    expect(await seqsAfter(0)).toEqual([1, 2, 8, 9]);
  });

  it("gives the same events from any cursor once overlapping turns are packed, by two at once", async () => {
    const { store, log, readers, key } = await openLog(newDatabase());
    for (let n = 1; n <= 60; n++) log.append(key, { type: "raw", data: `語\n\0${n} `.repeat(n * 12) });
    await log.settled(key);
    const events = await store.events.range(key, 0);
    const turns = [
      [1, 30],
      [1, 30],
      [2, 55],
      [2, 55],
      [3, 58],
    ];
    const pack = ([firstSeq, lastSeq]) => packTurn(store, log, { threadKey: key, firstSeq, lastSeq });
    await Promise.all(turns.map(pack));
    await pack([1, 58]);

    const rows = await store.events.rowsAfter(key, 0, 1e9, 1e9);
    expect(rows.filter((row) => !row.pack).map(({ seq }) => seq)).toEqual([59, 60]);
    expect(rows.length).toBeLessThan(15);
    for (let seq = 1; seq <= 60; seq++) {
      expect(await store.events.range(key, seq, seq + 2)).toEqual(events.slice(seq - 1, seq + 2));
      const reader = readers.follow(key, seq - 1);
      const read = [];
      while (read.at(-1)?.seq !== 60) read.push(...parse(await reader.next()));
      expect(read).toEqual(events.slice(seq - 1));
    }
  });

  it.each([
    ["small", 100],
    ["large", 1_000_000],
  ])("logs where a %s damaged row stops a reader, and serves what follows it", async (_, size) => {
    const { store, log, readers, logged, key } = await openLog(newDatabase());
    for (const data of ["a", "b", "c"]) log.append(key, { type: "raw", data });
    await log.settled(key);
    await store.events.replace(key, 1, 1, { seq: 2, size, bytes: Buffer.from([0xff]) });
    await expect(readers.follow(key, 1).next()).rejects.toThrow();
    expect(logged).toMatchObject([{ threadKey: key, after: 1, code: "Z_DATA_ERROR" }]);
    expect(parse(await readers.follow(key, 2).next())).toMatchObject([{ data: "c" }]);
  });

  it("leaves no pack behind a thread that is deleted meanwhile", async () => {
    const { store, log, key } = await openLog(newDatabase());
    log.append(key, { type: "raw" });
    await log.settled(key);
    const transact = log.transact.bind(log);
    vi.spyOn(log, "transact").mockImplementationOnce(async (...args) => {
      await store.threads.remove(key);
      return transact(...args);
    });
    await packTurn(store, log, { threadKey: key, firstSeq: 1, lastSeq: 1 });
    expect(await store.events.range(key, 0)).toEqual([]);
  });

  it("serves another replica's readers with one query, and lets them page through what is too much for it", async () => {
    const { store, log, key, newThread } = await openLog(newDatabase());
    const keys = [key, await newThread("two"), await newThread("three")];
    const elsewhere = new Readers(store.events, new Transfers(64_000_000), console);
    const pages = vi.spyOn(store.events, "page");
    const tails = vi.spyOn(store.events, "tails");
    const readers = [...keys, key].map((each) => elsewhere.follow(each, 0));
    async function round(...eventsOfEach) {
      const reading = readers.map((reader) => reader.next());
      await Promise.all(pages.mock.results.map(({ value }) => value));
      pages.mockClear();
      for (const [index, events] of eventsOfEach.entries())
        for (const event of events) log.append(keys[index], event);
      await log.settled(key);
      for (const each of keys) elsewhere.notify(each);
      return (await Promise.all(reading)).map((bytes) => parse(bytes).length);
    }
    const small = { type: "raw" };
    expect(await round([small], [small, delta("p", "a"), delta("q", "b")], [small])).toEqual([1, 3, 1, 1]);
    expect([tails.mock.calls.length, pages.mock.calls.length]).toEqual([1, 0]);
    const large = { type: "raw", data: "x".repeat(5000) };
    expect(await round([small], Array(100).fill(small), [small, large, small])).toEqual([1, 100, 3, 1]);
    expect(pages.mock.calls.map(([threadKey]) => threadKey)).toEqual(keys.slice(1));
  });

  it("drops what is appended under a fence that has moved", async () => {
    const { store, log, key } = await openLog(newDatabase());
    const [old, fresh] = [await store.threads.takeOver(key, "a"), await store.threads.takeOver(key, "b")];
    const onFenced = vi.fn();
    log.append(key, delta("p", "stale"), { fence: old, onFenced });
    log.append(key, delta("p", "NUL \0 and half a pair \ud800"), { fence: fresh, onFenced });
    await log.settled(key);
    expect(onFenced).toHaveBeenCalledTimes(1);
    expect(await store.events.range(key, 0)).toEqual([
      { ...delta("p", "NUL \0 and half a pair \ud800"), seq: 1 },
    ]);
  });

  it("does not make a commit twice when its answer is lost", async ({ skip }) => {
    const { store, log, key } = await openLog(newDatabase());
    skip(!store.shared, "SQLite has no connection to lose");
    const commit = store.transaction.bind(store);
    vi.spyOn(store, "transaction").mockImplementationOnce((work) =>
      commit(work).then(() => Promise.reject(new Error("Connection terminated"))),
    );
    log.append(key, delta("p", "once"));
    await log.settled(key);
    expect(await store.events.range(key, 0)).toHaveLength(1);
  });
});
