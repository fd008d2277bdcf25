import { PERMISSION_MODES } from "@turnwire/wire";
import type { Harness } from "../../harness.js";
import { open } from "./driver.js";
import { codexErrands } from "./errands.js";

/** Codex, through `codex app-server`: the program of `@openai/codex`, or else the one on the path. */
export function codexAppServer(): Harness {
  return {
    name: "codex-app-server",
    capabilities: {
      permissionModes: [...PERMISSION_MODES],
      streaming: true,
      reasoning: true,
      questions: true,
      hostTools: true,
      mcpServers: true,
      liveToolOutput: true,
      subAgents: true,
      images: true,
      files: true,
      resume: true,
      compaction: true,
      contextUsage: true,
      cost: false,
      maxTurns: false,
      additionalDirectories: true,
    },
    driver: { ...codexErrands, open },
  };
}
