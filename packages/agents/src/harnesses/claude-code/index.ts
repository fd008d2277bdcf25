import { PERMISSION_MODES } from "@turnwire/wire";
import type { Harness } from "../../harness.js";
import { diagnose, open } from "./driver.js";
import { erase } from "./erase.js";

/** Claude Code, through `@anthropic-ai/claude-agent-sdk` and the program that it installs. */
export function claudeCode(): Harness {
  return {
    name: "claude-code",
    capabilities: {
      permissionModes: [...PERMISSION_MODES],
      streaming: true,
      reasoning: true,
      questions: true,
      hostTools: true,
      mcpServers: true,
      liveToolOutput: false,
      subAgents: true,
      images: true,
      files: true,
      resume: true,
      compaction: true,
      contextUsage: true,
      cost: true,
      maxTurns: true,
      additionalDirectories: true,
    },
    driver: { vendorVariables: /^(ANTHROPIC|CLAUDE)_/, fixedModel: true, open, erase, diagnose },
  };
}
