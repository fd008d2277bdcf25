import { expect, it } from "vitest";
import { nearestThinkingLevel } from "./index.js";

it.each([
  ["off", ["low", "high"], "low"],
  ["xhigh", ["low", "high"], "high"],
  ["medium", ["low", "high"], "high"],
  ["low", ["off", "low"], "low"],
  ["low", [], undefined],
])("maps the level %s onto %j as %s", (wanted, available, nearest) => {
  expect(nearestThinkingLevel(wanted, available)).toBe(nearest);
});
