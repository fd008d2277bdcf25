// One logical stream, which each library is given in its own format.

const text = (deltas) => ({ type: "text", deltas });
const tool = (deltas) => ({ type: "tool", deltas });
const repeated = (count, item) => Array.from({ length: count }, () => item);

/** Each is a list of turns, and a turn a list of parts. */
export const WORKLOADS = {
  "10,000 text deltas": () => [[text(repeated(10_000, "8 bytes "))]],
  "100,000 text deltas": () => [[text(repeated(100_000, "8 bytes "))]],
  "200 KB of tool input": () => [[tool(['{"content":"', ...repeated(10_000, "twenty bytes of text"), '"}'])]],
  "10,000 deltas after 200 messages": () => [
    ...repeated(200, [text(["An earlier answer."])]),
    [text(repeated(10_000, "8 bytes "))],
  ],
  "10,000 deltas after 200 tool calls": () => [
    [...repeated(200, tool(['{"path":"a.txt"}'])), text(repeated(10_000, "8 bytes "))],
  ],
};

/** Turnwire's events for one turn. */
export function ours(parts, n) {
  const [sessionId, turnId, messageId] = ["thread", `turn${n}`, `message${n}`];
  const events = parts.flatMap(({ type, deltas }, partIndex) => {
    const [id, whole] = [`${n}.${partIndex}`, deltas.join("")];
    const position = { messageId, outputIndex: 0, partIndex };
    const snapshot = (body) => ({
      type: "message.part",
      ...position,
      part: { id, sessionId, messageId, type, ...body },
    });
    const delta = (body) => ({ type: "message.part.delta", ...position, partId: id, delta: body });
    if (type === "text")
      return [
        snapshot({ text: "", state: "streaming" }),
        ...deltas.map((text) => delta({ type: "text-delta", text })),
        snapshot({ text: whole, state: "done" }),
      ];
    const call = { toolCallId: id, toolName: "write" };
    const done = {
      status: "completed",
      input: JSON.parse(whole),
      output: "ok",
      title: "write",
      time: { start: 0, end: 0 },
    };
    return [
      snapshot({ ...call, state: { status: "pending", partialInput: "" } }),
      ...deltas.map((input) => delta({ type: "tool-input-delta", ...call, input })),
      snapshot({ ...call, state: done }),
    ];
  });
  const all = [
    { type: "turn.started" },
    { type: "message.started", messageId, outputIndex: 0, role: "assistant" },
    ...events,
    { type: "message.ended", messageId },
    { type: "turn.ended", stopReason: "end_turn" },
  ];
  return all.map((event) => ({ ...event, timestamp: 1_800_000_000_000, sessionId, turnId }));
}

export function aiSdk(parts, n) {
  const chunks = parts.flatMap(({ type, deltas }, index) => {
    const id = `${n}.${index}`;
    if (type === "text")
      return [
        { type: "text-start", id },
        ...deltas.map((delta) => ({ type: "text-delta", id, delta })),
        { type: "text-end", id },
      ];
    const call = { toolCallId: id, toolName: "write" };
    return [
      { type: "tool-input-start", ...call },
      ...deltas.map((inputTextDelta) => ({ type: "tool-input-delta", toolCallId: id, inputTextDelta })),
      { type: "tool-input-available", ...call, input: JSON.parse(deltas.join("")) },
      { type: "tool-output-available", toolCallId: id, output: "ok" },
    ];
  });
  return [{ type: "start", messageId: `message${n}` }, ...chunks, { type: "finish" }];
}

/** TanStack reads these too. */
export function agUi(parts, n) {
  const [run, messageId] = [{ threadId: "thread", runId: `turn${n}` }, `message${n}`];
  const events = parts.flatMap(({ type, deltas }, index) => {
    if (type === "text")
      return [
        { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
        ...deltas.map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
        { type: "TEXT_MESSAGE_END", messageId },
      ];
    const toolCallId = `${n}.${index}`;
    return [
      { type: "TOOL_CALL_START", toolCallId, toolCallName: "write", parentMessageId: messageId },
      ...deltas.map((delta) => ({ type: "TOOL_CALL_ARGS", toolCallId, delta })),
      { type: "TOOL_CALL_END", toolCallId },
      { type: "TOOL_CALL_RESULT", messageId: `result${toolCallId}`, toolCallId, content: "ok" },
    ];
  });
  return [{ type: "RUN_STARTED", ...run }, ...events, { type: "RUN_FINISHED", ...run }];
}
