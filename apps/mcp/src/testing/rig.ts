import { execFileSync } from "node:child_process";
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { fingerprintOf, toolsOf } from "@turnwire/review-protocol";
import { createAgentHome, startScriptedModel } from "@turnwire/testkit";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../../bin/turnwire-mcp.js", import.meta.url));

const require = createRequire(import.meta.url);
const sdk = realpathSync(require.resolve("@anthropic-ai/claude-agent-sdk"));

/** The project's own copies. */
export const PROGRAMS = {
  claude: createRequire(sdk).resolve(
    `@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/claude`,
  ),
  codex: require.resolve("@openai/codex/bin/codex.js"),
};

export const FINDING = {
  severity: "high",
  title: "Divides by zero",
  file: "pay.js",
  line: 290,
  line_end: null,
  evidence: "total / count",
  risk: "NaN",
  recommendation: "Check count",
};
export const opinion = (more = {}) => ({
  summary: "Looked.",
  verdict: "pass",
  confidence: "high",
  findings: [],
  questions: [],
  assumptions: [],
  next_steps: [],
  ...more,
});

/** An answer, by whichever way the program takes structured output. */
export function answering(request, answer) {
  if (!request.tools.includes("StructuredOutput")) return { text: JSON.stringify(answer), chunkSize: 500 };
  return { toolCalls: [{ name: "StructuredOutput", input: answer }], chunkSize: 500 };
}

/** A repository, a home whose `claude` and `codex` are the project's, and the scripted model. */
export async function stage(script = (request) => answering(request, opinion())) {
  const model = await startScriptedModel((request) => script(request, staged));
  const home = await createAgentHome(model);
  onTestFinished(() => model.close().then(home.remove));
  const bin = join(home.path, "bin");
  mkdirSync(bin);
  for (const [name, path] of Object.entries(PROGRAMS)) symlinkSync(path, join(bin, name));
  const env = {
    ...home.env,
    PATH: `${bin}:${home.env.PATH}`,
    TURNWIRE_MCP_STATE_DIR: join(home.path, "state"),
  };
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: home.cwd, env, encoding: "utf8", stdio: "pipe" });
  git("init", "--initial-branch=main");

  const staged = {
    model,
    home,
    env,
    git,
    cwd: home.cwd,
    write(files) {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(home.cwd, path)), { recursive: true });
        writeFileSync(join(home.cwd, path), content);
      }
    },
    commit(files) {
      staged.write(files);
      git("add", "--all");
      git("commit", "--message", "A change");
    },
    /** All that has reached the model. */
    sent: () => JSON.stringify(model.requests.map(({ body }) => body)),
    /** A stand-in for the reviewer, for a fault that the real one cannot be made to show. */
    fake(lines) {
      writeFileSync(join(bin, "fake"), `#!/bin/sh\n${lines}`);
      chmodSync(join(bin, "fake"), 0o755);
      return { TURNWIRE_MCP_COMMAND: join(bin, "fake") };
    },
    /** The processes of this home, other than servers. */
    processes: () =>
      readdirSync("/proc").flatMap((pid) => {
        try {
          const [environ, command] = ["environ", "cmdline"].map((name) =>
            readFileSync(`/proc/${pid}/${name}`, "utf8"),
          );
          return environ.includes(home.path) && !command.includes(BIN) ? [{ pid: Number(pid), command }] : [];
        } catch {
          return [];
        }
      }),
    connect: (options?) => connect(staged, options),
  };
  return staged;
}

/** Every result is held to its tool's advertised schema, and to the contract's exact one. */
async function connect({ env, cwd }, { reviewer = "claude", sdk = "2.x", roots, env: more, transport } = {}) {
  const capabilities = roots ? { roots: {} } : {};
  const info = { name: "test", version: "1" };
  const client =
    sdk === "1.x"
      ? new OldClient(info, { capabilities })
      : new Client(info, { capabilities, versionNegotiation: { mode: sdk === "2.x" ? "auto" : "legacy" } });
  if (roots)
    client.setRequestHandler(sdk === "1.x" ? ListRootsRequestSchema : "roots/list", () => ({
      roots: roots.map((path) => ({ uri: pathToFileURL(path).href })),
    }));
  const parameters = {
    command: process.execPath,
    args: [BIN, "--reviewer", reviewer],
    env: { ...env, ...more },
    cwd,
  };
  const channel = transport ?? new (sdk === "1.x" ? OldTransport : StdioClientTransport)(parameters);
  await client.connect(channel);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const ajv = new Ajv2020({ strict: false });

  async function call(key, args = {}, options?) {
    const request = { name: `${reviewer}_${key}`, arguments: args };
    const { structuredContent: result, isError } = await (sdk === "1.x"
      ? client.callTool(request, undefined, options)
      : client.callTool(request, options));
    expect(
      ajv.validate(tools.find(({ name }) => name === request.name).outputSchema, result),
      ajv.errorsText(),
    ).toBe(true);
    expect(
      toolsOf(reviewer)
        .find((tool) => tool.key === key)
        .output.parse(result),
    ).toEqual(result);
    expect([isError, (result.meta ?? result).fingerprint]).toEqual([!result.ok, fingerprintOf(reviewer)]);
    return result;
  }
  return {
    client,
    channel,
    tools,
    call,
    review: (args = {}) => call("review_changes", { scope: "working_tree", ...args }),
    dryRun: (args = {}) => call("review_dry_run", { scope: "working_tree", detail: "full", ...args }),
    start: async (args = {}) => ({
      job_id: (await call("review_changes_async", { scope: "working_tree", ...args })).job_id,
    }),
    until: (job, status) => expect.poll(async () => (await call("job_status", job)).status).toBe(status),
  };
}
