import { AgentError, AgentRuntime, type AgentRuntimeOptions, type RunConfig } from "@turnwire/agents";
import { claudeCode } from "@turnwire/agents/claude-code";
import { codexAppServer } from "@turnwire/agents/codex-app-server";
import { modelsForHarness } from "@turnwire/protocol";
import type { AgentInfo } from "@turnwire/wire";
import type { AgentOptions } from "./options.js";

/** An agent that the server offers. */
export interface Agent {
  info: AgentInfo;
  config: RunConfig;
}

/** A harness loads its vendor's package only when it is first used. */
export function createRuntime(options: Omit<AgentRuntimeOptions, "harnesses"> = {}): AgentRuntime {
  return new AgentRuntime({ ...options, harnesses: [claudeCode(), codexAppServer()] });
}

/** Throws, with its key, for an agent that asks what its harness cannot do. */
export function prepareAgents(
  options: Record<string, AgentOptions>,
  runtime: AgentRuntime,
): Map<string, Agent> {
  const agents = new Map<string, Agent>();
  for (const [key, config] of Object.entries(options)) {
    try {
      runtime.checkConfig(config);
    } catch (error) {
      throw error instanceof AgentError ? new Error(`agents.${key}.${error.message}`) : error;
    }
    const { harness, model, thinkingLevel = "medium", permissionMode = "ask" } = config;
    const capabilities = runtime.capabilities(harness);
    const info = {
      key,
      harness,
      model,
      thinkingLevel,
      permissionMode,
      capabilities,
      models: modelsForHarness(harness),
    };
    agents.set(key, { info, config });
  }
  return agents;
}
