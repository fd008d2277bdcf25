import { expect, it, onTestFinished, vi } from "vitest";
import { stage } from "../testing/rig.js";
import { missingFlags } from "./installation.js";

it("sees an updated program's flags after five minutes, and asks no sooner", async () => {
  const { fake } = await stage();
  const install = (help) => vi.stubEnv("TURNWIRE_MCP_COMMAND", fake(`echo '${help}'`).TURNWIRE_MCP_COMMAND);
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());

  install("--old");
  expect(await missingFlags("claude", ["--old", "--new"])).toEqual(["--new"]);
  install("--new");
  vi.advanceTimersByTime(299_000);
  expect(await missingFlags("claude", ["--old", "--new"])).toEqual(["--new"]);
  vi.advanceTimersByTime(2000);
  expect(await missingFlags("claude", ["--old", "--new"])).toEqual(["--old"]);
});
