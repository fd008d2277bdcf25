import assert from "node:assert/strict";
import type { ThreadClient } from "@turnwire/client";
import type { LoggedEvent } from "@turnwire/wire";
import { assertRules, type Check, endOf, fold, type Probe, said } from "../probe.js";
import { words } from "../script.js";

const turnsWith = (events: LoggedEvent[], type: string): unknown[] =>
  events.filter((event) => event.type === type).map(({ turnId }) => turnId);

export async function openRequest(probe: Probe, thread: ThreadClient): Promise<string> {
  await thread.send("ask", { turnId: "asking" });
  const request = (await probe.read(thread, ({ type }) => type === "permission.requested")).at(-1);
  return request?.type === "permission.requested" ? request.requestId : "";
}

export const turns: Record<string, Check> = {
  async "retries: the same turnId runs once, and with other input is a conflict"(probe) {
    const thread = await probe.thread();
    await Promise.all(Array.from({ length: 6 }, () => thread.send("count 2 0", { turnId: "same" })));
    await assert.rejects(thread.send("count 3 0", { turnId: "same" }), { status: 409, code: "conflict" });
    await probe.read(thread, endOf("same"));
    await thread.send("count 2 0", { turnId: "same" });
    const events = await probe.read(
      thread,
      endOf((await thread.send("count 0 0", { turnId: "last" })).turnId),
    );
    assert.deepEqual(turnsWith(events, "turn.started"), ["same", "last"]);
  },

  async "queue: prompts that come at once run one at a time, in the order in which they were stored"(probe) {
    const thread = await probe.thread();
    await Promise.all(Array.from({ length: 5 }, () => thread.send("count 3 5")));
    let ended = 0;
    const events = await probe.read(thread, ({ type }) => type === "turn.ended" && ++ended === 5);
    assertRules(events);
    assert.deepEqual(turnsWith(events, "turn.started"), turnsWith(events, "turn.queued"));
    assert.equal(said(fold(events)), words(3).repeat(5));
  },

  async "cancelling: a queued turn never starts, a running one ends as cancelled, and the next one runs"(
    probe,
  ) {
    const thread = await probe.thread();
    for (const turnId of ["running", "queued"]) await thread.send("hang", { turnId });
    await thread.send("count 1 0", { turnId: "next" });
    await probe.read(thread, ({ type }) => type === "turn.started");
    for (const turnId of ["queued", "running", "running"]) await thread.cancel(turnId);
    const events = await probe.read(thread, endOf("next"));
    assertRules(events);
    assert.deepEqual(
      fold(events).turns.map(({ id, stopReason }) => [id, stopReason]),
      [
        ["running", "cancelled"],
        ["next", "end_turn"],
      ],
    );
  },

  async "cancelling: an open request is resolved, and can no longer be allowed"(probe) {
    const thread = await probe.thread();
    const requestId = await openRequest(probe, thread);
    await thread.cancel("asking");
    assertRules(await probe.read(thread, endOf("asking")));
    await assert.rejects(
      thread.respondPermission(requestId, { outcome: "selected", optionId: "allow_once" }),
      { status: 409 },
    );
  },

  async "approvals: of answers that race, one wins, its twins succeed, and the agent is told that one"(
    probe,
  ) {
    const thread = await probe.thread();
    const requestId = await openRequest(probe, thread);
    assert.equal((await thread.get()).thread.status, "waiting");
    const options = Array.from({ length: 10 }, (_, n) => (n % 2 ? "allow_once" : "reject_once"));
    const statuses = await Promise.all(
      options.map((optionId) =>
        thread.respondPermission(requestId, { outcome: "selected", optionId }).then(
          () => "taken",
          ({ status }) => status,
        ),
      ),
    );
    const events = await probe.read(thread, endOf("asking"));
    assertRules(events);
    assert.deepEqual(
      statuses,
      options.map((option) => (option === said(fold(events)) ? "taken" : 409)),
    );
  },
};
