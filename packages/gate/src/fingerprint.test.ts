import { describe, expect, it } from "vitest";
import * as z from "zod";
import { fingerprint } from "./index.js";

const text = { type: "string" };
const list = (name) => ({
  $ref: `#/$defs/${name}`,
  $defs: { [name]: { type: "object", properties: { next: { $ref: `#/$defs/${name}` } } } },
});

describe("a fingerprint stays the same across", () => {
  it.each([
    ["the order of keys", { type: "string", minLength: 1 }, { minLength: 1, type: "string" }],
    ["the order of required", { required: ["a", "b"] }, { required: ["b", "a"] }],
    ["the order of an enum", { enum: [1, "a", { x: 1, y: 2 }] }, { enum: [{ y: 2, x: 1 }, "a", 1] }],
    ["the order of branches", { anyOf: [text, { type: "null" }] }, { anyOf: [{ type: "null" }, text] }],
    ["descriptions", z.string().describe("a name"), z.string()],
    ["the names of definitions", list("Node"), list("Link")],
    ["inlining", { items: { $ref: "#/$defs/t" }, $defs: { t: text } }, { items: text }],
    ["unrolling a recursion", list("Node"), { type: "object", properties: { next: { $ref: "#" } } }],
    [
      "an anchor or a pointer",
      { items: { $ref: "#t" }, $defs: { t: { $anchor: "t", ...text } } },
      { items: text },
    ],
    ["the library", z.literal("a"), { type: "string", enum: ["a"] }],
  ])("%s", (_, a, b) => expect(fingerprint(a)).toBe(fingerprint(b)));
});

describe("a fingerprint moves with", () => {
  it.each([
    ["a default", z.number().default(0), z.number().default(1)],
    ["a field that is named description", { properties: { description: text } }, { properties: {} }],
    ["a description inside a default", { default: { description: "a" } }, { default: { description: "b" } }],
    ["the order of a tuple", { prefixItems: [text, true] }, { prefixItems: [true, text] }],
    ["a repeated branch of oneOf", { oneOf: [text, text] }, { oneOf: [text] }],
    [
      "which field has which type",
      { properties: { a: text, b: false } },
      { properties: { a: false, b: text } },
    ],
    ["an open mark", z.enum(["a"]).meta({ "x-open": true }), z.enum(["a"])],
    ["depth", { items: { items: { items: text } } }, { items: { items: { items: { items: text } } } }],
  ])("%s", (_, a, b) => expect(fingerprint(a)).not.toBe(fingerprint(b)));
});

it("hashes definitions that would double forty times if they were inlined", () => {
  const doubling = (leaf) => {
    const $defs = { d0: leaf };
    for (let i = 1; i <= 40; i++)
      $defs[`d${i}`] = { prefixItems: [0, 1].map(() => ({ $ref: `#/$defs/d${i - 1}` })) };
    return { $ref: "#/$defs/d40", $defs };
  };
  expect(fingerprint(doubling(text))).not.toBe(fingerprint(doubling({ type: "number" })));
});

it("names a reference that it cannot follow", () => {
  expect(() => fingerprint({ $ref: "other.json" })).toThrow('"other.json" leads to nothing');
  expect(() => fingerprint({ $ref: "#" })).toThrow("leads only to itself");
});
