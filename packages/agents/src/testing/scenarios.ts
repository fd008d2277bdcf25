import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { processesIn, toolCalls } from "@turnwire/testkit";
import { createTranscript, verifyStream } from "@turnwire/wire";
import { expect, it } from "vitest";
import { serveShop } from "./mcp-shop.js";
import { calling, rig, summarise } from "./rig.js";
import { fixture, SUBJECTS } from "./subjects.js";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const note = (home) => join(home.cwd, "note.txt");
const writing = calling((request, home) => toolCalls.write(request, note(home), "hello\n"));
const has = (capability) => (capabilities) => capabilities[capability];
const offers = (mode) => (capabilities) => capabilities.permissionModes.includes(mode);

const GROWING_OUTPUT = JSON.stringify(
  ["one\n", "one\ntwo\n"].map((text) => ({
    update: {
      sessionUpdate: "tool_call_update",
      toolCallId: "1",
      content: [{ type: "content", content: { type: "text", text } }],
    },
  })),
);
const lookup = {
  name: "lookup",
  description: "Finds an order",
  inputSchema: { type: "object", properties: { id: { type: "number" } } },
};
const lookingUp = calling((request) => toolCalls.named(request, "lookup", { id: 7 }));

/** What every harness does alike. `needs` is the only reason for a harness to leave one out. */
const SCENARIOS = [
  {
    name: "answers with any text that JSON can carry",
    async run(name, { streaming }) {
      const text = 'Plain, 語, "quoted", \\ and a\u2028separator\ttab.';
      const { turn } = await rig(name, () => ({ text, chunkSize: 3 }));
      const result = await turn("Say it");
      expect(result.text).toBe(text);
      expect(result.end).toMatchObject({ stopReason: "end_turn" });
      expect(result.session).toMatchObject({ harness: name, resumed: undefined });
      const deltas = result.of("message.part.delta").map(({ delta }) => delta.text);
      expect(deltas.join("")).toBe(streaming ? text : "");
      expect(result.of("raw")).toEqual([]);
    },
  },
  {
    name: "keeps reasoning apart from the answer",
    needs: has("reasoning"),
    async run(name) {
      const { turn } = await rig(name, () => ({ reasoning: "Let me think.", text: "Forty-two." }));
      expect(await turn("Think")).toMatchObject({ reasoning: "Let me think.", text: "Forty-two." });
    },
  },
  {
    name: "runs a tool and shows one card for it",
    async run(name) {
      const { turn } = await rig(
        name,
        calling((request) => toolCalls.run(request, "echo from-the-tool")),
      );
      const result = await turn("Run it", { permissionMode: "allow-all" });
      expect(result.tools).toMatchObject([
        {
          kind: name === "model" ? "other" : "execute",
          state: { status: "completed", output: expect.stringContaining("from-the-tool") },
        },
      ]);
      expect(result.text).toContain("from-the-tool");
      expect(result.of("permission.requested")).toEqual([]);
    },
  },
  {
    name: "writes a file once it is allowed",
    needs: offers("ask"),
    async run(name) {
      const { turn, home, answering } = await rig(name, writing);
      const allow = answering("allow_once");
      const result = await turn("Write it", {
        on(event) {
          if (event.type === "permission.requested") expect(existsSync(note(home))).toBe(false);
          allow(event);
        },
      });
      expect(readFileSync(note(home), "utf8")).toBe("hello\n");
      expect(result.tools).toMatchObject([
        { kind: name === "model" ? "other" : "edit", state: { status: "completed" } },
      ]);
      expect(result.of("permission.requested")).toMatchObject([
        { toolCall: { toolCallId: result.tools[0].toolCallId } },
      ]);
    },
  },
  {
    name: "writes nothing when it is refused",
    needs: offers("ask"),
    async run(name) {
      const { turn, home, answering } = await rig(name, writing);
      const result = await turn("Write it", { on: answering("reject_once") });
      expect(existsSync(note(home))).toBe(false);
      expect(result.tools).toMatchObject([{ state: { status: "failed" } }]);
      expect(result.end.stopReason).toBe("end_turn");
    },
  },
  {
    name: "writes nothing, and asks nobody, when it is read-only",
    needs: offers("read-only"),
    async run(name) {
      const { turn, home } = await rig(name, writing);
      const result = await turn("Write it", { permissionMode: "read-only" });
      expect(existsSync(note(home))).toBe(false);
      expect(result.of("permission.requested")).toEqual([]);
      expect(result.text).toContain("Result:");
    },
  },
  {
    name: "edits unasked when edits are accepted",
    needs: offers("accept-edits"),
    async run(name) {
      const { turn, home, answering } = await rig(name, writing);
      // To a plain model nothing is known to be an edit, so its tools still ask.
      await turn("Write it", {
        permissionMode: "accept-edits",
        on: name === "model" ? answering("allow_once") : undefined,
      });
      expect(readFileSync(note(home), "utf8")).toBe("hello\n");
    },
  },
  {
    name: "asks the person a question and uses the answer",
    needs: has("questions"),
    async run(name) {
      const { turn, runtime } = await rig(
        name,
        calling((request) => toolCalls.ask(request, "Which colour?", ["Teal", "Ochre"])),
      );
      const result = await turn("Ask me", {
        on({ type, requestId, questions }) {
          if (type !== "question.requested") return;
          runtime.respondQuestion("s1", requestId, {
            outcome: "answered",
            answers: { [questions[0].id]: ["Ochre"] },
          });
        },
      });
      const [{ questions }] = result.of("question.requested");
      expect(questions).toMatchObject([
        { text: "Which colour?", options: [{ label: "Teal" }, { label: "Ochre" }] },
      ]);
      expect(result.text).toMatch(/Result:.*Ochre/s);
    },
  },
  {
    name: "calls a host tool on one card, with the tools of this turn",
    needs: has("hostTools"),
    async run(name) {
      const { turn } = await rig(name, (request) =>
        request.prompt.endsWith("Hello") ? "Hi." : lookingUp(request),
      );
      await turn("Hello");
      const seen = [];
      const handler = (input, { toolCallId }) => seen.push([input, toolCallId]) && { status: "shipped" };
      const result = await turn("Look it up", { tools: [{ ...lookup, handler }] });
      expect(result.tools).toMatchObject([
        { toolName: "lookup", state: { input: { id: 7 }, output: '{"status":"shipped"}' } },
      ]);
      expect(seen).toEqual([[{ id: 7 }, result.tools[0].toolCallId]]);
      expect(result.text).toContain("shipped");
    },
  },
  {
    name: "parks on a tool with no handler, and goes on with its result",
    needs: has("hostTools"),
    async run(name) {
      const { turn, runtime } = await rig(name, lookingUp);
      const result = await turn("Look it up", {
        tools: [lookup],
        on: ({ type, turnId, toolCallId }) =>
          type === "tool.parked" &&
          runtime.continueTurn({ sessionId: "s1", turnId, results: [{ toolCallId, output: "shipped" }] }),
      });
      expect(result.tools).toMatchObject([{ state: { output: "shipped" } }]);
      expect(result.text).toMatch(/^Result:.*shipped/s);
    },
  },
  {
    name: "continues a parked turn in a new runtime",
    needs: has("hostTools"),
    async run(name) {
      const r = await rig(name, (request) =>
        JSON.stringify(request.body).includes("in-transit") ? "On its way." : lookingUp(request),
      );
      const request = { sessionId: "s1", turnId: "t", config: { ...r.config, tools: [lookup] } };
      const events = [];
      const transcript = createTranscript();
      for await (const event of r.runtime.run({ ...request, input: "Look it up" })) {
        events.push(event);
        transcript.apply(event);
        if (event.type === "tool.parked") await r.restart();
      }
      request.config.resumeSessionId = summarise(events).session.nativeSessionId;
      const results = transcript.state.requests.map(({ toolCallId }) => ({
        toolCallId,
        output: "in-transit",
      }));
      for await (const event of r.runtime.continueTurn({
        ...request,
        results,
        history: transcript.snapshot(),
      }))
        events.push(event);
      expect(verifyStream(events)).toEqual([]);
      expect(summarise(events)).toMatchObject({
        text: "On its way.",
        tools: [{ state: { output: "in-transit" } }],
        end: { stopReason: "end_turn" },
      });
      expect(summarise(events).of("session.created")[1].resumed).toBe(true);
    },
  },
  {
    name: "calls an MCP server's tool, asking first where it can",
    needs: has("mcpServers"),
    async run(name, { permissionModes }) {
      const { turn, answering } = await rig(
        name,
        calling((request) => toolCalls.named(request, "price", { item: "tea" }, "shop")),
      );
      const mcpServers = {
        shop: { command: process.execPath, args: [fixture("mcp-server.js")], env: { PRICE: "3" } },
      };
      const asks = permissionModes.includes("ask");
      const result = await turn("Price it", {
        mcpServers,
        permissionMode: asks ? "ask" : "allow-all",
        on: answering("allow_once"),
      });
      expect(result.text).toContain("tea costs 3");
      expect(result.of("permission.requested").map(({ toolCall }) => toolCall.toolCallId)).toEqual(
        asks ? [result.tools[0].toolCallId] : [],
      );
    },
  },
  {
    name: "calls an MCP server over HTTP, with its headers",
    needs: has("mcpServers"),
    async run(name) {
      const { turn } = await rig(
        name,
        calling((request) => toolCalls.named(request, "price", { item: "tea" }, "shop")),
      );
      const mcpServers = { shop: { url: await serveShop(), headers: { "x-price": "4" } } };
      expect((await turn("Price it", { mcpServers, permissionMode: "allow-all" })).text).toContain(
        "tea costs 4",
      );
    },
  },
  {
    name: "leaves no descendant when it is closed while its MCP server is starting",
    needs: has("mcpServers"),
    async run(name) {
      const { turn, runtime, home } = await rig(name, () => ({ text: "Never finished", stallAfter: 1 }));
      const running = turn("Hello", {
        mcpServers: { slow: { command: process.execPath, args: [fixture("mcp-server.js"), "--hang"] } },
      });
      await expect
        .poll(() => processesIn(home).some(({ command }) => command.endsWith("mcp-server.js --hang")))
        .toBe(true);
      await runtime.closeSession("s1");
      expect((await running).end.stopReason).toBe("cancelled");
      await expect.poll(() => processesIn(home)).toEqual([]);
    },
  },
  {
    name: "cancels in mid-answer, and takes the next prompt",
    async run(name, { streaming }) {
      const { turn, runtime, model } = await rig(name, ({ prompt }) =>
        prompt.endsWith("Again")
          ? "Fine."
          : { text: "Half a sentence, and the rest", chunkSize: 15, stallAfter: 15 },
      );
      const running = turn("Go on", { on: (event) => void (event.delta && runtime.cancel("s1")) });
      if (!streaming) {
        await expect.poll(() => model.requests.length).toBe(1);
        await runtime.cancel("s1");
      }
      expect(await running).toMatchObject({
        text: streaming ? "Half a sentence" : "",
        end: { stopReason: "cancelled" },
      });
      expect((await turn("Again")).text).toBe("Fine.");
    },
  },
  {
    name: "resolves an open permission when it is cancelled",
    needs: offers("ask"),
    async run(name) {
      const { turn, runtime, home } = await rig(name, (request, home) =>
        request.prompt.endsWith("Again") ? "Fine." : writing(request, home),
      );
      const result = await turn("Write it", {
        on: ({ type }) => type === "permission.requested" && runtime.cancel("s1"),
      });
      expect(result.of("permission.resolved")).toMatchObject([{ outcome: { outcome: "cancelled" } }]);
      expect(result.end.stopReason).toBe("cancelled");
      expect((await turn("Again")).text).toBe("Fine.");
      expect(existsSync(note(home))).toBe(false);
    },
  },
  {
    name: "resumes after a restart, and reports the figures of that turn alone",
    needs: has("resume"),
    async run(name, { cost }) {
      const usage = { input: 200, cached: 800, output: 7 };
      const r = await rig(name, (request) =>
        request.toolResults.length < 2
          ? { text: "Looking.", toolCalls: [toolCalls.run(request, "echo hi")], usage }
          : { text: "The word is noted.", usage },
      );
      const first = await r.turn("Remember marmalade", { permissionMode: "allow-all" });
      await r.restart();
      const second = await r.turn("What was it?", {
        history: r.history(),
        permissionMode: "allow-all",
        resumeSessionId: first.session.nativeSessionId,
      });
      const third = await r.turn("And now?", { history: r.history(), permissionMode: "allow-all" });
      expect(second.session.resumed).toBe(true);
      expect(r.sentWith("What was it?")).toMatch(/Remember marmalade.*The word is noted/);
      for (const { end } of [first, second, third]) {
        expect(end.tokens).toMatchObject({ input: 600, output: 21, cache: { read: 2400, write: 0 } });
        // The ACP agent also pays for a title at some point, so there a turn's cost is only bounded.
        if (cost) expect(end.cost).toBeCloseTo(first.end.cost, 8);
        else if (end.cost !== undefined) expect(end.cost).toBeLessThan(first.end.cost * 1.5);
        if (cost) expect(end.cost).toBeGreaterThan(0);
      }
    },
  },
  {
    name: "starts afresh, and says so, when the id to resume is unknown",
    needs: has("resume"),
    async run(name) {
      const { turn } = await rig(name, () => "New here.");
      for (const resumeSessionId of [crypto.randomUUID(), "--not-an-id"]) {
        const result = await turn("Hello", { resumeSessionId, sessionId: resumeSessionId });
        expect(result).toMatchObject({ text: "New here.", session: { resumed: false } });
      }
    },
  },
  ...[
    [401, "auth_required"],
    [429, "rate_limited"],
    [400, "api_error"],
  ].map(([status, code]) => ({
    name: `ends with ${code} when the API answers ${status}`,
    async run(name) {
      const { turn } = await rig(name, ({ prompt }) =>
        prompt.endsWith("Again") ? "Fine." : { status, error: "Scripted trouble" },
      );
      const result = await turn("Hello");
      expect(result.end).toMatchObject({ stopReason: "error", error: { code } });
      // The ACP agent itself also says the error as its answer.
      if (name !== "acp") expect(result.text).toBe("");
      expect((await turn("Again")).text).toBe("Fine.");
    },
  })),
  {
    name: "gives up on a bad key at once, however often the program would retry",
    async run(name) {
      const { turn, model, home } = await rig(name, () => ({ status: 401, error: "invalid key" }));
      delete home.env.CLAUDE_CODE_MAX_RETRIES;
      const config = join(home.env.CODEX_HOME, "config.toml");
      writeFileSync(config, readFileSync(config, "utf8").replace(/^\w+_max_retries.*$/gm, ""));
      expect((await turn("Hello")).end.error.code).toBe("auth_required");
      expect(model.requests.length).toBeLessThanOrEqual(5);
    },
  },
  {
    name: "shows the model an image",
    needs: has("images"),
    async run(name) {
      const { turn, sentWith } = await rig(name, () => "A pixel.");
      const result = await turn([
        { type: "text", text: "Describe" },
        { type: "image", mediaType: "image/png", data: PIXEL },
      ]);
      expect(result.text).toBe("A pixel.");
      expect(sentWith("Describe")).toContain(PIXEL.slice(0, 20));
    },
  },
  {
    name: "shows the model a file, and the system prompt",
    needs: has("files"),
    async run(name) {
      const { turn, sentWith } = await rig(name, () => "Read.");
      const file = { type: "file", mediaType: "text/csv", filename: "a.csv", data: btoa("fruit,quince") };
      await turn([{ type: "text", text: "Summarise" }, file], {
        systemPrompt: "Speak like a lighthouse keeper.",
      });
      expect(sentWith("Summarise")).toContain("fruit,quince");
      expect(sentWith("Summarise")).toContain("lighthouse keeper");
    },
  },
  {
    name: "keeps a background sub-agent's output inside the turn, under its call",
    needs: has("subAgents"),
    async run(name) {
      const { turn } = await rig(name, (request) => {
        if (request.prompt === "Count the stars") return { text: "Many stars.", delayMs: 100 };
        return request.toolResults.length > 0
          ? "Delegated."
          : { toolCalls: [toolCalls.delegate(request, "Count the stars")] };
      });
      const result = await turn("Delegate");
      expect(result.tools).toMatchObject([{ state: { status: "completed" } }]);
      expect(result.parts.filter((part) => part.parentToolUseId)).toMatchObject([
        { text: "Many stars.", parentToolUseId: result.tools[0].toolCallId },
      ]);
      expect(result.end.tokens).toMatchObject({ input: 30, output: 15 });
    },
  },
  {
    name: "streams a command's output while it runs",
    needs: has("liveToolOutput"),
    async run(name) {
      const { turn } = await rig(
        name,
        calling((request) => toolCalls.run(request, "sleep 0.5; echo one; sleep 0.5; echo two")),
      );
      // The real ACP agent holds a command's output until its end, so there a scripted one streams.
      const { events } = await (name === "acp"
        ? turn(GROWING_OUTPUT, { command: [process.execPath, fixture("acp-agent.js")] })
        : turn("Run it", { permissionMode: "allow-all" }));
      const live = events.map(({ delta, part }) =>
        delta?.toolCallId ? delta.text : part?.state?.status === "in_progress" && part.state.output,
      );
      expect(live.filter(Boolean)[0]).toBe("one\n");
    },
  },
  {
    name: "reports how full the context is",
    needs: has("contextUsage"),
    async run(name) {
      const { turn } = await rig(name, () => ({
        text: "Hi.",
        usage: { input: 200, cached: 800, output: 7 },
      }));
      expect((await turn("Hello")).of("session.usage").at(-1)).toMatchObject({
        used: 1007,
        size: expect.any(Number),
      });
    },
  },
  {
    name: "marks a compaction",
    needs: has("compaction"),
    async run(name) {
      const { turn } = await rig(name, () => "Some words.");
      await turn("Hello");
      await turn("Hello again");
      const result = await turn("/compact");
      expect(result.of("session.compacted")).toHaveLength(1);
      expect(result.end.stopReason).toBe("end_turn");
    },
  },
  {
    name: "stops at maxTurns",
    needs: has("maxTurns"),
    async run(name) {
      const { turn } = await rig(name, (request) => ({ toolCalls: [toolCalls.run(request, "echo again")] }));
      expect((await turn("Loop", { maxTurns: 2, permissionMode: "allow-all" })).end.stopReason).toBe(
        "max_turn_requests",
      );
    },
  },
  {
    name: "passes on the vendor's own messages when asked",
    async run(name) {
      const { turn } = await rig(name, () => "Verbatim.");
      expect(JSON.stringify((await turn("Hello", { includeRaw: true })).of("raw"))).toContain("Verbatim.");
    },
  },
];

/** Each harness calls this from a file of its own, so that the workers can share them. */
export function testScenarios(name) {
  const { capabilities } = SUBJECTS[name].harness;
  for (const scenario of SCENARIOS.filter(({ needs }) => needs?.(capabilities) ?? true)) {
    it(scenario.name, () => scenario.run(name, capabilities));
  }
}
