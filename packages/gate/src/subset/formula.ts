// A schema, for values of one type, is a propositional formula over a few kinds of atom.

export const TYPES = ["null", "boolean", "number", "string", "array", "object"] as const;
export type JsonType = (typeof TYPES)[number];

/** The number of a schema, or its negative for all that the schema rejects. */
export type Literal = number;

export type Fact =
  | { kind: "enum"; values: Set<unknown> }
  /** Something that is not understood. It is taken to be the same wherever it stands, and no more is assumed. */
  | { kind: "opaque"; reason: string }
  | { kind: "above"; bound: number; orEqual: boolean }
  | { kind: "multiple"; of: number }
  /** At least this many characters, items or keys. */
  | { kind: "size"; least: number }
  | { kind: "pattern"; regex: RegExp }
  /** If there is such an item or key, it fits. */
  | { kind: "member"; key: string | number; fits: Literal }
  /** At least this many of the items from an index on fit. */
  | { kind: "count"; from: number; fits: Literal; least: number }
  | { kind: "unique" }
  | { kind: "has"; key: string }
  /** Every key that is among `keys` has a value that fits. */
  | { kind: "every"; keys: Literal; fits: Literal };

/** Equal facts are one object. */
export interface Atom {
  fact: Fact;
  holds: boolean;
}

export interface Junction {
  all: boolean;
  parts: Formula[];
}

export type Formula = boolean | Atom | Junction;

export const isAtom = (formula: Formula): formula is Atom => typeof formula === "object" && "fact" in formula;

function join(all: boolean, given: Formula[]): Formula {
  if (given.includes(!all)) return !all;
  const parts = [
    ...new Set(
      given.flatMap((part) =>
        part === all ? [] : typeof part === "object" && "all" in part && part.all === all ? part.parts : part,
      ),
    ),
  ];
  return parts.length > 1 ? { all, parts } : (parts[0] ?? all);
}

export const and = (parts: Formula[]): Formula => join(true, parts);
export const or = (parts: Formula[]): Formula => join(false, parts);

const opposites = new WeakMap<Atom | Junction, Formula>();

export function not(formula: Formula): Formula {
  if (typeof formula === "boolean") return !formula;
  let opposite = opposites.get(formula);
  if (opposite === undefined) {
    opposite = isAtom(formula)
      ? { fact: formula.fact, holds: !formula.holds }
      : { all: !formula.all, parts: formula.parts.map(not) };
    opposites.set(formula, opposite).set(opposite, formula);
  }
  return opposite;
}

/** The facts of one kind that hold, or that do not. */
export function factsOf<Kind extends Fact["kind"]>(
  atoms: Atom[],
  kind: Kind,
  holds: boolean,
): Extract<Fact, { kind: Kind }>[] {
  const found: Fact[] = [];
  for (const atom of atoms) if (atom.fact.kind === kind && atom.holds === holds) found.push(atom.fact);
  return found as Extract<Fact, { kind: Kind }>[];
}

export function sizeBounds(atoms: Atom[]): [least: number, most: number] {
  const leasts = (holds: boolean): number[] => factsOf(atoms, "size", holds).map(({ least }) => least);
  return [Math.max(0, ...leasts(true)), Math.min(...leasts(false)) - 1];
}

export function typeOf(value: unknown): JsonType {
  return value === null ? "null" : Array.isArray(value) ? "array" : (typeof value as JsonType);
}
