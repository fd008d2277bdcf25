import { PERMISSION_MODES } from "@turnwire/wire";
import { AgentError } from "../../agent-error.js";
import type { Harness } from "../../harness.js";
import { diagnose, erase, open } from "./driver.js";

/**
 * Any agent that speaks version 1 of the Agent Client Protocol, started from `command`. Its vendor
 * is unknown, so give it its key in `env`. These are the
 * protocol's capabilities: asking an agent for one that it does not declare is `unsupported`.
 */
export function acp(): Harness {
  return {
    name: "acp",
    capabilities: {
      permissionModes: [...PERMISSION_MODES],
      streaming: true,
      reasoning: true,
      questions: true,
      hostTools: true,
      mcpServers: true,
      liveToolOutput: true,
      subAgents: false,
      images: true,
      files: true,
      resume: true,
      compaction: true,
      contextUsage: true,
      cost: false,
      maxTurns: false,
      additionalDirectories: true,
    },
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
