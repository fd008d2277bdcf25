import { expect, it } from "vitest";
import { addTokenUsage, totalTokens } from "./index.js";

it("adds usage, and counts every token once", () => {
  const sum = addTokenUsage(
    { input: 1, output: 5, reasoning: 3 },
    { input: 2, output: 1, cache: { read: 8, write: 2 } },
  );
  expect(sum).toEqual({ input: 3, output: 6, reasoning: 3, cache: { read: 8, write: 2 } });
  expect(totalTokens(sum)).toBe(19);
});
