// What a workspace costs on a repository of 20,000 files, beside git's own commands. The two sides take turns.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";

import { createServer, listen } from "../apps/server/dist/index.js";
import { defineHarness } from "../packages/agents/dist/harness/index.js";
import { createClient } from "../packages/client/dist/index.js";
import { env, FILES, git, makeRepository, pathOf } from "./large-repository.js";
import { inScratch, median, report, timed } from "./measure.js";

const ROUNDS = { checkpoint: 21, checkout: 7 };

const changeOneLine = (folder, round) => appendFileSync(join(folder, pathOf(round * 911)), `// ${round}\n`);

/** An agent that takes no time. It changes one line, and notes when it ran. */
let ranAt = 0;
const editor = defineHarness({
  specVersion: 1,
  name: "editor",
  capabilities: { permissionModes: ["ask"] },
  open: ({ settings }) => ({
    async run({ prompt }) {
      changeOneLine(settings.cwd, Number(prompt.at(-1).text));
      ranAt = performance.now();
      return { stopReason: "end_turn" };
    },
  }),
});

await inScratch(async (scratch) => {
  const repository = join(scratch, "source");
  await makeRepository(repository);
  const server = await createServer({
    dataDir: join(scratch, "data"),
    harnesses: [editor],
    agents: { coder: { harness: "editor", workspace: { repository } } },
    environment: env,
    logger: { error: console.error },
  });
  const { url, close } = await listen(server, { port: 0 });
  const agent = createClient({ server: url, token: server.token }).agent("coder");
  const newThread = async () => agent.thread((await agent.createThread()).id);

  /** From the prompt to the agent's start, and from the agent's end to `turn.ended` at a reader. */
  async function turn(thread, round) {
    const start = performance.now();
    for await (const { type, changes } of thread.run(String(round))) {
      if (type !== "turn.ended") continue;
      if (changes?.length !== 1) throw new Error("The turn should have changed one file.");
      return { ready: ranAt - start, checkpoint: performance.now() - ranAt };
    }
  }

  const thread = await newThread();
  const first = await turn(thread, 0);
  const addAll = (clone, round) => {
    changeOneLine(clone, round);
    return timed(() => git(clone, "add", "-A").then(() => git(clone, "write-tree")));
  };
  const [further, clones, firstAdds] = [[], [], []];
  for (let round = 0; round < ROUNDS.checkout; round++) {
    // Meanwhile the server writes the spare checkout, which must not slow git down.
    await sleep(4000);
    clones.push(await timed(() => git(scratch, "clone", "-q", repository, `clone-${round}`)));
    firstAdds.push(await addAll(join(scratch, `clone-${round}`), 0));
    further.push(await turn(await newThread(), 0));
  }

  const backToBack = [];
  for (let round = 0; round < ROUNDS.checkout; round++)
    backToBack.push((await turn(await newThread(), 0)).ready);
  await sleep(4000);

  const [checkpoints, adds] = [[], []];
  for (let round = 1; round <= ROUNDS.checkpoint; round++) {
    checkpoints.push((await turn(thread, round)).checkpoint);
    await sleep(100);
    adds.push(await addAll(join(scratch, "clone-0"), round));
    await sleep(100);
  }
  await close();

  const database = new Database(join(scratch, "data", "turnwire.db"));
  const sizes =
    "select max(size + length(cursor)) as bytes from checkpoints where kind = 'files' and turn_id is not null";
  const row = (measure, ours, baseline, theirs, target) => ({
    measure,
    "ours, ms": median(ours),
    baseline,
    "its ms": median(theirs),
    ratio: median(ours) / median(theirs),
    target,
  });
  report(`A workspace of ${FILES.toLocaleString("en")} files`, [
    row("A checkpoint after a one-line change", checkpoints, "git add -A, git write-tree", adds, "At most 2"),
    row(
      "The same, in a new folder",
      further.map((each) => each.checkpoint),
      "The same, in a new clone",
      firstAdds,
      "At most 2",
    ),
    row(
      "A further thread's folder",
      further.map((each) => each.ready),
      "git clone",
      clones,
      "Under 1",
    ),
    row("The same, with no pause between threads", backToBack, "git clone", clones, ""),
    row("The first thread's folder", [first.ready], "git clone", clones, ""),
  ]);
  console.log(
    `\nThe largest checkpoint of a turn holds ${database.prepare(sizes).get().bytes} bytes (target: under 20 KB).`,
  );
});
