import { it } from "vitest";
import { CONVERSATION } from "./scenarios/conversation.js";
import { TOOLS } from "./scenarios/tools.js";
import { SUBJECTS } from "./subjects.js";

/** What every harness does alike. */
const SCENARIOS = [...CONVERSATION, ...TOOLS];

/** Each harness calls this from a file of its own, so that the workers can share them. */
export function testScenarios(name) {
  const { capabilities } = SUBJECTS[name].harness;
  for (const scenario of SCENARIOS.filter(({ needs }) => needs?.(capabilities) ?? true)) {
    it(scenario.name, () => scenario.run(name, capabilities));
  }
}
