import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { acp } from "../harnesses/acp/index.js";
import { claudeCode } from "../harnesses/claude-code/index.js";
import { codexAppServer } from "../harnesses/codex-app-server/index.js";
import { codexSdk } from "../harnesses/codex-sdk/index.js";
import { model } from "../harnesses/model/index.js";

export const fixture = (name) => fileURLToPath(new URL(name, import.meta.url));
const claudeAcp = createRequire(import.meta.url).resolve(
  "@agentclientprotocol/claude-agent-acp/dist/index.js",
);

/** A plain model has no tools of its own, so it gets the two that the scenarios call. */
const WORKSHOP = [
  {
    name: "Bash",
    description: "Runs a command",
    async handler({ command }, { write }) {
      let output = "";
      const shell = spawn("sh", ["-c", command]);
      shell.stdout.setEncoding("utf8").on("data", (text) => {
        output += text;
        write(text);
      });
      await once(shell, "close");
      return output;
    },
  },
  {
    name: "Write",
    description: "Writes a file",
    needsApproval: true,
    handler: ({ file_path, content }) => writeFile(file_path, content),
  },
];

export const plainModel = (type, { url }) => ({
  model: type === "anthropic" ? "claude-sonnet-4-5" : "scripted",
  provider: { type, baseUrl: `${url}/v1`, apiKeyEnv: "ANTHROPIC_API_KEY" },
});

/** Each harness, with the config that points it at the scripted model. */
export const SUBJECTS = {
  "claude-code": { harness: claudeCode(), config: () => ({}) },
  "codex-app-server": { harness: codexAppServer(), config: () => ({}) },
  "codex-sdk": { harness: codexSdk(), config: () => ({ permissionMode: "accept-edits" }) },
  acp: { harness: acp(), config: (_model, { env }) => ({ command: [process.execPath, claudeAcp], env }) },
  model: {
    harness: model(),
    config: (scripted) => ({ ...plainModel("anthropic", scripted), tools: WORKSHOP }),
  },
};
