import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../testing/databases.js";
import { Spares } from "./spares.js";

function stage(last) {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const [root, folder, stopping] = [scratchFolder(), scratchFolder(), new AbortController()];
  const spares = new Spares(root, stopping.signal);
  const fill = vi.fn(async (path) => {
    mkdirSync(path);
    writeFileSync(join(path, "file"), "");
  });
  spares.make("shop", "one", last, fill);
  const take = async (commit = "one") => [await spares.take("shop", commit, folder), ...readdirSync(folder)];
  return { fill, take, stopping };
}

it("lets the agent start before it writes the next spare, while threads come slowly", async () => {
  const { fill, take } = stage("ready");
  await vi.advanceTimersByTimeAsync(500);
  expect(fill).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(500);
  expect([await take(), fill.mock.calls.length]).toEqual([["ready", "file"], 1]);
});

it.each(["late", "none"])("writes the next spare at once when the last one was %s", async (last) => {
  const { take } = stage(last);
  await vi.advanceTimersByTimeAsync(1);
  expect(await take()).toEqual(["ready", "file"]);
});

it("does not keep a thread waiting for a spare's turn to be written", async () => {
  expect(await stage("ready").take()).toEqual(["late", "file"]);
});

it.each([
  ["the repository has a new commit", async ({ take }) => expect(await take("two")).toEqual(["none"])],
  ["the server stops", ({ stopping }) => stopping.abort()],
])("never writes a waiting spare once %s", async (_, happen) => {
  const staged = stage("ready");
  await happen(staged);
  await vi.advanceTimersByTimeAsync(5000);
  expect(staged.fill).not.toHaveBeenCalled();
});
