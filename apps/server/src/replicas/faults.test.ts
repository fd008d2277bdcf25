import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@turnwire/client";
import fc from "fast-check";
import { expect, it } from "vitest";
import { words } from "../../../../packages/conformance/src/script.js";
import { onPostgres } from "../testing/databases.js";
import { startReplicas } from "../testing/replicas.js";
import { collect, endOf, expectValid, fold, serveProcess, TOKEN } from "../testing/rig.js";

const FAULTS = Number(process.env.TURNWIRE_TEST_FAULTS ?? 8);
const SEED = Number(process.env.TURNWIRE_TEST_SEED ?? 1);
const [THREADS, WORDS, LEASE_MS] = [4, 40, 1000];

onPostgres("three replicas under faults", (postgres) => {
  it(`lose and double nothing over ${FAULTS} of them, with seed ${SEED}`, {
    timeout: 90_000 + FAULTS * 6000,
  }, async () => {
    const { replicas, staged } = await startReplicas(3, {
      database: postgres.newDatabase(),
      leaseMs: LEASE_MS,
    });
    const connections = new Set();
    let requests = 0;
    const agent = createClient({
      server: "",
      token: TOKEN,
      fetch(path, init) {
        const dropper = new AbortController();
        if (path.includes("/events")) connections.add(dropper);
        init.signal?.addEventListener("abort", () => dropper.abort());
        return fetch(replicas[requests++ % 3].url + path, { ...init, signal: dropper.signal });
      },
    }).agent("scripted");

    let calm = false;
    async function converse(thread) {
      const readings = [[], []];
      const reading = readings.map((events) =>
        collect(thread.events(), (event) => events.push(event) && endOf("last")(event)),
      );
      const accepted = [];
      while (accepted.at(-1) !== "last") {
        const turnId = calm ? "last" : `turn${accepted.length}`;
        while (!(await thread.send(`count ${WORDS} 20`, { turnId }).catch(() => sleep(100))));
        accepted.push(turnId);
        // One runs while the next waits in the queue.
        const earlier = accepted.at(-2);
        while (earlier && !readings[0].some(endOf(earlier))) await sleep(100);
      }
      await Promise.all(reading);
      return { thread, readings, accepted };
    }
    const threads = await Promise.all(
      Array.from({ length: THREADS }, async () => agent.thread((await agent.createThread()).id)),
    );
    const conversations = threads.map(converse);

    const faults = {
      async kill(n) {
        await replicas[n].kill("SIGKILL");
        replicas[n] = await serveProcess(staged, replicas[n].port);
      },
      async freeze(n) {
        process.kill(replicas[n].pid, "SIGSTOP");
        await sleep(LEASE_MS * 1.6);
        process.kill(replicas[n].pid, "SIGCONT");
      },
      restartDatabase: () => postgres.stop().then(postgres.start),
      dropReaders() {
        for (const connection of connections) connection.abort();
        connections.clear();
      },
    };
    const round = fc.tuple(
      fc.shuffledSubarray(Object.keys(faults), { minLength: 4 }),
      fc.array(fc.tuple(fc.nat(2), fc.nat(900)), { minLength: 4, maxLength: 4 }),
    );
    const plan = fc
      .sample(fc.noBias(round), { seed: SEED, numRuns: Math.ceil(FAULTS / 4) })
      .flatMap(([kinds, details]) => kinds.map((kind, n) => [kind, ...details[n]]));
    for (const [kind, replica, pause] of plan.slice(0, FAULTS)) {
      await sleep(pause);
      await faults[kind](replica);
    }
    calm = true;

    const tally = { turns: 0, interrupted: 0 };
    for (const { thread, readings, accepted } of await Promise.all(conversations)) {
      const stored = await collect(thread.events(), endOf("last"));
      const transcript = fold(stored);
      for (const events of [stored, ...readings]) {
        // The rules include that each delta that was delivered is in its part's final text.
        expectValid(events);
        for (const wanted of ["turn.queued", "turn.started", "turn.ended"])
          expect(events.filter(({ type }) => type === wanted).map(({ turnId }) => turnId)).toEqual(accepted);
        expect(events.filter(({ seq }, n) => seq <= events[n - 1]?.seq)).toEqual([]);
        expect(fold(events)).toEqual(transcript);
      }
      for (const { messageIds, stopReason, error } of transcript.turns) {
        const text = transcript.messages.find(({ id }) => id === messageIds[1])?.parts[0]?.text ?? "";
        if (stopReason === "end_turn") expect(text).toBe(words(WORDS));
        else expect([error.code, words(WORDS).startsWith(text)]).toEqual(["interrupted", true]);
        tally.turns++;
        tally.interrupted += Number(stopReason !== "end_turn");
      }
    }
    console.log(`${FAULTS} faults: ${tally.turns} turns, of which ${tally.interrupted} were interrupted.`);
    expect(tally.turns).toBeGreaterThan(tally.interrupted);
  });
});
