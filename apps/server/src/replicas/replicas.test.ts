import { execFileSync } from "node:child_process";
import { processesIn } from "@turnwire/testkit";
import { expect, it } from "vitest";
import { openStore } from "../store/store.js";
import { behindCenter, owner, park, payScript } from "../testing/checkout.js";
import { onPostgres } from "../testing/databases.js";
import { startReplicas } from "../testing/replicas.js";
import { answers, collect, endOf, expectValid, fold, runTurn } from "../testing/rig.js";

const until = async (thread, type) => (await collect(thread.events(), (event) => event.type === type)).at(-1);
const metric = async ({ url }, name) =>
  Number(
    new RegExp(`^${name} (.*)`, "m").exec(
      await (await fetch(`${url}/metrics`, { headers: { authorization: "Bearer operator-token" } })).text(),
    )[1],
  );

/** What is refused while `outage` lasts, and that all goes on afterwards. */
async function expectOutageSurvived(server, outage) {
  const health = () => expect.poll(async () => (await fetch(`${server.url}/health`)).status);
  const thread = await server.newThread("scripted");
  const seen = [];
  const reading = collect(thread.events(), (event) => seen.push(event) && endOf("one")(event));
  await thread.send("count 100 20", { turnId: "one" });
  await expect.poll(() => seen.some(({ type }) => type === "message.part.delta")).toBe(true);

  await outage(async () => {
    await health().toBe(503);
    const before = seen.length;
    expect(
      await server.http("POST", `/agents/scripted/threads/${thread.id}/turns`, {
        body: { input: "refused" },
      }),
    ).toMatchObject({ status: 503, error: { code: "unavailable" } });
    expect(seen).toHaveLength(before);
  });
  await health().toBe(200);
  const events = await reading;
  expectValid(events);
  expect([events.at(-1).stopReason, answers(fold(events))[0].match(/語/g).length]).toEqual(["end_turn", 100]);
  expect((await thread.get()).transcript).toEqual(fold(events));
}

it("on SQLite, holds a turn's events while its files cannot grow, and recovers by itself", async () => {
  const {
    replicas: [server],
  } = await startReplicas(1, {});
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:unlimited`]);
  await expectOutageSurvived(server, async (meanwhile) => {
    limit(1);
    await meanwhile();
    limit("unlimited");
  });
});

onPostgres("replicas", (postgres) => {
  // So long that only a wake-up can carry news within a test.
  const start = (count, more = {}, options?) =>
    startReplicas(count, { database: postgres.newDatabase(), leaseMs: 600_000, ...more }, options);

  it("run a turn on A, which is watched on B, and approved, cancelled or settled on C", async () => {
    const bank = owner();
    const { controlCenter, environment: env } = await behindCenter(bank);
    const {
      replicas: [a, b, c],
      through,
    } = await start(
      3,
      { interactive: { pollMs: 600_000 } },
      { script: payScript, agents: { plain: { controlCenter } }, env },
    );
    const listing = collect(b.client.agent("scripted").events(), ({ type }) => type === "thread:deleted");
    await expect.poll(() => metric(b, "turnwire_open_streams")).toBe(1);
    const thread = await a.newThread("scripted");
    const watching = collect(through(b, thread).events(), endOf("two"));
    await thread.send("ask");
    const { requestId } = await until(through(b, thread), "permission.requested");
    expect(await Promise.all([a, b, c].map((each) => metric(each, "turnwire_running_turns")))).toEqual([
      1, 0, 0,
    ]);
    await through(c, thread).respondPermission(requestId, { outcome: "selected", optionId: "allow_once" });
    await through(c, thread).send("hang", { turnId: "two" });
    await collect(
      through(c, thread).events(),
      ({ type, turnId }) => type === "turn.started" && turnId === "two",
    );
    await through(c, thread).cancel("two");
    const events = await watching;
    expectValid(events);
    expect([
      answers(fold(events))[0],
      events.at(-1).stopReason,
      await metric(c, "turnwire_running_turns"),
    ]).toEqual(["allow_once", "cancelled", 0]);
    await through(c, thread).delete();
    expect(new Set((await listing).map(({ type }) => type))).toEqual(
      new Set(["thread:created", "thread:updated", "thread:deleted"]),
    );

    const paying = await a.newThread("plain");
    const call = await park(paying, { open: false });
    const all = [a, b, c].map((each) => through(each, paying, "plain"));
    expect(
      new Set(
        (await Promise.all(all.map((each) => each.initiateTool(call.toolCallId)))).map(
          ({ embedUrl }) => embedUrl,
        ),
      ).size,
    ).toBe(1);
    bank.pay();
    await Promise.all(
      Array.from({ length: 20 }, (_, n) =>
        all[1 + (n % 2)].reportOutcome(call.toolCallId, { status: "completed" }),
      ),
    );
    expect(answers(fold(await collect(all[1].events(), endOf(call.turnId))))).toEqual(["Told: completed"]);
  });

  it("keep a coding agent with its replica, hand it over at SIGTERM, and end its process at deletion", async () => {
    const {
      replicas: [a, b, c],
      through,
      sentWith,
      home,
    } = await start(3);
    const thread = await a.newThread("claude");
    const created = async (replica, prompt) =>
      (await runTurn(through(replica, thread, "claude"), prompt)).events.find(
        ({ type }) => type === "session.created",
      );
    await created(a, "Remember teal");
    expect(await created(b, "Second")).toBeUndefined();
    await a.kill("SIGTERM");
    expect(await created(b, "Third")).toMatchObject({ resumed: true });
    expect(sentWith("Third")).toContain("Remember teal");
    await through(c, thread, "claude").delete();
    await expect.poll(() => processesIn(home)).toEqual([]);
  });

  it("carry out a cancel and an answer whose wake-ups were lost", async () => {
    const database = postgres.newDatabase();
    const {
      replicas: [server],
    } = await startReplicas(1, { database, leaseMs: 5000 });
    const [counting, asking] = [await server.newThread("scripted"), await server.newThread("scripted")];
    await Promise.all([counting.send("count 100000 50", { turnId: "long" }), asking.send("ask")]);
    await until(counting, "message.part.delta");
    const { requestId } = await until(asking, "permission.requested");

    const { store, close } = await openStore(database);
    const keyOf = async ({ id }) => (await store.threads.find(id)).key;
    await store.turns.update(await keyOf(counting), "long", { cancelling: true });
    await store.requests.resolve(await keyOf(asking), requestId, { outcome: "cancelled" });
    await close();
    expect((await until(counting, "turn.ended")).stopReason).toBe("cancelled");
    expect((await until(asking, "permission.resolved")).outcome).toEqual({ outcome: "cancelled" });
  });

  it("take over from an owner that is frozen past its lease, which can append nothing when it wakes", async () => {
    const {
      replicas: [a, b],
      through,
    } = await start(2, { leaseMs: 1500 });
    const thread = await a.newThread("scripted");
    await thread.send("count 100000 10", { turnId: "one" });
    await until(thread, "message.part.delta");
    process.kill(a.pid, "SIGSTOP");
    const { events: next } = await runTurn(through(b, thread), "count 1 0");
    process.kill(a.pid, "SIGCONT");
    await expect.poll(() => metric(a, "turnwire_running_turns")).toBe(0);
    const { transcript } = await thread.get();
    expect(transcript).toMatchObject({
      seq: next.at(-1).seq,
      turns: [{ error: { code: "interrupted" } }, { stopReason: "end_turn", resumed: false }],
    });
  });

  it("continue a parked turn whose owner was killed", async () => {
    const {
      replicas: [a, b],
      through,
    } = await start(2, { leaseMs: 1500 }, { script: payScript });
    const thread = await a.newThread("plain");
    const { toolCallId, turnId } = await park(thread, {
      open: false,
      clientTools: [{ name: "pay", description: "" }],
    });
    await a.kill("SIGKILL");
    const there = through(b, thread, "plain");
    await there.sendToolResult(toolCallId, { output: { status: "done" } });
    expect(answers(fold(await collect(there.events(), endOf(turnId))))).toEqual(["Told: done"]);
  });

  it("hold a turn's events while the database is down, and recover by themselves", async () => {
    await expectOutageSurvived((await start(1, { leaseMs: 2000 })).replicas[0], async (meanwhile) => {
      await postgres.stop();
      await meanwhile().finally(postgres.start);
    });
  });
});
