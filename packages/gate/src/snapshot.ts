import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Contract } from "./config.js";
import { exportedNames } from "./exported-names.js";
import { fingerprint, hash } from "./fingerprint.js";
import { hiddenRuleIn } from "./hidden-rules.js";
import { type AnySchema, type SchemaObject, toJsonSchema } from "./json-schema.js";

/** A contract's `schema.json`. A later release reads it as the baseline. */
export interface ContractDocument {
  "x-fingerprint": string;
  "x-exports"?: string[];
  /** What others write has `.input` after its name. */
  $defs: Record<string, SchemaObject>;
}

export interface Snapshot {
  document: ContractDocument;
  name: string;
  fingerprint: string;
  /** The text that each generated file must hold, by path. */
  files: Map<string, string>;
}

/** Computes a contract's `schema.json` and fingerprint module, and writes nothing. */
export async function takeSnapshot(root: string, contract: Contract): Promise<Snapshot> {
  const dir = join(root, contract.dir);
  const manifest = JSON.parse(await readFile(join(dir, "package.json"), "utf8"));
  const { name, version } = manifest;

  const definitions: Record<string, SchemaObject> = {};
  for (const [key, schema] of Object.entries(contract.weWrite ?? {})) {
    definitions[key] = define(key, schema, "us");
  }
  for (const [key, schema] of Object.entries(contract.theyWrite ?? {})) {
    definitions[`${key}.input`] = define(`${key}.input`, schema, "them");
  }
  const entries = Object.entries(definitions).sort(([a], [b]) => (a < b ? -1 : 1));
  const print = hash(entries.map(([key, schema]) => [key, fingerprint(schema)]));

  const document = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: name,
    "x-fingerprint": print,
    "x-exports": exportedNames(dir, manifest),
    $defs: Object.fromEntries(entries),
  };
  const files = new Map([[join(dir, "schema.json"), `${JSON.stringify(document, null, 2)}\n`]]);
  if (contract.module) files.set(join(dir, contract.module), moduleText(print, version));
  return { name, fingerprint: print, document, files };
}

/** Its own `$id` keeps a definition's references pointing into itself. */
function define(key: string, schema: AnySchema, writer: "us" | "them"): SchemaObject {
  const rule = hiddenRuleIn(schema);
  if (rule)
    throw new Error(
      `${key} has ${rule}, which JSON Schema cannot show. Add .meta({ "x-revision": 1 }) there, and raise the number when the rule changes.`,
    );
  try {
    const converted = toJsonSchema(schema, writer === "us" ? "output" : "input");
    const { $schema: _, ...body } =
      typeof converted === "boolean" ? { $schema: "", allOf: [converted] } : converted;
    return { $id: key, "x-writer": writer, ...body };
  } catch (cause) {
    throw new Error(`${key} cannot be written as JSON Schema: ${(cause as Error).message}`, { cause });
  }
}

function moduleText(print: string, version: string): string {
  return `// Written by \`turnwire-gate snapshot\`. Do not edit.

/** A hash of this contract's schemas. Two releases with the same one are interchangeable. */
export const FINGERPRINT: string = ${JSON.stringify(print)};

/** This package's version. */
export const VERSION: string = ${JSON.stringify(version)};
`;
}
