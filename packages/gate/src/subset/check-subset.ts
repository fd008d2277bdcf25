import { createContext, Script } from "node:vm";
import { type AnySchema, type JsonSchema, toJsonSchema } from "../json-schema.js";
import { pathOfFault } from "./evaluate.js";
import { isFound } from "./outcome.js";
import { Schemas } from "./schemas.js";
import { Solver } from "./solver.js";
import { validatorOf } from "./validator.js";

export type SubsetResult =
  | { result: "yes" }
  /** `witness` is valid under the first schema, and the second rejects it at `path`, a JSON Pointer. */
  | { result: "no"; witness: unknown; path: string }
  | { result: "unknown"; reason: string };

// Only a script's time-out can stop a pattern that backtracks without end.
const timed = { script: new Script("work()"), context: createContext() };

/**
 * Whether every value that is valid under `a` is valid under `b`. It never throws: a schema that is
 * not valid, or not decided within `timeoutMs` (5 seconds by default), gives `unknown`.
 *
 * @example
 * checkSubset({ type: "number" }, { type: "integer" }); // { result: "no", witness: 0.5, path: "" }
 */
export function checkSubset(
  a: AnySchema,
  b: AnySchema,
  { timeoutMs = 5000 }: { timeoutMs?: number } = {},
): SubsetResult {
  timed.context.work = () => decide(toJsonSchema(a, "output"), toJsonSchema(b, "input"));
  try {
    return timed.script.runInContext(timed.context, { timeout: timeoutMs });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return {
      result: "unknown",
      reason:
        code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? `It was not decided within ${timeoutMs} ms.` : message,
    };
  } finally {
    timed.context.work = undefined;
  }
}

function decide(a: JsonSchema, b: JsonSchema): SubsetResult {
  const schemas = new Schemas();
  const [inside, outside] = [schemas.add(a), schemas.add(b)];
  const outcome = new Solver(schemas).solve([inside, -outside]);
  if (!outcome) return { result: "yes" };
  if (!isFound(outcome)) return { result: "unknown", reason: outcome.doubt };
  const witness = outcome.value;
  if (!validatorOf(a)(witness) || validatorOf(b)(witness))
    return {
      result: "unknown",
      reason: `Ajv did not confirm the counter-example ${JSON.stringify(witness)}.`,
    };
  return { result: "no", witness, path: pathOfFault(schemas, outside, witness) };
}
