import type { HarnessName } from "@turnwire/wire";
import { AgentError } from "./agent-error.js";
import { parseConfig, type RunConfig, type Settings } from "./config.js";
import { assertSupported, type Harness } from "./harness.js";
import { inheritedEnvironment } from "./process/environment.js";
import { Launch } from "./process/launch.js";
import type { AgentRuntimeOptions } from "./runtime-options.js";

/** A config that was checked, and the harness that can run it. */
export interface Runnable {
  harness: Harness;
  settings: Settings;
}

const ERRAND_TIMEOUT_MS = 30_000;

/** Takes a config to a launch of its harness, in the environment that it may see. */
export class Launcher {
  constructor(private readonly options: Pick<AgentRuntimeOptions, "harnesses" | "environment" | "spawn">) {}

  harness(name: HarnessName): Harness {
    const harness = this.options.harnesses.find((each) => each.name === name);
    if (harness) return harness;
    const fix = `Import it from @turnwire/agents/${name}, and pass it in "harnesses".`;
    throw new AgentError("harness_not_found", `This runtime has no harness ${name}. ${fix}`);
  }

  resolve(config: RunConfig): Runnable {
    const settings = parseConfig(config);
    const harness = this.harness(settings.harness);
    assertSupported(harness, settings);
    return { harness, settings };
  }

  launch(sessionId: string, { harness, settings }: Runnable): Launch {
    const { environment = process.env, spawn } = this.options;
    const env = { ...inheritedEnvironment(environment, harness.driver.vendorVariables), ...settings.env };
    return new Launch(sessionId, settings, env, spawn, environment);
  }

  /** Work outside a turn, with a process of its own that is ended afterwards, or when it hangs. */
  async errand<T>(
    sessionId: string,
    config: RunConfig,
    work: (harness: Harness, launch: Launch) => T,
  ): Promise<Awaited<T>> {
    const runnable = this.resolve(config);
    const launch = this.launch(sessionId, runnable);
    const timer = setTimeout(() => launch.close(), ERRAND_TIMEOUT_MS);
    try {
      return await work(runnable.harness, launch);
    } finally {
      clearTimeout(timer);
      await launch.close();
    }
  }
}
