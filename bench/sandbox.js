// A new thread's first turn, which starts the agent's program: with the sandbox, and without it.
// The agent programs are the project's, in a temporary home, against the scripted model.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { createAgentHome, startScriptedModel } from "../packages/testkit/dist/index.js";
import { FILES, makeRepository } from "./large-repository.js";
import { median, report, timed } from "./measure.js";
import { serve } from "./serve.js";

const HARNESSES = ["claude-code", "codex-app-server"];
const WARM_UP = 2;

const model = await startScriptedModel(() => "Hello.");
const home = await createAgentHome(model);
const repository = join(home.path, "source");
await makeRepository(repository);

// During the pause, the last thread's processes end. With a workspace, the server also writes a spare checkout.
const PLACES = [
  {
    name: `A workspace of ${FILES.toLocaleString("en")} files`,
    config: { workspace: { repository } },
    rounds: 31,
    pauseMs: 2000,
  },
  { name: "An empty cwd", config: { cwd: home.cwd }, rounds: 101, pauseMs: 200 },
];

async function firstTurn(server, key, pauseMs) {
  const thread = await server.newThread(key);
  const ms = await timed(async () => {
    for await (const event of thread.run("Hi")) if (event.error) throw new Error(event.error.message);
  });
  await thread.delete();
  await sleep(pauseMs);
  // Otherwise the next turn's commits would wait for the disk to write this one's files.
  await promisify(execFile)("sync");
  return ms;
}

async function compare(harness, { name, config, rounds, pauseMs }) {
  const without = { harness, permissionMode: "allow-all", ...config };
  const server = await serve(home, { without, sandbox: { ...without, sandbox: true } });
  const times = [];
  const ways = ["without", "sandbox"];
  for (let round = 0; round < WARM_UP + Number(process.env.BENCH_ROUNDS ?? rounds); round++) {
    const ms = {};
    for (const way of ways.reverse()) ms[way] = await firstTurn(server, way, pauseMs);
    if (round >= WARM_UP) times.push(ms);
  }
  await server.close();
  const of = (figure) => median(times.map(figure));
  return {
    folder: name,
    harness,
    "without, ms": of((ms) => ms.without),
    "sandbox, ms": of((ms) => ms.sandbox),
    "ratio (target: 1.1)": of((ms) => ms.sandbox / ms.without).toFixed(3),
  };
}

const rows = [];
for (const place of PLACES) for (const harness of HARNESSES) rows.push(await compare(harness, place));
report("A cold first turn", rows);
await model.close();
await home.remove();
