import assert from "node:assert/strict";
import { ThreadDetailSchema } from "@turnwire/protocol";
import { createTranscript, type LoggedEvent } from "@turnwire/wire";
import { assertRules, type Check, endOf, fold, isDelta, said } from "../probe.js";
import { words } from "../script.js";

const [COUNT, PROMPT] = [60, "count 60 15"];
/** A reader that joins late may rightly get no delta, so a check also stops at the end. */
const underWay: typeof isDelta = (event) => isDelta(event) || event.type === "turn.ended";

export const streams: Record<string, Check> = {
  async "order: a turn keeps the rules of a stream, and its text only ever grows to the whole"(probe) {
    const thread = await probe.thread();
    const [events] = await Promise.all([
      probe.read(thread, endOf("one")),
      thread.send(PROMPT, { turnId: "one" }),
    ]);
    const transcript = createTranscript();
    for (const event of events) {
      transcript.apply(event);
      assert.ok(
        words(COUNT).startsWith(said(transcript.state)),
        `text was lost or changed by seq ${event.seq}`,
      );
    }
    assert.equal(said(transcript.state), words(COUNT), "text was lost at the end");
    assertRules(events);
  },

  async "reconnection: a reader who drops again and again ends with the same transcript"(probe) {
    const thread = await probe.thread();
    const stayed = probe.read(thread, endOf("one"));
    stayed.catch(() => {});
    await thread.send(PROMPT, { turnId: "one" });
    const events: LoggedEvent[] = [];
    while (events.at(-1)?.type !== "turn.ended")
      events.push(
        ...(await probe.read(
          thread,
          ({ seq, type }) => seq % 4 === 0 || type === "turn.ended",
          events.at(-1)?.seq,
        )),
      );
    assert.deepEqual(fold(events), fold(await stayed));
    assert.deepEqual(
      fold(await probe.read(thread, endOf("one"))),
      fold(events),
      "a reader who came after the end got another transcript",
    );
  },

  async "reconnection: Last-Event-ID wins over ?after=, and a frame's id is its seq"(probe) {
    const thread = await probe.thread();
    const events = await probe.read(thread, endOf((await thread.send("count 1 0")).turnId));
    const [before, last] = events.slice(-2).map(({ seq }) => seq);
    const response = await probe.raw(`/threads/${thread.id}/events?after=0`, {
      headers: { "last-event-id": String(before) },
    });
    assert.match(response.headers.get("content-type") ?? "", /^text\/event-stream/);
    let text = "";
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += chunk;
      if (/^id:.*\n/m.test(text)) break;
    }
    assert.equal(/^id: ?(\d+)/m.exec(text)?.[1], String(last));
  },

  async "snapshots: one from mid-sentence holds what was sent, and with the later events equals the whole"(
    probe,
  ) {
    const thread = await probe.thread();
    await thread.send(PROMPT, { turnId: "one" });
    const sent = await probe.read(thread, underWay);
    const { transcript } = ThreadDetailSchema.parse(await thread.get());
    assert.ok(said(transcript).startsWith(said(fold(sent))), "an event was sent before it was stored");
    const whole = fold(
      transcript.turns[0]?.status === "ended" ? [] : await probe.read(thread, endOf("one"), transcript.seq),
      transcript,
    );
    assert.equal(said(whole), words(COUNT));
    assert.deepEqual((await thread.get()).transcript, whole);
  },
};
