import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolCalls } from "@turnwire/testkit";
import { expect } from "vitest";
import { rig } from "../rig.js";

import { has } from "./needs.js";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

/** Answers, stopping, resuming, failures and files. */
export const CONVERSATION = [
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
    name: "marks a compaction, also when the host has a briefing",
    needs: has("compaction"),
    async run(name) {
      const { turn } = await rig(name, () => "Some words.");
      await turn("Hello");
      await turn("Hello again");
      const result = await turn("/compact", { briefing: "Mail help@shop.example." });
      expect(result.of("session.compacted")).toHaveLength(1);
      expect(result.end.stopReason).toBe("end_turn");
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
