// Streams a 200 KB answer into the widget below 1,000 earlier messages, while someone types.
// It exits with 1 when a delta at the end costs more than twice one at the start.
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@turnwire/client";
import { createServer, listen } from "@turnwire/server";
import { createAgentHome, startScriptedModel } from "@turnwire/testkit";
import { launchBrowser, startHost } from "../src/testing/browser.js";

const SECTION = `## A section

Some **bold** words, a [link](https://example.com) and \`code\`, in a paragraph that is about as long as most are.

- One point
- Another point

\`\`\`js
const answer = compute(6, 7);
\`\`\`

| Name | Value |
| --- | --- |
| first | 1 |

`;
const BYTES = 200_000;
const DELTA_BYTES = 100;
/** Slower than a frame, so that each delta is drawn by itself at the start and at the end alike. */
const DELTA_MS = 25;
const WINDOW = BYTES / 10;
const ANSWER = SECTION.repeat(Math.ceil(BYTES / SECTION.length));

const model = await startScriptedModel(({ prompt }) => {
  if (prompt === "Warm up")
    return { text: ANSWER.slice(0, WINDOW), chunkSize: DELTA_BYTES, delayMs: DELTA_MS };
  return prompt === "Long"
    ? { text: ANSWER, chunkSize: DELTA_BYTES, delayMs: DELTA_MS }
    : `An earlier answer, with **some** Markdown.`;
});
const home = await createAgentHome(model);
const host = await startHost(async () => server.token);
const provider = { type: "openai-compatible", baseUrl: `${model.url}/v1` };
const agents = { plain: { harness: "model", model: "scripted", provider, contextWindow: 1_000_000 } };
const server = await createServer({
  agents,
  dataDir: join(home.path, "data"),
  corsOrigins: [host.url],
  logger: { error: console.error },
});
const { url, close } = await listen(server, { port: 0 });
const agent = createClient({ server: url, token: server.token }).agent("plain");
const thread = agent.thread((await agent.createThread()).id);
for (let n = 0; n < 500; n++) for await (const _event of thread.run(`Prompt ${n}`));

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1100, height: 720 } });
Object.assign(host, { server: url, attributes: `agent="plain" thread="${thread.id}"` });
await page.goto(host.url);
await page.locator(".message").first().waitFor();
while ((await page.locator(".message").count()) < 1000) {
  await page.locator(".earlier").evaluateAll(([button]) => button?.click());
  await sleep(50);
}
await page.evaluate(() => {
  window.seen = { bytes: 0, deltas: 0, keys: [] };
  document.addEventListener("turnwire-event", ({ detail }) => {
    told.length = 0;
    if (detail.type === "turn.started") Object.assign(seen, { bytes: 0, deltas: 0 });
    if (detail.delta)
      Object.assign(seen, { bytes: seen.bytes + detail.delta.text.length, deltas: seen.deltas + 1 });
  });
  // From the key's press to the end of the frame that shows it.
  document.addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => seen.keys.push(performance.now() - timeStamp))),
  );
});
const field = await page.getByRole("textbox").elementHandle();
await field.focus();

const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
async function reach(bytes) {
  while ((await page.evaluate(() => seen.bytes)) < bytes) await sleep(100);
  const { metrics } = await devtools.send("Performance.getMetrics");
  return {
    ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
    deltas: await page.evaluate(() => seen.deltas),
  };
}
async function measure(from) {
  const [before, after] = [await reach(from), await reach(from + WINDOW)];
  const perDelta = (name) => ((after[name] - before[name]) * 1000) / (after.deltas - before.deltas);
  return { script: perDelta("ScriptDuration"), all: perDelta("TaskDuration") };
}

// Without a warm-up the start would pay for compiling, and flatter the ratio.
for await (const _event of thread.run("Warm up"));
await page.evaluate(() => Object.assign(seen, { bytes: 0 }));
await thread.send("Long");
const start = await measure(1);
await reach(BYTES * 0.7);
await page.keyboard.type("The quick brown fox jumps over the lazy dog, twice or thrice.", { delay: 80 });
const end = await measure(BYTES - WINDOW - 1000);
const keys = (await page.evaluate(() => seen.keys)).sort((a, b) => a - b);

const ratio = end.script / start.script;
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
console.log(
  `script per delta: ${start.script.toFixed(2)} ms in the first tenth, ${end.script.toFixed(2)} ms in the last (${ratio.toFixed(2)}×)`,
);
console.log(
  `main thread per delta, with layout and paint: ${start.all.toFixed(2)} ms, ${end.all.toFixed(2)} ms`,
);
console.log(
  `key to frame, past 140 KB: median ${keys[keys.length >> 1].toFixed(0)} ms, worst ${keys.at(-1).toFixed(0)} ms`,
);
await browser.close();
await close({ drainMs: 0 });
await Promise.all([host.close(), model.close(), home.remove()]);
process.exitCode = ratio > 2 ? 1 : 0;
