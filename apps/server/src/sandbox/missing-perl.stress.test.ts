import { expect, it, vi } from "vitest";
import { checkSandbox } from "../index.js";

// The system's perl is found whatever the PATH is, so only a mock can hide it. A mock needs a worker of its own,
// which each stress test has.
vi.mock("./programs.js", async (original) => ({
  ...(await original()),
  findProgram: (name) => (name === "perl" ? undefined : `/usr/bin/${name}`),
}));

it.runIf(process.platform === "linux")("says what to install on a machine without perl", async () => {
  expect(await checkSandbox({ environment: {} })).toMatch(/perl is not on the path\. Install/);
});
