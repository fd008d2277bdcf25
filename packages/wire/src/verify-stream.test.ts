import { expect, it } from "vitest";
import { verifyStream } from "./index.js";
import { sampleTurn } from "./testing/sample-turn.js";

const turn = (id?) => sampleTurn(id).map(({ seq: _, ...event }) => event);
const without = (matches) => turn().filter((event) => !matches(event));
const repeating = (matches) => turn().flatMap((event) => (matches(event) ? [event, event] : [event]));
const isType = (type) => (event) => event.type === type;

it("accepts whole turns, a prompt queued in mid-turn, other sessions and unknown types", () => {
  const [queued, ...second] = turn("t2");
  const elsewhere = turn().map((event) => ({ ...event, sessionId: "other" }));
  const first = turn().toSpliced(8, 0, queued, { ...queued, type: "turn.paused" }, ...elsewhere);
  expect(verifyStream([...first, ...second])).toEqual([]);
});

it("accepts a compacted log, where deltas are missing", () => {
  expect(verifyStream(without((event) => event.delta?.text === " world"))).toEqual([]);
  expect(verifyStream(without(isType("message.part.delta")))).toEqual([]);
});

it.each([
  ["a second start", 1, repeating(isType("turn.started"))],
  ["two turns at once", 1, turn().toSpliced(8, 0, ...turn("t2").slice(0, 3))],
  ["a prompt that is not repeated", 1, without((event) => event.messageId === "t1-u")],
  ["a session created in mid-turn", 1, turn().toSpliced(8, 0, turn()[1])],
  ["a seq that does not rise", 1, sampleTurn().toSpliced(9, 0, sampleTurn()[8])],
  ["a part before its message", 2, without((event) => event.role === "assistant")],
  ["a delta before its part", 2, without((event) => event.part?.state === "streaming")],
  ["a message that ends twice", 2, repeating(isType("message.ended"))],
  ["a turn that never ends", 3, without(isType("turn.ended"))],
  ["a turn that ends twice", 3, repeating(isType("turn.ended"))],
  ["a message left open", 3, without(isType("message.ended"))],
  ["a text left streaming", 3, without((event) => event.part?.text === "Hello world")],
  ["a tool left running", 3, without((event) => event.part?.state?.status === "completed")],
  ["a request left open", 3, without(isType("permission.resolved"))],
  ["output after the end", 3, [...turn(), turn()[6]]],
  ["a lost delta", 4, without((event) => event.delta?.text === "Hello")],
  ["a doubled delta", 4, repeating((event) => event.delta?.text === "Hello")],
  ["ids repeated in a later turn", 4, [...turn(), ...turn().map((event) => ({ ...event, turnId: "t2" }))]],
])("reports %s under rule %i", (_, rule, events) => {
  expect(verifyStream(events)[0]).toMatchObject({ rule });
});
