import { fits } from "./evaluate.js";
import { type Atom, factsOf, type Literal, sizeBounds } from "./formula.js";
import { firstOf, isFound, LARGEST, type Outcome, TOO_LARGE } from "./outcome.js";
import type { Solver } from "./solver.js";

/** An array as its last item, which leads back to the first. */
interface Draft {
  length: number;
  /** For each `count` fact, how many items fit, up to the number that it asks about. */
  tallies: number[];
  last?: { before: Draft; goal: Literal[]; value: unknown };
}

export function findArray(atoms: Atom[], solver: Solver): Outcome {
  let [least, most] = sizeBounds(atoms);
  const members = [true, false].flatMap((holds) =>
    factsOf(atoms, "member", holds).map(({ key, fits }) => ({
      index: Number(key),
      holds,
      literal: holds ? fits : -fits,
    })),
  );
  const counts = [true, false].flatMap((holds) =>
    factsOf(atoms, "count", holds).map((fact) => ({ ...fact, holds })),
  );
  const [banned, tallied] = [
    counts.filter(({ holds, least }) => !holds && least === 1),
    counts.filter(({ holds, least }) => holds || least > 1),
  ];
  for (const { index, holds } of members) if (!holds) least = Math.max(least, index + 1);
  if (least > most) return undefined;
  /** From here on, all positions are alike. */
  const prefix = Math.max(0, ...members.map(({ index }) => index + 1), ...counts.map(({ from }) => from));
  const demandsOn = (position: number): Literal[] => [
    ...members.filter(({ index }) => index === position).map(({ literal }) => literal),
    ...banned.filter(({ from }) => from <= position).map((fact) => -fact.fits),
  ];
  const splits = [...new Set(tallied.map((fact) => Math.abs(fact.fits)))];

  /** Breadth first over lengths and tallies. `fixed` gives some positions their value. */
  function shortest(fixed: Map<number, unknown>): Outcome<Draft> {
    const needed = Math.max(least, ...[...fixed.keys()].map((position) => position + 1));
    const queue: Draft[] = [{ length: 0, tallies: tallied.map(() => 0) }];
    const seen = new Set<string>();
    let doubt: Outcome<Draft>;
    for (const draft of queue) {
      const { length } = draft;
      if (length >= needed && tallied.every((fact, n) => !fact.holds || draft.tallies[n] === fact.least))
        return { value: draft };
      if (length >= LARGEST) return TOO_LARGE;
      if (length >= most) continue;
      const base = [
        ...demandsOn(length),
        ...(fixed.has(length) ? [solver.schemas.intern({ const: fixed.get(length) })] : []),
      ];
      for (const goal of solver.regions(base, splits)) {
        const item = solver.solve(goal);
        if (!isFound(item)) {
          doubt ??= item;
          continue;
        }
        const tallies = tallied.map((fact, n) =>
          Math.min(
            fact.least,
            (draft.tallies[n] ?? 0) +
              Number(length >= fact.from && fits(solver.schemas, fact.fits, item.value)),
          ),
        );
        const key = `${Math.min(length + 1, Math.max(needed, prefix))} ${tallies}`;
        if (seen.has(key) || tallied.some((fact, n) => !fact.holds && tallies[n] === fact.least)) continue;
        seen.add(key);
        queue.push({ length: length + 1, tallies, last: { before: draft, goal, value: item.value } });
      }
    }
    return doubt;
  }

  const valuesOf = (outcome: Outcome<Draft>): Outcome =>
    isFound(outcome) ? { value: itemsOf(outcome.value).map(({ value }) => value) } : outcome;
  if (factsOf(atoms, "unique", false).length > 0) {
    const pairs = Array.from({ length: Math.min(prefix + 2, most) }, (_, j) =>
      Array.from({ length: j }, (_, i) => [i, j]),
    ).flat();
    return firstOf(pairs, (pair) =>
      firstOf(solver.regions(pair.flatMap(demandsOn), splits), (goal) => {
        const twin = solver.solve(goal);
        return isFound(twin)
          ? valuesOf(shortest(new Map(pair.map((position) => [position, twin.value]))))
          : twin;
      }),
    );
  }

  const found = shortest(new Map());
  if (!isFound(found) || factsOf(atoms, "unique", true).length === 0) return valuesOf(found);
  const distinct: unknown[] = [];
  for (const { goal } of itemsOf(found.value)) {
    const item = solver.solve([...goal, -solver.schemas.intern({ enum: [...distinct] })]);
    // Taking the first value that is free misses nothing only if all positions ask the same.
    if (!isFound(item))
      return (
        item ??
        (prefix === 0 && tallied.length === 0
          ? undefined
          : { doubt: "uniqueItems is not decided beside prefixItems or contains." })
      );
    distinct.push(item.value);
  }
  return { value: distinct };
}

function itemsOf(draft: Draft): NonNullable<Draft["last"]>[] {
  const items = [];
  for (let item = draft.last; item; item = item.before.last) items.push(item);
  return items.reverse();
}
