import { Ajv2020 } from "ajv/dist/2020.js";
import type { JsonSchema } from "../json-schema.js";

/** Ajv, set for few uses, where compiling is all the cost. */
export function validatorOf(schema: JsonSchema): (value: unknown) => boolean {
  const quick = {
    meta: false,
    validateSchema: false,
    messages: false,
    inlineRefs: false,
    code: { optimize: false },
  };
  const ajv = new Ajv2020({
    ...quick,
    strict: false,
    validateFormats: false,
    ownProperties: true,
    logger: false,
  });
  // Its record of evaluated keys throws on `patternProperties` beside an `anyOf`, so it is kept only where it is read.
  ajv.opts.unevaluated = JSON.stringify(schema).includes('"unevaluated');
  return ajv.compile(schema);
}
