import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type AnySchema, isObject } from "./json-schema.js";

export const CONFIG_FILE = "turnwire-gate.config.js";

/** One package whose version number stands for a set of schemas. A schema may be in both lists. */
export interface Contract {
  /** The package's folder, relative to the config file. */
  dir: string;
  /** By name: what you write, and others read. */
  weWrite?: Record<string, AnySchema>;
  /** By name: what others write and you read, and what you store and a later release must read. */
  theyWrite?: Record<string, AnySchema>;
  /** Where in `dir` to write a module that exports `FINGERPRINT` and `VERSION`. */
  module?: string;
  /** Says why a change that could not be proven is compatible. Each holds for one fingerprint of the contract. */
  overrides?: { schema: string; fingerprint: string; reason: string }[];
}

/** The default export of `turnwire-gate.config.js`. */
export interface GateConfig {
  contracts: Contract[];
  /** By package: those whose code it carries, so that it must be released with them. */
  bundles?: Record<string, string[]>;
}

const CHECKS: Record<string, [expected: string, holds: (value: unknown) => boolean]> = {
  dir: ["a folder", (value) => typeof value === "string"],
  module: ["a file's path", (value) => value === undefined || typeof value === "string"],
  overrides: [
    "a list of { schema, fingerprint, reason }, none of them empty",
    (value = []) =>
      Array.isArray(value) &&
      value.every((each) => ["schema", "fingerprint", "reason"].every((key) => each?.[key]?.trim?.())),
  ],
  weWrite: ["schemas by name", (value) => value === undefined || isObject(value)],
  theyWrite: ["schemas by name", (value) => value === undefined || isObject(value)],
};

export async function loadConfig(root: string): Promise<GateConfig> {
  const path = resolve(root, CONFIG_FILE);
  if (!existsSync(path)) throw new Error(`There is no ${CONFIG_FILE} in ${root}.`);
  const { default: config } = await import(pathToFileURL(path).href);
  if (!Array.isArray(config?.contracts)) {
    throw new Error(`${CONFIG_FILE}: its default export needs a list named "contracts".`);
  }
  const stranger = Object.keys(config).find((key) => key !== "contracts" && key !== "bundles");
  if (stranger) throw new Error(`${CONFIG_FILE}: ${stranger} is not a known key.`);
  if (!Object.values(config.bundles ?? {}).every(Array.isArray))
    throw new Error(`${CONFIG_FILE}: bundles must hold a list of names for each package.`);
  for (const [index, contract] of config.contracts.entries()) {
    for (const key of Object.keys({ ...CHECKS, ...contract })) {
      const where = `${CONFIG_FILE}: contracts[${index}].${key}`;
      const check = CHECKS[key];
      if (!check) throw new Error(`${where} is not a known key.`);
      if (!check[1](contract?.[key])) throw new Error(`${where} must be ${check[0]}.`);
    }
  }
  return config;
}
