import { expect, it } from "vitest";
import { LifecycleEventSchema, parseEvent } from "./index.js";

const envelope = { timestamp: 1, sessionId: "s", turnId: "t", seq: 4 };
const position = { ...envelope, messageId: "m", outputIndex: 0, partIndex: 0 };

it.each([
  ["event", { ...envelope, type: "turn.paused" }],
  ["part", { ...position, type: "message.part", part: { type: "audio" } }],
  ["delta", { ...position, type: "message.part.delta", partId: "p", delta: { type: "audio-delta" } }],
])("skips an unknown type of %s, which the exact schema refuses", (_, event) => {
  expect(parseEvent(event)).toBeUndefined();
  expect(LifecycleEventSchema.safeParse(event).success).toBe(false);
});

it("keeps the end of a turn whose reason and code are new, without its unknown fields", () => {
  const event = {
    ...envelope,
    type: "turn.ended",
    stopReason: "nap",
    error: { name: "E", message: "", code: "new" },
  };
  expect(parseEvent({ ...event, mood: "calm" })).toEqual(event);
});

it("defaults token counts to 0", () => {
  const event = parseEvent({ ...envelope, type: "turn.ended", stopReason: "end_turn", tokens: {} });
  expect(event.tokens).toEqual({ input: 0, output: 0 });
});

it.each([null, {}, { ...envelope, type: "turn.ended" }, { type: "turn.started" }])(
  "throws for %j",
  (data) => {
    expect(() => parseEvent(data)).toThrow();
  },
);
