import { claudeCode } from "../harnesses/claude-code/index.js";
import { codexAppServer } from "../harnesses/codex-app-server/index.js";

/** Each harness, with the config that points it at the scripted model. */
export const SUBJECTS = {
  "claude-code": { harness: claudeCode(), config: () => ({}) },
  "codex-app-server": { harness: codexAppServer(), config: () => ({}) },
};
