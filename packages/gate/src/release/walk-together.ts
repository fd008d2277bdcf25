import { canonicalJson } from "../canonical-json.js";
import type { JsonSchema, SchemaObject } from "../json-schema.js";
import { type Alternative, alternativesOf, identifier, membersOf } from "./graph.js";

/** One place in a value, as two releases describe it. */
export interface Place {
  path: string[];
  before: Alternative[];
  after: Alternative[];
  /** The alternatives that are the same member of a union, or the only ones. */
  pairs: [before: SchemaObject[], after: SchemaObject[]][];
}

export const valuesOf = (nodes: SchemaObject[]): unknown[] =>
  nodes.flatMap((node) => ("const" in node ? [node.const] : [node.enum ?? []].flat()));

const tagsOf = ({ nodes }: Alternative): Map<string, string> =>
  new Map(
    [...membersOf(nodes, "properties")].flatMap(([key, schemas]) => {
      const values = valuesOf(alternativesOf(schemas).flatMap((each) => each.nodes));
      return values.length > 0 ? [[key, canonicalJson(values)] as const] : [];
    }),
  );

const typesOf = ({ nodes }: Alternative): unknown[] =>
  nodes.flatMap((node) => [node.type ?? []].flat()).map((type) => (type === "integer" ? "number" : type));

/** Whether two alternatives may be one member of a union: no type or tag tells them apart. */
export function mayBeSame(a: Alternative, b: Alternative): boolean {
  const overlap = (x: unknown[], y: unknown[]): boolean =>
    x.length === 0 || y.length === 0 || x.some((value) => y.includes(value));
  const theirs = tagsOf(b);
  return (
    overlap(typesOf(a), typesOf(b)) &&
    overlap(valuesOf(a.nodes), valuesOf(b.nodes)) &&
    [...tagsOf(a)].every(([key, values]) => overlap(JSON.parse(values), JSON.parse(theirs.get(key) ?? "[]")))
  );
}

/** Every place that both releases have, once each. */
export function placesOf(before: JsonSchema, after: JsonSchema): Place[] {
  const identify = identifier();
  const seen = new Set<string>();
  const places: Place[] = [];
  const queue = [{ path: [] as string[], old: [before] as unknown[], fresh: [after] as unknown[] }];
  for (const { path, old, fresh } of queue) {
    const key = `${identify(old)} ${identify(fresh)}`;
    if (old.length === 0 || fresh.length === 0 || seen.has(key)) continue;
    seen.add(key);
    const place: Place = { path, before: alternativesOf(old), after: alternativesOf(fresh), pairs: [] };
    places.push(place);
    for (const was of place.before) {
      const fields = membersOf(was.nodes, "properties");
      const formats = was.nodes.map(({ format }) => format).filter(Boolean);
      const likeness = ({ nodes }: Alternative): number =>
        [...membersOf(nodes, "properties").keys()].reduce(
          (sum, name) => sum + (fields.has(name) ? 1 : -0.001),
          0,
        ) + Number(nodes.some(({ format }) => formats.includes(format)));
      const isAlone = place.before.length === 1 && place.after.length === 1;
      const [is] = place.after
        .filter((each) => isAlone || mayBeSame(was, each))
        .sort((a, b) => likeness(b) - likeness(a));
      if (!is) continue;
      place.pairs.push([was.nodes, is.nodes]);
      for (const keyword of ["properties", "prefixItems"] as const) {
        const later = membersOf(is.nodes, keyword);
        for (const [name, schemas] of membersOf(was.nodes, keyword))
          queue.push({ path: [...path, name], old: schemas, fresh: later.get(name) ?? [] });
      }
      const rest = (nodes: SchemaObject[], keyword: string): unknown[] =>
        nodes.flatMap((node) => node[keyword] || []);
      for (const keyword of ["items", "additionalProperties"])
        queue.push({ path: [...path, "*"], old: rest(was.nodes, keyword), fresh: rest(is.nodes, keyword) });
    }
  }
  return places;
}
