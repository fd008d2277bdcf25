import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createServer, listen } from "@turnwire/server";
import { createAgentHome, startScriptedModel } from "@turnwire/testkit";
import { hostTools } from "./host-tools.js";
import { demoScript, SCENES } from "./script.js";

export interface Demo {
  url: string;
  token: string;
  /** The scratch folder that the agents work in. */
  cwd: string;
  close(): Promise<void>;
}

/** The real server and the real agent programs, in a temporary home that knows none of the user's logins. */
export async function startDemo({ port, delayMs }: { port: number; delayMs: number }): Promise<Demo> {
  const model = await startScriptedModel(demoScript(() => home.cwd, delayMs));
  const home = await createAgentHome(model);
  const cleanUp = (): Promise<void> => model.close().then(home.remove);
  const { cwd } = home;
  try {
    await writeFile(join(cwd, "README.md"), "A scratch project for the Turnwire demo.\n");
    const server = await createServer({
      agents: {
        claude: { harness: "claude-code", cwd },
        codex: { harness: "codex-app-server", cwd },
        model: {
          harness: "model",
          model: "scripted",
          provider: { type: "openai-compatible", baseUrl: `${model.url}/v1` },
          tools: hostTools(cwd),
        },
      },
      environment: home.env,
      page: {
        notice: "Demo: the agent programs are real, and their model is scripted.",
        suggestions: Object.values(SCENES).map(({ prompt }) => prompt),
      },
      dataDir: join(home.path, "data"),
    });
    const { url, close } = await listen(server, { port });
    return { url, token: server.token, cwd, close: () => close({ drainMs: 0 }).then(cleanUp) };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
