import { setTimeout as sleep } from "node:timers/promises";
import { toolCalls } from "@turnwire/testkit";
import { expect, it } from "vitest";
import { KEY, startCenter, startService } from "../../../control-center/src/testing/rig.js";
import { collect, rig, runTurn } from "../testing/rig.js";

const tool = (name, method, more = {}) => ({
  name,
  service: "shop",
  description: name,
  request: { method, path: `/${name}` },
  ...more,
});
const interaction = { embedOrigin: "https://pay.example" };
const code = (source) => ["run_code", { code: source }];

/** A turn's prompt ends with the calls to make, one in each step. */
function script(request) {
  const steps = JSON.parse(Buffer.from(/#(\w+)$/.exec(request.prompt)?.[1] ?? "5b5d", "hex").toString());
  const step = steps[request.toolResults.length];
  return step ? { toolCalls: [toolCalls.named(request, ...step)] } : "Done.";
}

async function setUp({ key = "plain", answer = ({ url }) => ({ from: url }), more = [], ...settings } = {}) {
  const shop = await startService(answer);
  const center = await startCenter({
    "agents/shop.yaml": { prompt: "You sell tea.", pinned: ["stock", "reserve"] },
    "services/shop.yaml": {
      description: "A shop",
      baseUrl: shop.url,
      allowPrivate: true,
      forwardUserToken: true,
    },
    "tools/all.yaml": [
      tool("stock", "GET"),
      tool("reserve", "POST"),
      tool("weather", "GET"),
      tool("pay", "POST", { interaction }),
      ...more,
    ],
    "knowledge/returns.md": "# Returns\nWithin a fortnight.",
  });
  const server = await rig(script, ({ agents, home }) => ({
    agents: { [key]: { ...agents[key], controlCenter: { url: center.url, slug: "shop", ...settings } } },
    environment: { ...home.env, TURNWIRE_CONTROL_CENTER_KEY: KEY },
  }));
  const thread = await server.newThread(key);
  const prompt = (...steps) => `#${Buffer.from(JSON.stringify(steps)).toString("hex")}`;
  async function results(...steps) {
    const { events } = await runTurn(thread, prompt(...steps));
    return events
      .filter(({ part }) => part?.state?.time?.end)
      .map(({ part: { state } }) => state.output ?? `failed: ${state.error}`);
  }
  return { ...server, shop, center, thread, results, prompt };
}

it("resolves before the turn, and shows the person none of it", async () => {
  const { thread, sentWith } = await setUp();
  const { events } = await runTurn(thread, "What about returns?");
  for (const text of ["You sell tea.", "tools.stock(", "Within a fortnight."]) {
    expect(sentWith("returns?")).toContain(text);
    expect(JSON.stringify(events)).not.toContain(text);
  }
});

it("lets code call a tool once a search has found it, and in later turns, but never an interactive one", async () => {
  const { results } = await setUp();
  const weather = code("console.log('Sky:', 1); return tools.weather({ city: 'Porto' })");
  expect(
    await results(
      weather,
      ["search_tools", { query: "weather" }],
      weather,
      code("await tools.pay()"),
      ["search_knowledge", { query: "returns" }],
      ["search_services", { query: "shop" }],
    ),
  ).toEqual([
    expect.stringContaining("Find it with search_tools"),
    expect.stringContaining("tools.weather("),
    'Sky: 1\n{"from":"/weather?city=Porto"}',
    expect.stringContaining("pay is interactive"),
    expect.stringContaining("Within a fortnight."),
    expect.stringContaining("- shop: A shop"),
  ]);
  expect(await results(weather)).toEqual([expect.stringContaining("Porto")]);
});

it("declares an interactive tool that a search finds in mid-turn", async () => {
  const { thread, prompt } = await setUp({
    more: Array.from({ length: 20 }, (_, n) => tool(`sign${n}`, "POST", { interaction })),
  });
  const events = await collect(
    thread.run(prompt(["search_tools", { query: "pay" }], ["pay", {}])),
    ({ type }) => type === "tool.parked",
  );
  expect(events.at(-1).interactive).toMatchObject(interaction);
});

it("keeps a coding agent's process warm although each turn resolves to other tools", async () => {
  const { thread } = await setUp({ key: "claude" });
  await runTurn(thread, "The weather?");
  expect((await runTurn(thread, "Returns?")).events.map(({ type }) => type)).not.toContain("session.created");
});

it("gives each call a key of its own, retries only a read, and asks for the user's token at each use", async () => {
  const { results, shop, thread } = await setUp({
    answer: (_, response) => response.writeHead(503).end(),
    userToken: () => "users-token",
  });
  const [output] = await results(
    code(
      "const all = await Promise.allSettled([tools.stock(), tools.reserve(), tools.reserve(), ...[1, 2].map(() => tools.reserve({}, { idempotencyKey: 'mine' }))]); return all[0].reason.kind + all[0].reason.upstreamStatus",
    ),
  );
  expect(output).toBe("upstream_error503");
  const keys = (url) =>
    shop.requests.filter((request) => request.url === url).map(({ headers }) => headers["idempotency-key"]);
  expect([
    keys("/stock").length,
    new Set(keys("/stock")).size,
    keys("/reserve").length,
    new Set(keys("/reserve")).size,
  ]).toEqual([3, 1, 3, 3]);
  expect(shop.requests[0].headers).toMatchObject({
    authorization: "Bearer users-token",
    "turnwire-thread-id": thread.id,
  });
});

it("goes on when the Control Center is down, and says so to the person and the agent", async () => {
  const { thread, center, sentWith } = await setUp();
  center.stop();
  const { events, text } = await runTurn(thread, "Hello");
  expect(text).toBe("Done.");
  expect(events.filter(({ type }) => type === "error")).toMatchObject([
    { code: "control_center_unavailable", recoverable: true },
  ]);
  expect(sentWith("Hello")).toContain("Control Center is unavailable");
});

it("ends runaway code as a failed call, with the cause", async () => {
  const { results } = await setUp({
    runCode: { cpuMs: 1000, timeoutMs: 4000, calls: 3 },
    answer: ({ method }) => (method === "POST" ? sleep(20_000, {}, { ref: false }) : {}),
  });
  const cases = {
    "while (true) try { while (true); } catch {}": "cpuMs",
    "while (true) await null": "cpuMs",
    "new ArrayBuffer(1e9)": "memoryBytes",
    "const all = []; while (true) all.push(new Uint8Array(1e6))": "memoryBytes",
    "const f = () => f(); f()": "stack",
    "while (true) await tools.stock()": "more than 3 calls",
    "await tools.reserve()": "timeoutMs",
    "await new Promise(() => {})": "never happen",
    "return 'x'.repeat(2e6)": "larger than 1 MB",
    "this is no code": "SyntaxError",
    "throw [typeof process, typeof fetch, typeof require, tools.stock.constructor('return typeof process')()].join()":
      "undefined,undefined,undefined,undefined",
  };
  expect(await results(...Object.keys(cases).map(code))).toEqual(
    Object.values(cases).map((cause) => expect.stringMatching(`^failed: .*${cause}`)),
  );
});

it("streams other threads while code loops, and a cancel ends the loop", async () => {
  const { thread, newThread, prompt, shop } = await setUp({
    runCode: { cpuMs: 600_000, timeoutMs: 600_000 },
  });
  const { turnId } = await thread.send(prompt(code("tools.stock(); while (true);")));
  await expect.poll(() => shop.requests).toHaveLength(1);
  expect((await runTurn(await newThread("plain"), "Hello")).text).toBe("Done.");
  expect((await thread.get()).thread.status).toBe("running");
  await thread.cancel(turnId);
  expect((await thread.get()).transcript.turns).toMatchObject([{ stopReason: "cancelled" }]);
});
