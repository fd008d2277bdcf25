import { Automaton } from "./automaton.js";
import { type Atom, factsOf, sizeBounds } from "./formula.js";
import { LARGEST, type Outcome, TOO_LARGE } from "./outcome.js";

const automata = new WeakMap<RegExp, Automaton>();

function automatonOf(regex: RegExp): Automaton {
  const automaton = automata.get(regex) ?? new Automaton(regex);
  automata.set(regex, automaton);
  return automaton;
}

/** Tried first, so that a witness is easy to read. */
const READABLE = [..."abx01A-_. "];
const GUESSES = 2000;
const INEXACT = {
  doubt: "A pattern has a lookaround, \\b or a backreference, and no counter-example was found.",
};

export function findString(atoms: Atom[], satisfies: (value: unknown) => boolean): Outcome {
  const [least, most] = sizeBounds(atoms);
  if (least > most) return undefined;
  const excluded = new Set(factsOf(atoms, "enum", false).flatMap(({ values }) => [...values].map(String)));
  const patterns = [true, false].flatMap((wanted) =>
    factsOf(atoms, "pattern", wanted).map(({ regex }) => ({ wanted, automaton: automatonOf(regex) })),
  );
  if (least > LARGEST) return TOO_LARGE;
  if (patterns.length > 0) return search(patterns, excluded, least, most, satisfies);
  if (least === 0 && !excluded.has("")) return { value: "" };
  for (let point = 97; most > 0; point++) {
    const value = String.fromCodePoint(point).repeat(least || 1);
    if (!excluded.has(value)) return { value };
  }
  return undefined;
}

/** Breadth first through the product of the automata, so the first string found is a shortest. */
function search(
  all: { wanted: boolean; automaton: Automaton }[],
  excluded: Set<string>,
  least: number,
  most: number,
  satisfies: (value: unknown) => boolean,
): Outcome {
  // One that accepts too much can rule a string out only where a match is wanted.
  const patterns = all.filter(({ wanted, automaton }) => wanted || automaton.isExact);
  const isExact = all.every(({ automaton }) => automaton.isExact);
  const alphabet = alphabetOf(
    all.map(({ automaton }) => automaton),
    new Set([...excluded].flatMap((text) => [...text])),
  );
  const prefixes = new Set(
    [...excluded].flatMap((text) =>
      Array.from({ length: text.length + 1 }, (_, length) => text.slice(0, length)),
    ),
  );
  const queue = [{ text: "", length: 0, states: patterns.map(({ automaton }) => automaton.start()) }];
  const visits = new Map<string, number>();
  let guesses = 0;
  for (const { text, length, states } of queue) {
    const isCandidate =
      length >= least &&
      !excluded.has(text) &&
      patterns.every(
        ({ wanted, automaton }, n) => automaton.accepts(states[n] ?? [], length === 0) === wanted,
      );
    if (isCandidate && satisfies(text)) return { value: text };
    if (isCandidate && ++guesses > GUESSES) break;
    if (
      length >= most ||
      patterns.some(({ wanted, automaton }, n) => !wanted && automaton.hasMatched(states[n] ?? []))
    )
      continue;
    for (const character of alphabet) {
      const next = {
        text: text + character,
        length: length + 1,
        states: patterns.map(({ automaton }, n) => automaton.step(states[n] ?? [], character)),
      };
      const key = `${Math.min(next.length, least)} ${next.states.join(";")} ${prefixes.has(next.text) ? next.text : ""}`;
      const count = visits.get(key) ?? 0;
      visits.set(key, count + 1);
      // Where the automata cannot tell strings apart and the patterns can, several are tried.
      if (count < (isExact ? 1 : alphabet.length * 2)) queue.push(next);
    }
  }
  return guesses > 0 ? INEXACT : undefined;
}

/** One character for each way in which the patterns can treat one, and each of `special`. */
function alphabetOf(all: Automaton[], special: Set<string>): string[] {
  const classes = all.flatMap((automaton) => [...automaton.classes.values()]);
  const afterSpecial = [...special].map((character) =>
    Math.min((character.codePointAt(0) ?? 0) + 1, 0x10ffff),
  );
  const edges = [...all.flatMap((automaton) => [...automaton.edges]), ...afterSpecial].map((point) =>
    String.fromCodePoint(point),
  );
  const bySignature = new Map<string, string>();
  for (const character of [...READABLE, ...special, ...edges]) {
    const signature = special.has(character)
      ? `=${character}`
      : classes.map((test) => Number(test.test(character))).join("");
    if (!bySignature.has(signature)) bySignature.set(signature, character);
  }
  return [...bySignature.values()];
}
