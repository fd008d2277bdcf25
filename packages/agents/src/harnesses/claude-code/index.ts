import type { Harness } from "../../harness.js";
import { allCapabilitiesBut } from "../capabilities.js";
import { diagnose, open } from "./driver.js";
import { erase } from "./erase.js";

/**
 * Claude Code, through `@anthropic-ai/claude-agent-sdk` and the program that it installs.
 *
 * @example
 * const runtime = new AgentRuntime({ harnesses: [claudeCode()] });
 * runtime.run({ sessionId, input, config: { harness: "claude-code", model: "sonnet" } });
 */
export function claudeCode(): Harness {
  return {
    name: "claude-code",
    capabilities: allCapabilitiesBut("liveToolOutput"),
    driver: { vendorVariables: /^(ANTHROPIC|CLAUDE)_/, fixedModel: true, open, erase, diagnose },
  };
}
