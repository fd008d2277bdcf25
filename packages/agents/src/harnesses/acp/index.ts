import { AgentError } from "../../agent-error.js";
import type { Harness } from "../../harness.js";
import { allCapabilitiesBut } from "../capabilities.js";
import { diagnose, erase, open } from "./driver.js";

/**
 * Any agent that speaks version 1 of the Agent Client Protocol, started from `command`. Its vendor is
 * unknown, so give it its key in `env`. These are the protocol's capabilities: asking an agent for one
 * that it does not declare is `unsupported`.
 *
 * @example
 * const runtime = new AgentRuntime({ harnesses: [acp()] });
 * runtime.run({ sessionId, input, config: { harness: "acp", command: ["opencode", "acp"] } });
 */
export function acp(): Harness {
  return {
    name: "acp",
    capabilities: allCapabilitiesBut("subAgents", "cost", "maxTurns"),
    driver: {
      check({ command }) {
        if (!command)
          throw new AgentError("invalid_config", "command: the acp harness needs the agent's command.");
      },
      open,
      erase,
      diagnose,
    },
  };
}
