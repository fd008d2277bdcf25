// From a prompt to the first text on a warm agent: through the server, and with the vendor's own interface.
// The agent programs are the project's, in a temporary home, against the scripted model.

import { spawn } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { query } from "@anthropic-ai/claude-agent-sdk";

import { createClient } from "../packages/client/dist/index.js";
import { createAgentHome, startScriptedModel } from "../packages/testkit/dist/index.js";
import { median, report, syncedCommits } from "./measure.js";

const model = await startScriptedModel(() => "Hello.");
const home = await createAgentHome(model);
const { cwd, env } = home;

// Each gives a `send`, and says "text" and "end" on the emitter.
const DIRECT = {
  "claude-code"(said) {
    const prompts = new EventEmitter();
    const waiting = on(prompts, "prompt");
    async function* prompt() {
      for await (const [content] of waiting)
        yield { type: "user", message: { role: "user", content }, parent_tool_use_id: null };
    }
    const session = query({
      prompt: prompt(),
      options: {
        cwd,
        env,
        includePartialMessages: true,
        systemPrompt: { type: "preset", preset: "claude_code" },
      },
    });
    void (async () => {
      for await (const { type, event } of session)
        said.emit(type === "result" ? "end" : event?.delta?.type === "text_delta" ? "text" : "other");
    })();
    return { send: (text) => prompts.emit("prompt", text), close: () => session.close() };
  },

  // Codex's SDK starts a process for each turn, so it is never warm. Its app server is the faster baseline.
  async "codex-app-server"(said) {
    const child = spawn(
      process.execPath,
      [createRequire(import.meta.url).resolve("@openai/codex/bin/codex.js"), "app-server"],
      { cwd, env, stdio: ["pipe", "pipe", "ignore"] },
    );
    createInterface(child.stdout).on("line", (line) => {
      const { method, id, result } = JSON.parse(line);
      said.emit(
        { "item/agentMessage/delta": "text", "turn/completed": "end" }[method] ?? `answer to ${id}`,
        result,
      );
    });
    const request = async (method, params) =>
      child.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`) &&
      (await once(said, `answer to ${method}`))[0];
    await request("initialize", { clientInfo: { name: "bench", version: "0" } });
    const { thread } = await request("thread/start", { cwd });
    return {
      send: (text) => request("turn/start", { threadId: thread.id, input: [{ type: "text", text }] }),
      close: () => child.stdin.end(),
    };
  },
};

const agents = Object.fromEntries(Object.keys(DIRECT).map((harness) => [harness, { harness, cwd }]));
// In a process of its own, so that its commits do not hold up the scripted model.
writeFileSync(join(home.path, "turnwire.json"), JSON.stringify({ agents }));
const bin = fileURLToPath(new URL("../apps/server/bin/turnwire.js", import.meta.url));
const server = spawn(process.execPath, [bin, "serve", "--config", "turnwire.json", "--port", "0"], {
  cwd: home.path,
  env: { ...env, TURNWIRE_TOKEN: "bench" },
  stdio: ["ignore", "pipe", "ignore"],
});
let url;
for await (const line of createInterface(server.stdout)) {
  url = /^http[^#]+/.exec(line)?.[0];
  if (url) break;
}

async function throughServer(said, harness) {
  const agent = createClient({ server: url, token: "bench" }).agent(harness);
  const thread = agent.thread((await agent.createThread()).id);
  const closer = new AbortController();
  void (async () => {
    for await (const { type, outputIndex, delta, part } of thread.events({ signal: closer.signal }))
      said.emit(type === "turn.ended" ? "end" : outputIndex > 0 && (delta ?? part)?.text ? "text" : "other");
  })();
  return { send: (text) => thread.send(text), close: () => closer.abort() };
}

const commit = median(await syncedCommits());
const rows = [];
for (const [harness, direct] of Object.entries(DIRECT)) {
  const ways = [];
  for (const start of [direct, throughServer]) {
    const said = new EventEmitter();
    ways.push({ said, times: [], ...(await start(said, harness)) });
  }
  for (let round = 0; round < 36; round++) {
    for (const { said, send, times } of ways) {
      const start = performance.now();
      const [ms] = await Promise.all([
        once(said, "text").then(() => performance.now() - start),
        once(said, "end"),
        send("Hi"),
      ]);
      if (round >= 5) times.push(ms);
      await sleep(50);
    }
  }
  for (const { close } of ways) close();
  const [alone, ours] = ways.map(({ times }) => median(times));
  rows.push({
    harness,
    "directly, ms": alone,
    "through the server, ms": ours,
    "target, ms": alone * 1.25 + 3 * commit,
  });
}
report("Prompt to first text", rows);
server.kill();
await once(server, "exit");
await model.close();
await home.remove();
