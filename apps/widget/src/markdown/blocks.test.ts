import fc from "fast-check";
import { expect, it } from "vitest";
import { BlockReader, lex } from "./blocks.js";

const BLOCKS = [
  "# Title",
  "Some *text*\nin lines",
  "- a\n- b",
  "1. one\n\n2. two",
  "```js\nx\n\ny\n```",
  "> quote",
  "| a | b |\n|---|---|\n| 1 | 2 |",
  "Title\n===",
  "---",
  "<div>x</div>",
];
const shape = (tokens) =>
  tokens.filter(({ type }) => type !== "space").map(({ type, raw }) => [type, raw.trim()]);

it("finds the same blocks in a text that arrives in any pieces as in the whole", () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...BLOCKS), { minLength: 1 }),
    fc.integer({ min: 1, max: 30 }),
    fc.boolean(),
    (blocks, step, crlf) => {
      const clean = blocks.join("\n\n");
      const text = crlf ? clean.replaceAll("\n", "\r\n") : clean;
      const reader = new BlockReader();
      const settled = [];
      for (let end = step; end < text.length; end += step)
        settled.push(...reader.read(text.slice(reader.length, end)).settled);
      const last = reader.read(text.slice(reader.length));
      expect(shape([...settled, ...last.settled, ...last.open])).toEqual(shape(lex(clean)));
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 300 });
});

it("holds only the last blocks open, however long the text is", () => {
  const reader = new BlockReader();
  reader.read(Array(200).fill(BLOCKS.join("\n\n")).join("\n\n"));
  expect(reader.tail).toBe("---\n\n<div>x</div>");
});
