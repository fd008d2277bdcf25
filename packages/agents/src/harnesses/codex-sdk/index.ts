import type { Harness } from "../../harness.js";
import { allCapabilitiesBut } from "../capabilities.js";
import { codexErrands } from "../codex-app-server/errands.js";
import { open } from "./driver.js";

/**
 * Codex as its SDK runs it: one `codex exec` for each turn. It cannot stream, and it cannot ask.
 *
 * @example
 * const runtime = new AgentRuntime({ harnesses: [codexSdk()] });
 * runtime.run({ sessionId, input, config: { harness: "codex-sdk", permissionMode: "read-only" } });
 */
export function codexSdk(): Harness {
  return {
    name: "codex-sdk",
    capabilities: {
      ...allCapabilitiesBut(
        "streaming",
        "questions",
        "liveToolOutput",
        "subAgents",
        "compaction",
        "contextUsage",
        "cost",
        "maxTurns",
      ),
      permissionModes: ["accept-edits", "read-only", "allow-all"],
    },
    driver: { ...codexErrands, open },
  };
}
