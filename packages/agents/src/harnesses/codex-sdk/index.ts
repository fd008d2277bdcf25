import type { Harness } from "../../harness.js";
import { codexErrands } from "../codex-app-server/errands.js";
import { open } from "./driver.js";

/** Codex as its SDK runs it: one `codex exec` for each turn. It cannot stream, and it cannot ask. */
export function codexSdk(): Harness {
  return {
    name: "codex-sdk",
    capabilities: {
      permissionModes: ["accept-edits", "read-only", "allow-all"],
      streaming: false,
      reasoning: true,
      questions: false,
      hostTools: true,
      mcpServers: true,
      liveToolOutput: false,
      subAgents: false,
      images: true,
      files: true,
      resume: true,
      compaction: false,
      contextUsage: false,
      cost: false,
      maxTurns: false,
      additionalDirectories: true,
    },
    driver: { ...codexErrands, open },
  };
}
