import { describe, it } from "vitest";
import { SCENARIOS } from "./testing/scenarios.js";
import { SUBJECTS } from "./testing/subjects.js";

describe.each(Object.keys(SUBJECTS))("%s", (name) => {
  const { capabilities } = SUBJECTS[name].harness;
  for (const scenario of SCENARIOS.filter(({ needs }) => needs?.(capabilities) ?? true)) {
    it(scenario.name, () => scenario.run(name, capabilities));
  }
});
