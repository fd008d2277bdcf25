import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { processesIn, toolCalls } from "@turnwire/testkit";
import { createTranscript, verifyStream } from "@turnwire/wire";
import { expect } from "vitest";
import { serveShop } from "../mcp-shop.js";
import { calling, rig, summarise } from "../rig.js";
import { fixture } from "../subjects.js";

import { has, offers } from "./needs.js";

const note = (home) => join(home.cwd, "note.txt");
const writing = calling((request, home) => toolCalls.write(request, note(home), "hello\n"));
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

/** Tool calls, permissions, questions and sub-agents. */
export const TOOLS = [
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
    name: "stops at maxTurns",
    needs: has("maxTurns"),
    async run(name) {
      const { turn } = await rig(name, (request) => ({ toolCalls: [toolCalls.run(request, "echo again")] }));
      expect((await turn("Loop", { maxTurns: 2, permissionMode: "allow-all" })).end.stopReason).toBe(
        "max_turn_requests",
      );
    },
  },
];
