import { statSync } from "node:fs";
import { AgentError } from "../agent-error.js";
import type { Settings } from "../config.js";
import { AgentProcess, type Spawn } from "./agent-process.js";
import type { Environment } from "./environment.js";

/** One life of an agent. Whatever a driver starts through it ends with it, even half started. */
export class Launch {
  private readonly cleanups: (() => unknown)[] = [];
  private closing: Promise<unknown> | undefined;

  constructor(
    readonly sessionId: string,
    readonly settings: Settings,
    /** What the agent inherits, with the config's `env` on top. */
    readonly env: Record<string, string>,
    readonly customSpawn: Spawn | undefined,
    /** The whole environment of the host, for a key that is used here and handed to no process. */
    readonly hostEnv: Environment,
  ) {}

  spawn([command = "", ...args]: string[], env: Record<string, string> = this.env): AgentProcess {
    if (this.closing) throw new AgentError("interrupted", "The session was closed while it was starting.");
    const { cwd } = this.settings;
    // Node reports a missing folder as a missing program.
    if (!this.customSpawn && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
      throw new AgentError("invalid_config", `cwd: there is no folder ${cwd}.`);
    }
    const agent = new AgentProcess({ sessionId: this.sessionId, command, args, cwd, env }, this.customSpawn);
    this.onClose(() => agent.end());
    return agent;
  }

  onClose(cleanup: () => unknown): void {
    if (this.closing) void settle(cleanup);
    else this.cleanups.push(cleanup);
  }

  async close(): Promise<void> {
    this.closing ??= Promise.all(this.cleanups.map(settle));
    await this.closing;
  }
}

/** One cleanup that fails must not stop the others. */
async function settle(cleanup: () => unknown): Promise<void> {
  try {
    await cleanup();
  } catch {}
}
