import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { processesIn, toolCalls } from "@turnwire/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { calling, rig } from "../testing/rig.js";

const stalling = () => ({ text: "Half a sentence, and the rest", stallAfter: 1 });

describe.each(["claude-code", "codex-app-server"])("%s", (name) => {
  it("shows an edit's place and diff, both when it asks and when it is done", async () => {
    const { turn, home, answering } = await rig(
      name,
      calling((request, { cwd }) => toolCalls.write(request, join(cwd, "a.txt"), "one\n")),
    );
    const path = join(home.cwd, "a.txt");
    const attachments = [{ type: "diff", path, diff: `--- ${path}\n+++ ${path}\n@@ -0,0 +1,1 @@\n+one\n` }];
    const result = await turn("Write", { on: answering("allow_once") });
    expect(result.of("permission.requested")).toMatchObject([
      { title: "Write a.txt", toolCall: { attachments } },
    ]);
    expect(result.tools).toMatchObject([{ locations: [{ path }], state: { attachments } }]);
  });

  it("gives a command's exit code, and cuts its output at the cap", async () => {
    const script = calling((request) => toolCalls.run(request, "seq 1 500; exit 3"));
    const { turn } = await rig(name, script, { maxToolOutputBytes: 10 });
    const [{ state }] = (await turn("Run", { permissionMode: "allow-all" })).tools;
    expect(state).toMatchObject({
      output: "1\n2\n3\n4\n5\n\n[output cut: too long]",
      attachments: [{ exitCode: 3 }],
    });
  });

  it("asks only once after allow_always", async () => {
    const { turn, answering } = await rig(
      name,
      calling((request) => toolCalls.run(request, "node -e 1")),
    );
    expect((await turn("Run", { on: answering("allow_always") })).of("permission.requested")).toHaveLength(1);
    expect((await turn("Again", { on: answering("reject_once") })).of("permission.requested")).toHaveLength(
      0,
    );
  });

  it("still asks about an edit that leaves the workspace through a link, when edits are accepted", async () => {
    const { turn, home, answering } = await rig(
      name,
      calling((request, { cwd }) => toolCalls.write(request, join(cwd, "out/a.txt"), "x\n")),
    );
    symlinkSync(home.path, join(home.cwd, "out"));
    await turn("Write", { permissionMode: "accept-edits", on: answering("reject_once") });
    expect(existsSync(join(home.path, "a.txt"))).toBe(false);
  });

  it("sends the thinking level, and changes it between turns", async () => {
    const { turn, sentWith } = await rig(name, () => "Hi.");
    await turn("First", { thinkingLevel: "xhigh" });
    await turn("Second", { thinkingLevel: "off" });
    expect(sentWith("First")).toContain('"effort":"xhigh"');
    expect(sentWith("Second")).toMatch(/First.*"effort":"low"|"effort":"low".*First/);
  });

  it("hides the host's variables from a command, and passes on those in env", async () => {
    const { turn, home } = await rig(
      name,
      calling((request) => toolCalls.run(request, "env")),
    );
    home.env.TURNWIRE_TOKEN = "host-secret";
    const { tools } = await turn("Run", { permissionMode: "allow-all", env: { GREETING: "given" } });
    expect(tools[0].state.output).toContain("GREETING=given");
    expect(tools[0].state.output).not.toContain("host-secret");
  });

  it("ends a running command when its turn is cancelled", async () => {
    const { turn, runtime, home } = await rig(
      name,
      calling((request) => toolCalls.run(request, "sleep 601")),
    );
    const sleepers = () => processesIn(home).filter(({ command }) => command === "sleep 601");
    const cards = [];
    const running = turn("Run", {
      permissionMode: "allow-all",
      on: ({ part }) => part?.type === "tool" && cards.push(part),
    });
    await expect.poll(() => sleepers().length > 0 && cards.length > 0).toBe(true);
    await runtime.cancel("s1");
    expect(await running).toMatchObject({
      tools: [{ state: { status: "failed" } }],
      end: { stopReason: "cancelled" },
    });
    await expect.poll(sleepers, { timeout: 5000 }).toEqual([]);
  });

  it("takes a cwd that is relative to the host's", async () => {
    const { turn, home } = await rig(
      name,
      calling((request) => toolCalls.run(request, "pwd")),
    );
    const host = process.cwd();
    process.chdir(home.path);
    onTestFinished(() => process.chdir(host));
    const { tools } = await turn("Run", { cwd: "project", permissionMode: "allow-all" });
    expect(tools[0]?.state.output.trim()).toBe(home.cwd);
  });

  it("may edit in an additional directory unasked, when edits are accepted", async () => {
    const { turn, home, answering } = await rig(
      name,
      calling((request, { path }) => toolCalls.write(request, join(path, "more/a.txt"), "x\n")),
    );
    mkdirSync(join(home.path, "more"));
    await turn("Write", {
      permissionMode: "accept-edits",
      additionalDirectories: ["../more"],
      on: answering("reject_once"),
    });
    expect(existsSync(join(home.path, "more/a.txt"))).toBe(true);
  });

  it("cancels while it is starting", async () => {
    const { turn, runtime, home } = await rig(name, stalling);
    const running = turn("Hello");
    await expect.poll(() => processesIn(home).length, { interval: 5 }).toBeGreaterThan(0);
    await runtime.cancel("s1");
    expect((await running).end.stopReason).toBe("cancelled");
  });

  it("cancels a program that no longer responds, by force", async () => {
    const { turn, runtime, home } = await rig(name, stalling);
    const result = await turn("Hello", {
      async on({ delta }) {
        if (!delta) return;
        for (const { pid } of processesIn(home)) process.kill(pid, "SIGSTOP");
        await runtime.cancel("s1");
      },
    });
    expect(result.end.stopReason).toBe("cancelled");
    await expect.poll(() => processesIn(home)).toEqual([]);
  });

  it("times out on silence, but not on a long answer or a slow person", async () => {
    const { turn, answering } = await rig(name, (request) => {
      if (request.prompt === "Stall") return stalling();
      if (request.prompt === "Steady") return { text: "x".repeat(25), chunkSize: 1, delayMs: 100 };
      return request.prompt === "Ask" ? calling(() => toolCalls.run(request, "touch a"))(request) : "Warm.";
    });
    const silenceTimeoutMs = 2000;
    const slowly = async (event) => {
      if (event.type === "permission.requested") await new Promise((resolve) => setTimeout(resolve, 2300));
      answering("allow_once")(event);
    };
    await turn("Warm up");
    expect((await turn("Steady", { silenceTimeoutMs })).end.stopReason).toBe("end_turn");
    expect((await turn("Ask", { silenceTimeoutMs, on: slowly })).end.stopReason).toBe("end_turn");
    expect((await turn("Stall", { silenceTimeoutMs })).end.error.code).toBe("timeout");
  });

  it("resolves an open permission when the program crashes, and resumes with the next prompt", async () => {
    const r = await rig(name, (request) =>
      request.prompt === "Run" ? { toolCalls: [toolCalls.run(request, "touch a")] } : "Fine.",
    );
    await r.turn("Remember marmalade");
    const crashed = await r.turn("Run", {
      on({ type }) {
        if (type === "permission.requested")
          for (const { pid } of processesIn(r.home)) process.kill(pid, "SIGKILL");
      },
    });
    expect(crashed.of("permission.resolved")).toMatchObject([{ outcome: { outcome: "cancelled" } }]);
    expect(crashed.end.error.code).toBe("harness_crashed");
    expect((await r.turn("Again")).session.resumed).toBe(true);
    expect(r.sentWith("Again")).toContain("marmalade");
  });

  it("names a missing program, a missing folder and a mistake in the config", async () => {
    const { turn } = await rig(name, () => "Hi.");
    const errorOf = async (config) => (await turn("Hello", config)).end.error;
    expect(await errorOf({ command: ["/no/such/agent"] })).toMatchObject({
      code: "harness_not_found",
      message: expect.stringContaining("/no/such/agent"),
    });
    expect(await errorOf({ cwd: "/no/such/folder" })).toMatchObject({
      code: "invalid_config",
      message: expect.stringContaining("cwd"),
    });
    expect(await errorOf({ thinkingLevel: "deep" })).toMatchObject({
      code: "invalid_config",
      message: expect.stringContaining("thinkingLevel"),
    });
  });

  it("leaves no process and no session file when a session is deleted", async () => {
    const { turn, runtime, home, config } = await rig(
      name,
      calling((request) => toolCalls.run(request, "setsid sleep 600 >/dev/null 2>&1 &")),
    );
    const { session } = await turn("Run", { permissionMode: "allow-all" });
    const files = () =>
      execFileSync("find", [home.path, "-name", `*${session.nativeSessionId}*.jsonl`], { encoding: "utf8" });
    await expect.poll(files).not.toBe("");
    await runtime.deleteSession("s1", config);
    await expect.poll(() => processesIn(home)).toEqual([]);
    expect(files()).toBe("");
  });

  it("starts the program through the host's own spawn", async () => {
    const started = [];
    const own = ({ sessionId, command, args, cwd, env }) => {
      started.push(sessionId);
      return spawn(command, args, { cwd, env });
    };
    const { turn } = await rig(name, () => "Hi.", { spawn: own });
    expect((await turn("Hello")).text).toBe("Hi.");
    expect(started).toEqual(["s1"]);
  });
});

describe("claude-code", () => {
  it("stays read-only although the project's settings allow writing", async () => {
    const { turn, home } = await rig(
      "claude-code",
      calling((request, { cwd }) => toolCalls.write(request, join(cwd, "a.txt"), "x\n")),
    );
    mkdirSync(join(home.cwd, ".claude"));
    writeFileSync(
      join(home.cwd, ".claude/settings.json"),
      '{ "permissions": { "allow": ["Write", "Edit"] } }',
    );
    await turn("Write", { permissionMode: "read-only" });
    expect(existsSync(join(home.cwd, "a.txt"))).toBe(false);
  });

  it("takes an @path and a /command in a prompt as text", async () => {
    const { turn, home, sentWith } = await rig("claude-code", () => "Only text.");
    writeFileSync(join(home.path, "private.txt"), "kept-private");
    await turn(`Look at @${home.path}/private.txt`);
    expect(sentWith("Look at")).not.toContain("kept-private");
    expect((await turn("/clear")).text).toBe("Only text.");
  });

  it("gives the diff of the whole file after an edit", async () => {
    const { turn, home } = await rig("claude-code", ({ toolResults }, { cwd }) => {
      const file_path = join(cwd, "a.txt");
      const steps = [
        { name: "Read", input: { file_path } },
        { name: "Edit", input: { file_path, old_string: "two", new_string: "$&2" } },
      ];
      return toolResults.length < 2 ? { toolCalls: [steps[toolResults.length]] } : "Done.";
    });
    writeFileSync(join(home.cwd, "a.txt"), "one\ntwo\n");
    const { tools } = await turn("Edit", { permissionMode: "accept-edits" });
    expect(readFileSync(join(home.cwd, "a.txt"), "utf8")).toBe("one\n$&2\n");
    expect(tools[1].state.attachments[0].diff).toContain("@@ -1,2 +1,2 @@\n one\n-two\n+$&2\n");
  });

  it("counts a message once although Claude repeats its usage for each block", async () => {
    const { turn } = await rig("claude-code", () => ({
      reasoning: "Hm.",
      text: "Hi.",
      usage: { input: 100, output: 5 },
    }));
    expect((await turn("Hello")).end.tokens.input).toBe(100);
  });

  it("says that it is not signed in when there is no key", async () => {
    const { turn, runtime, home, config } = await rig("claude-code", () => "Hi.");
    expect(await runtime.diagnose(config)).toMatchObject({
      installed: true,
      signedIn: true,
      version: expect.stringMatching(/^\d/),
    });
    delete home.env.ANTHROPIC_API_KEY;
    expect(await runtime.diagnose(config)).toMatchObject({ installed: true, signedIn: false });
    expect((await turn("Hello")).end.error.code).toBe("auth_required");
  });
});
