/** A valid turn with reasoning, an approved tool call, a sub-agent and text after the call. */
export function sampleTurn(turnId = "t1", firstSeq = 1) {
  const id = (name) => `${turnId}-${name}`;
  const at = (message, partIndex) => ({ messageId: id(message), outputIndex: 0, partIndex });
  const part = (message, index, name, fields) => ({
    type: "message.part",
    ...at(message, index),
    part: { id: id(name), sessionId: "s", messageId: id(message), ...fields },
  });
  const delta = (index, name, value) => ({
    type: "message.part.delta",
    ...at("a", index),
    partId: id(name),
    delta: value,
  });
  const call = { toolCallId: id("call"), toolName: "Bash" };
  const tool = (state) => part("a", 1, "tool", { type: "tool", ...call, state });
  const input = { command: "ls" };
  return [
    { type: "turn.queued", input: "hi" },
    { type: "session.created", nativeSessionId: "n", harness: "claude-code" },
    { type: "turn.started" },
    { type: "message.started", messageId: id("u"), outputIndex: 0, role: "user" },
    part("u", 0, "prompt", { type: "text", text: "hi", state: "done" }),
    { type: "message.ended", messageId: id("u") },
    {
      type: "message.started",
      messageId: id("a"),
      outputIndex: 1,
      role: "assistant",
      metadata: { model: "m" },
    },
    part("a", 0, "thought", { type: "reasoning", text: "", state: "streaming" }),
    delta(0, "thought", { type: "reasoning-delta", text: "Hm" }),
    part("a", 0, "thought", { type: "reasoning", text: "Hm", state: "done" }),
    tool({ status: "pending", partialInput: "" }),
    delta(1, "tool", { type: "tool-input-delta", ...call, input: '{"command"' }),
    tool({ status: "in_progress", input, time: { start: 1 } }),
    { type: "permission.requested", requestId: id("ask"), title: "Run ls", options: [] },
    { type: "permission.resolved", requestId: id("ask"), outcome: { outcome: "selected", optionId: "yes" } },
    delta(1, "tool", { type: "tool-output-delta", toolCallId: id("call"), text: "a.txt" }),
    part("a", 2, "text", { type: "text", text: "", state: "streaming" }),
    delta(2, "text", { type: "text-delta", text: "Hello" }),
    delta(2, "text", { type: "text-delta", text: " world" }),
    part("a", 2, "text", { type: "text", text: "Hello world", state: "done" }),
    { type: "message.ended", messageId: id("a") },
    {
      type: "message.started",
      messageId: id("sub"),
      outputIndex: 2,
      role: "assistant",
      parentToolUseId: id("call"),
    },
    part("sub", 0, "subtext", { type: "text", text: "Found", state: "done", parentToolUseId: id("call") }),
    { type: "message.ended", messageId: id("sub") },
    tool({ status: "completed", input, output: "a.txt", title: "ls", time: { start: 1, end: 2 } }),
    { type: "session.usage", used: 15, size: 100 },
    { type: "turn.ended", stopReason: "end_turn", tokens: { input: 10, output: 5 } },
  ].map((event, index) => ({ ...event, sessionId: "s", turnId, timestamp: index, seq: firstSeq + index }));
}
