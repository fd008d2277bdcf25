import { expect, it } from "vitest";
import * as z from "zod";
import { hiddenRuleIn } from "../hidden-rules.js";
import { changesBetween } from "./changes.js";

const OPEN = { "x-open": true };
const member = (type, more = {}) => z.object({ type: z.literal(type), ...more });
const events = (...members) => z.object({ all: z.array(z.discriminatedUnion("type", members).meta(OPEN)) });
const tree = (more = {}) => {
  const node = z.object({ ...more, children: z.array(z.lazy(() => node)) });
  return node;
};
const halves = (type) => ({
  allOf: [
    { type: "object", properties: { a: { type: "string" } }, required: ["a"] },
    { properties: { b: { type } }, required: ["b"] },
  ],
});

it.each([
  ["a new optional field", "minor", "minor", z.object({}), z.object({ a: z.string().optional() })],
  ["a new required field", "minor", "major", z.strictObject({}), z.strictObject({ a: z.string() })],
  [
    "a field in a record's values",
    "minor",
    "minor",
    z.record(z.string(), z.object({})),
    z.record(z.string(), z.object({ a: z.int().optional() })),
  ],
  ["a field in a recursive schema", "minor", "minor", tree(), tree({ a: z.int().optional() })],
  [
    "a field that another member has with another type",
    "minor",
    "minor",
    events(member("a"), member("b", { x: z.int() })),
    events(member("a", { x: z.string().optional() }), member("b", { x: z.int() })),
  ],
  [
    "a typed field in a loose object",
    "minor",
    "major",
    z.looseObject({}),
    z.looseObject({ a: z.int().optional() }),
  ],
  [
    "a removed optional field",
    "major",
    "major",
    events(member("a", { x: z.int().optional() })),
    events(member("a")),
  ],
  ["a removed default", "minor", "major", z.object({ a: z.int().default(1) }), z.object({ a: z.int() })],
  ["a new member of a closed enum", "major", "minor", z.enum(["a"]), z.enum(["a", "b"])],
  [
    "a new member of an open enum",
    "minor",
    "minor",
    z.enum(["a"]).meta(OPEN).nullable(),
    z.enum(["a", "b"]).meta(OPEN).nullable(),
  ],
  [
    "a member that comes with the mark",
    "major",
    "minor",
    z.enum(["a", "b"]),
    z.enum(["a", "b", "c"]).meta(OPEN),
  ],
  ["a new member of an open union", "minor", "minor", events(member("a")), events(member("a"), member("b"))],
  [
    "a break beside a new member",
    "major",
    "minor",
    events(member("a", { x: z.int() })),
    events(member("a", { x: z.number() }), member("b")),
  ],
  ["a change in one half of an allOf", "major", "minor", halves("integer"), halves("number")],
  ["a new format", "minor", "major", { type: "string" }, { type: "string", format: "uri" }],
  [
    "a new revision",
    "major",
    "major",
    z.string().meta({ "x-revision": 1 }),
    z.string().meta({ "x-revision": 2 }),
  ],
])("%s is %s if we write it, and %s if they do", (_, ours, theirs, before, after) => {
  const needs = [
    ["us", "output"],
    ["them", "input"],
  ].map(([writer, io]) => {
    const document = (schema) => ({
      $defs: { Value: { "x-writer": writer, ...(schema._zod ? z.toJSONSchema(schema, { io }) : schema) } },
    });
    const changes = changesBetween(document(before), document(after));
    expect(changes.filter(({ what }) => what.includes("not be proven"))).toEqual([]);
    return changes.some((change) => change.needs === "major") ? "major" : changes[0].needs;
  });
  expect(needs).toEqual([ours, theirs]);
});

it.each([
  ["a refinement", z.string().refine(Boolean)],
  ["a transform", z.string().transform(Number)],
  ["a transform", z.string().trim()],
  ["coercion", z.coerce.number()],
  ["a regex flag", z.string().regex(/a/i)],
])("finds %s, unless it has a revision mark", (rule, schema) => {
  expect(hiddenRuleIn(tree({ a: z.array(schema.optional()) }))).toBe(`${rule} at a`);
  expect(hiddenRuleIn(tree({ a: schema.meta({ "x-revision": 1 }) }))).toBeUndefined();
});
