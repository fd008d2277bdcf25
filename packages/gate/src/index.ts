export type { Contract, GateConfig } from "./config.js";
export { fingerprint } from "./fingerprint.js";
export type { AnySchema, JsonSchema } from "./json-schema.js";
export { checkSubset, type SubsetResult } from "./subset/check-subset.js";
