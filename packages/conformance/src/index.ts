export type { Target } from "./probe.js";
export { type CheckResult, runConformance } from "./suite.js";
