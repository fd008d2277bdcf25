import { canonicalJson } from "../canonical-json.js";
import { fingerprint } from "../fingerprint.js";
import type { SchemaObject } from "../json-schema.js";
import type { ContractDocument } from "../snapshot.js";
import { checkSubset } from "../subset/check-subset.js";
import { toPointer } from "../subset/evaluate.js";
import { alternativesOf, branchesOf, membersOf, toGraph } from "./graph.js";
import { asReader, asWriter } from "./roles.js";
import { mayBeSame, type Place, placesOf, valuesOf } from "./walk-together.js";

/** One difference between two releases of a contract. */
export interface Change {
  /** The name of a schema, or of an export. */
  subject: string;
  needs: "major" | "minor";
  what: string;
  /** A JSON Pointer into the value, where `*` is any item or key. */
  path?: string;
  /** A value that one release writes and the other rejects. */
  witness?: unknown;
  /** Set when it is major only because nothing could be proven. */
  unproven?: true;
}

type Finding = Omit<Change, "subject">;

export function changesBetween(before: ContractDocument, after: ContractDocument): Change[] {
  const exports = new Set(after["x-exports"]);
  const removed = (before["x-exports"] ?? []).filter((name) => !exports.has(name));
  const changes = removed.map(
    (subject): Change => ({ subject, needs: "major", what: "The export was removed." }),
  );
  for (const subject of new Set([...Object.keys(before.$defs), ...Object.keys(after.$defs)])) {
    const [old, fresh] = [before.$defs[subject], after.$defs[subject]];
    if (!fresh) changes.push({ subject, needs: "major", what: "The schema was removed." });
    else if (!old) changes.push({ subject, needs: "minor", what: "The schema is new." });
    else if (fingerprint(old) !== fingerprint(fresh))
      changes.push(...compare(old, fresh).map((finding) => ({ subject, ...finding })));
  }
  return changes;
}

function compare(old: SchemaObject, fresh: SchemaObject): Finding[] {
  const weWrite = fresh["x-writer"] === "us";
  const findings: Finding[] = [];
  try {
    const [before, after] = [toGraph(old), toGraph(fresh)];
    const places = placesOf(before, after);
    for (const place of places) findings.push(...unseenByProof(place, weWrite));
    if (weWrite) for (const place of places) findings.push(...setNewMembersAside(place));
    const proof = weWrite
      ? checkSubset(asWriter(after), asReader(before))
      : checkSubset(asWriter(before), asReader(after));
    if (proof.result === "unknown") throw new Error(proof.reason);
    const what = weWrite
      ? "An old reader rejects a value that is now written."
      : "A value that could be written before is now rejected.";
    if (proof.result === "no")
      findings.unshift({ needs: "major", what, path: proof.path, witness: proof.witness });
  } catch (error) {
    findings.push({
      needs: "major",
      unproven: true,
      what: `It could not be proven compatible. ${(error as Error).message}`,
    });
  }
  const distinct = [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
  return distinct.length > 0 ? distinct : [{ needs: "minor", what: "It changed, and is proven compatible." }];
}

/** What sets of values do not show. */
function* unseenByProof({ path, pairs }: Place, weWrite: boolean): Generator<Finding> {
  for (const [before, after] of pairs) {
    const [old, fresh] = [membersOf(before, "properties"), membersOf(after, "properties")];
    for (const name of old.keys())
      if (!fresh.has(name))
        yield { needs: "major", what: "The field was removed.", path: toPointer([...path, name]) };
    for (const name of fresh.keys())
      if (!old.has(name))
        yield { needs: "minor", what: "The field is new.", path: toPointer([...path, name]) };
    for (const keyword of ["format", "x-revision"]) {
      const [was, is] = [before, after].map((nodes) => nodes.flatMap((node) => node[keyword] ?? []).join());
      if (was === is) continue;
      // To promise more of what we write, or ask less of what they do, harms nobody.
      const isHarmless = (weWrite ? was : is) === "";
      yield {
        needs: isHarmless ? "minor" : "major",
        what: `Its ${keyword} went from ${was || "none"} to ${is || "none"}.`,
        path: toPointer(path),
        ...(!isHarmless && { unproven: true }),
      };
    }
  }
}

/** Takes them out of the new schema, where the old one told its readers to expect more. */
function* setNewMembersAside({ path, before, after }: Place): Generator<Finding> {
  const old = before.filter(({ nodes }) => nodes.some((node) => node["x-open"] === true));
  if (old.length === 0) return;
  const values = new Set(before.flatMap(({ nodes }) => valuesOf(nodes)).map(canonicalJson));
  const openEnum = old.some(({ nodes }) => valuesOf(nodes).length > 0);
  const openUnion = old.some(({ nodes }) =>
    nodes.some((node) => node["x-open"] === true && branchesOf(node).length > 0),
  );
  const found = (member: string): Finding => ({
    needs: "minor",
    what: `It is marked open, and has the new member ${member}.`,
    path: toPointer(path),
  });

  for (const node of new Set(after.flatMap(({ nodes }) => nodes))) {
    if (openEnum && Array.isArray(node.enum) && node.enum.some((value) => values.has(canonicalJson(value)))) {
      for (const value of node.enum)
        if (!values.has(canonicalJson(value))) yield found(JSON.stringify(value));
      node.enum = node.enum.filter((value) => values.has(canonicalJson(value)));
    }
    if (!openUnion || node["x-open"] !== true) continue;
    const kept = branchesOf(node).filter((branch) =>
      alternativesOf([branch]).some((is) => before.some((was) => mayBeSame(was, is))),
    );
    for (const branch of branchesOf(node).filter((each) => !kept.includes(each))) {
      const nodes = alternativesOf([branch]).flatMap((each) => each.nodes);
      const [tag] = [
        ...valuesOf(nodes),
        ...[...membersOf(nodes, "properties").values()].flatMap((schemas) =>
          valuesOf(alternativesOf(schemas)[0]?.nodes ?? []),
        ),
      ];
      yield found(JSON.stringify(tag ?? nodes[0]?.type));
    }
    if (kept.length > 0) node[node.oneOf ? "oneOf" : "anyOf"] = kept;
  }
}
