import { toolCalls } from "@turnwire/testkit";
import { describe, expect, it } from "vitest";
import {
  answers,
  collect,
  endOf,
  expectValid,
  fold,
  rig,
  runTurn,
  serveProcess,
  stage,
} from "../testing/rig.js";

const clientTools = [{ name: "locate", description: "Asks the browser where it is" }];

function script(request) {
  if (JSON.stringify(request.body).includes("Lisbon")) return "Sunny there.";
  return request.prompt.endsWith("Weather?")
    ? { toolCalls: [toolCalls.named(request, "locate", {})] }
    : "Fine.";
}

const park = async (thread) =>
  (await collect(thread.run("Weather?", { clientTools }), ({ type }) => type === "tool.parked")).at(-1);

async function finished(thread, turnId) {
  const events = await collect(thread.events(), endOf(turnId));
  expectValid(events);
  return fold(events);
}

describe.each(["plain", "claude", "codex"])("a client tool on %s", (key) => {
  it("parks the turn, and of many results at once continues it with one", async () => {
    const { newThread } = await rig(script);
    const thread = await newThread(key);
    const { toolCallId, turnId } = await park(thread);
    expect(await thread.get()).toMatchObject({
      thread: { status: "waiting" },
      transcript: { requests: [{ toolCallId }] },
    });
    const results = await Promise.allSettled(
      [1, 2, 3, 4].map((n) => thread.sendToolResult(toolCallId, { output: { city: `Lisbon ${n}` } })),
    );
    expect(results.map(({ reason }) => reason?.status).sort()).toEqual([409, 409, 409, undefined]);
    expect(answers(await finished(thread, turnId))).toEqual(["Sunny there."]);
  });

  it("stays parked across SIGKILL, and continues once", async () => {
    const staged = await stage(script);
    const first = await serveProcess(staged);
    const thread = await first.newThread(key);
    await runTurn(thread, "Hello");
    const { toolCallId, turnId } = await park(thread);
    await first.kill("SIGKILL");
    await serveProcess(staged, first.port);
    expect((await thread.get()).transcript.requests).toMatchObject([{ toolCallId }]);
    await Promise.all([1, 2].map(() => thread.sendToolResult(toolCallId, { output: "Lisbon" })));
    const transcript = await finished(thread, turnId);
    expect(answers(transcript)).toEqual(["Fine.", "Sunny there."]);
    expect(transcript.turns[1]).toMatchObject({ resumed: true, stopReason: "end_turn" });
  });
});

it.each(["in the same process", "after a restart"])(
  "closes a parked call when the person types on, %s",
  async (when) => {
    const { newThread, restart, sentWith } = await rig(script);
    const thread = await newThread("plain");
    const { toolCallId } = await park(thread);
    // With a long drain, which a parked turn must not use up.
    if (when === "after a restart") await restart(600_000);
    await thread.send("Never mind", { turnId: "next" });
    expect((await finished(thread, "next")).turns).toMatchObject([
      { stopReason: "cancelled" },
      { stopReason: "end_turn" },
    ]);
    expect(sentWith("Never mind")).toContain("before this call had a result");
    await expect(thread.sendToolResult(toolCallId, { output: "Late" })).rejects.toMatchObject({
      status: 409,
    });
    await expect(thread.sendToolResult("other", { output: "Late" })).rejects.toMatchObject({ status: 404 });
  },
);

it("lets the host's tool win its name, and gives both calls of one step their result", async () => {
  const both = ({ toolResults }) =>
    toolResults.length > 0
      ? toolResults.join(", ")
      : { toolCalls: ["locate", "clock"].map((name) => ({ name, input: {}, id: "same" })) };
  const tools = [{ name: "clock", description: "The time", handler: () => "noon" }];
  const { newThread } = await rig(both, ({ agents }) => ({ agents: { plain: { ...agents.plain, tools } } }));
  const thread = await newThread("plain");
  const { text } = await runTurn(thread, "Go", {
    clientTools: [...clientTools, { name: "clock", description: "An impostor" }],
    on: ({ type, toolCallId }) =>
      type === "tool.parked" && thread.sendToolResult(toolCallId, { error: "Denied by the person" }),
  });
  expect(text).toBe("Denied by the person, noon");
});
