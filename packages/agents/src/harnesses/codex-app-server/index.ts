import type { Harness } from "../../harness.js";
import { allCapabilitiesBut } from "../capabilities.js";
import { open } from "./driver.js";
import { codexErrands } from "./errands.js";

/**
 * Codex, through `codex app-server`: the program of `@openai/codex`, or else the one on the path.
 *
 * @example
 * const runtime = new AgentRuntime({ harnesses: [codexAppServer()] });
 * runtime.run({ sessionId, input, config: { harness: "codex-app-server" } });
 */
export function codexAppServer(): Harness {
  return {
    name: "codex-app-server",
    capabilities: allCapabilitiesBut("cost", "maxTurns"),
    driver: { ...codexErrands, open },
  };
}
