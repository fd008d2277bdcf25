import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Database from "libsql";
import { expect, it } from "vitest";
import { scratchFolder } from "../testing/databases.js";
import { answers, collect, endOf, expectValid, fold, rig, runTurn } from "../testing/rig.js";
import { SCHEMA_VERSION } from "./migrations.js";
import { openStore } from "./store.js";

const versions = Array.from({ length: SCHEMA_VERSION }, (_, index) => index + 1);

it.each(versions)("opens a database of schema version %i whole, and goes on with it", async (version) => {
  const fixture = (ending) =>
    readFileSync(new URL(`../../fixtures/schema-${version}.${ending}`, import.meta.url));
  const { detail, attachmentUrl } = JSON.parse(fixture("json"));
  const { client, sentWith, logged } = await rig(
    () => "Sunny.",
    ({ dataDir }) => {
      mkdirSync(dataDir);
      writeFileSync(join(dataDir, "turnwire.db"), gunzipSync(fixture("db.gz")));
    },
  );
  const thread = client.agent("plain").thread(detail.thread.id);
  expect(await thread.get()).toMatchObject(detail);
  expect(await (await thread.download(attachmentUrl)).text()).toBe("fruit,quince");

  const [{ toolCallId, turnId }] = detail.transcript.requests;
  await thread.sendToolResult(toolCallId, { output: "Lisbon" });
  const events = await collect(thread.events(), endOf(turnId));
  expectValid(events);
  expect(answers(fold(events))).toEqual(["Noted: 梨.", "Noted: 梨.", "Sunny."]);
  expect((await runTurn(thread, "And then?")).events[0].seq).toBe(events.at(-1).seq + 1);
  expect(sentWith("And then?")).toMatch(/Hello.*quince.*Lisbon/);
  expect(logged).toEqual([]);
});

it("refuses a second server on the same file, and a newer database, untouched", async () => {
  const path = join(scratchFolder(), "turnwire.db");
  const first = await openStore(path);
  await expect(openStore(path)).rejects.toThrow("Another Turnwire server");
  await first.close();

  new Database(path).exec("update settings set value = '99'; pragma wal_checkpoint(truncate)");
  const bytes = readFileSync(path);
  await expect(openStore(path)).rejects.toThrow("schema version 99");
  expect(readFileSync(path).equals(bytes)).toBe(true);
});
