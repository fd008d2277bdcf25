// Usage: gate.js PAIRS.jsonl [SCHEMA.json...]
// PAIRS has rows of {id, old, new, oldSubsetOfNew}. The schemas are releases of ACP's, oldest first.
import { readFileSync } from "node:fs";
import { checkSubset } from "../packages/gate/dist/index.js";
import { jsoncompat } from "../packages/gate/src/testing/jsoncompat.js";
import { median, report, timed } from "./measure.js";

const [pairsPath, ...releases] = process.argv.slice(2);
const isSubset = await jsoncompat();

// Both start from JSON text, because that is what jsoncompat takes.
const CHECKERS = {
  Turnwire: (a, b) => checkSubset(JSON.parse(a), JSON.parse(b)).result,
  jsoncompat(a, b) {
    try {
      return isSubset(a, b) ? "yes" : "no";
    } catch {
      return "unknown";
    }
  },
};

async function run(pairs, rounds) {
  const rows = [];
  for (const [checker, ask] of Object.entries(CHECKERS)) {
    let answers = [];
    const times = [];
    for (let round = 0; round < rounds; round++)
      times.push(
        await timed(() => {
          answers = pairs.map(({ a, b }) => ask(a, b));
        }),
      );
    const count = (answer) => answers.filter((each) => each === answer).length;
    const wrong = pairs.filter(({ label }, n) => answers[n] === { true: "no", false: "yes" }[label]);
    if (checker === "Turnwire") for (const { id } of wrong) console.error(`Wrong: ${id}`);
    rows.push({
      checker,
      pairs: pairs.length,
      yes: count("yes"),
      no: count("no"),
      unknown: count("unknown"),
      ...("label" in pairs[0] && { wrong: wrong.length }),
      ms: median(times),
    });
  }
  return rows;
}

const lines = readFileSync(pairsPath, "utf8")
  .split("\n")
  .filter((line) => line.trim());
const labelled = lines
  .map((line) => JSON.parse(line.trim()))
  .map((row) => ({
    id: row.id,
    a: JSON.stringify(row.old),
    b: JSON.stringify(row.new),
    label: row.oldSubsetOfNew,
  }));
report("Labelled pairs", await run(labelled, 1));

/** One type, with only the definitions that it reaches. */
function typeIn({ $defs }, name) {
  const reached = new Set([name]);
  for (const each of reached)
    for (const [, other] of JSON.stringify($defs[each]).matchAll(/"#\/\$defs\/(\w+)"/g)) reached.add(other);
  return JSON.stringify({
    $ref: `#/$defs/${name}`,
    $defs: Object.fromEntries([...reached].map((each) => [each, $defs[each]])),
  });
}

const documents = releases.map((path) => JSON.parse(readFileSync(path, "utf8")));
const messages = documents.slice(1).flatMap((after, index) =>
  Object.keys(after.$defs)
    .filter((name) => documents[index].$defs[name]?.["x-method"])
    .map((name) => [documents[index], after].map((document) => typeIn(document, name)))
    .flatMap(([a, b]) => [
      { a, b },
      { a: b, b: a },
    ]),
);
if (messages.length > 0) report("ACP's message types, both ways", await run(messages, 3));
