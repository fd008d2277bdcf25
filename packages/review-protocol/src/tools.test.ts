import { expect, it } from "vitest";
import * as z from "zod";
import { fingerprintOf, toolsOf } from "./index.js";

it("gives codex the contract of claude under other names, and a fingerprint of its own", () => {
  const text = (reviewer) =>
    JSON.stringify(
      toolsOf(reviewer).map(({ name, input, output }) => [
        name,
        z.toJSONSchema(input),
        z.toJSONSchema(output),
      ]),
    );
  expect(text("codex")).toBe(text("claude").replaceAll("claude", "codex"));
  expect(fingerprintOf("codex")).not.toBe(fingerprintOf("claude"));
});
