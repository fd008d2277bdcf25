import { PERMISSION_MODES } from "@turnwire/wire";
import type { Harness } from "../../harness.js";
import { open } from "./driver.js";
import { checkProvider, diagnose } from "./provider.js";

/** A plain model in a tool loop, through the AI SDK (`ai`) and the one provider package that it uses. */
export function model(): Harness {
  return {
    name: "model",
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
      maxTurns: true,
      additionalDirectories: false,
    },
    driver: {
      usesHistory: true,
      holdsProcess: ({ mcpServers = {} }) => Object.values(mcpServers).some((server) => "command" in server),
      check: checkProvider,
      open,
      diagnose,
    },
  };
}
