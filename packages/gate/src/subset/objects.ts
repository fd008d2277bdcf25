import { fits } from "./evaluate.js";
import { type Atom, factsOf, type Literal, sizeBounds } from "./formula.js";
import { firstOf, isFound, LARGEST, type Outcome, TOO_LARGE } from "./outcome.js";
import type { Solver } from "./solver.js";

/** The keys that an object is to have, each with what is asked of its value besides the facts that hold. */
type Keys = Map<string, Literal[]>;

export function findObject(atoms: Atom[], solver: Solver): Outcome {
  const { schemas } = solver;
  const [least, most] = sizeBounds(atoms);
  if (least > most) return undefined;
  const [rules, exceptions] = [factsOf(atoms, "every", true), factsOf(atoms, "every", false)];
  const members = new Map<string, Literal[]>();
  for (const { key, fits } of factsOf(atoms, "member", true))
    members.set(String(key), [...(members.get(String(key)) ?? []), fits]);
  const forbidden = new Set(factsOf(atoms, "has", false).map(({ key }) => key));
  const required: Keys = new Map(factsOf(atoms, "has", true).map(({ key }) => [key, []]));
  for (const { key, fits } of factsOf(atoms, "member", false))
    required.set(String(key), [...(required.get(String(key)) ?? []), -fits]);

  const valueFor = (key: string, more: Literal[] = []): Outcome =>
    forbidden.has(key)
      ? undefined
      : solver.solve([
          ...more,
          ...(members.get(key) ?? []),
          ...rules.filter(({ keys }) => fits(schemas, keys, key)).map((rule) => rule.fits),
        ]);

  /** Keys that no fact names are alike within a region: the rules that they fall under. */
  const regions = (within: Literal[]): Iterable<Literal[]> =>
    solver.regions(
      [schemas.intern({ type: "string", minLength: 0 }), ...within],
      [...new Set([...rules, ...exceptions].map(({ keys }) => Math.abs(keys)))],
    );
  function freshKey(region: Literal[], taken: Iterable<string>): Outcome<string> {
    const free = [...region, -schemas.intern({ enum: [...members.keys(), ...forbidden, ...taken] })];
    const key = firstOf([[schemas.intern({ minLength: 1 })], []], (looks) =>
      solver.solve([...free, ...looks]),
    );
    return isFound(key) ? { value: String(key.value) } : key;
  }

  /** Gives each exception a key that breaks its rule. */
  function place(keys: Keys, [exception, ...others]: typeof exceptions): Outcome {
    if (keys.size > most) return undefined;
    if (!exception) return complete(keys);
    const tryKey = (key: string): Outcome => {
      const more = [...(keys.get(key) ?? []), -exception.fits];
      return valueFor(key, more) && place(new Map(keys).set(key, more), others);
    };
    const known = [...new Set([...keys.keys(), ...members.keys()])].filter((key) =>
      fits(schemas, exception.keys, key),
    );
    const tryFresh = (region: Literal[]): Outcome => {
      const key = freshKey(region, keys.keys());
      return isFound(key) ? tryKey(key.value) : key;
    };
    return firstOf(
      [() => firstOf(known, tryKey), () => firstOf(regions([exception.keys]), tryFresh)],
      (attempt) => attempt(),
    );
  }

  /** Gives the keys their values, and adds more until there are enough. */
  function complete(keys: Keys): Outcome {
    const object = new Map<string, unknown>();
    let doubt: Outcome;
    for (const [key, more] of keys) {
      const found = valueFor(key, more);
      if (!found) return undefined;
      if (isFound(found)) object.set(key, found.value);
      else doubt = found;
    }
    if (doubt) return doubt;
    if (least > LARGEST) return TOO_LARGE;
    const add = (key: Outcome<string>): boolean => {
      const found = isFound(key) ? valueFor(key.value) : key;
      if (isFound(found) && isFound(key)) object.set(key.value, found.value);
      else doubt ??= found;
      return isFound(found);
    };
    for (const key of members.keys()) if (object.size < least && !object.has(key)) add({ value: key });
    for (const region of object.size < least ? regions([]) : [])
      while (object.size < least && add(freshKey(region, object.keys())));
    return object.size < least ? doubt : { value: Object.fromEntries(object) };
  }

  return [...required].every(([key, more]) => valueFor(key, more)) ? place(required, exceptions) : undefined;
}
