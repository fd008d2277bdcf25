import { AgentError, AgentRuntime, type AgentRuntimeOptions, type RunConfig } from "@turnwire/agents";
import { acp } from "@turnwire/agents/acp";
import { claudeCode } from "@turnwire/agents/claude-code";
import { codexAppServer } from "@turnwire/agents/codex-app-server";
import { codexSdk } from "@turnwire/agents/codex-sdk";
import { model } from "@turnwire/agents/model";
import { modelsForHarness } from "@turnwire/protocol";
import { SLUG_PATTERN } from "@turnwire/runtime";
import { type AgentInfo, THINKING_LEVELS } from "@turnwire/wire";
import { ControlCenterClient } from "./control-center/client.js";
import { type ControlCenterOptions, ControlCenterOptionsSchema } from "./control-center/options.js";
import {
  HOOK_NAMES,
  type Hooks,
  type ServerTool,
  type ServerToolContext,
  type TurnContext,
} from "./hooks.js";
import type { InteractiveTool } from "./interactive/tool.js";
import type { AgentOptions } from "./options.js";

type Environment = Record<string, string | undefined>;

/** An agent that the server offers. */
export interface Agent {
  info: AgentInfo;
  config: RunConfig;
  tools: ServerTool[];
  interactiveTools: InteractiveTool[];
  controlCenter: ControlCenterClient | undefined;
  hooks: Hooks;
  /** Absent when a request may name any model. */
  allowedModels: string[] | undefined;
}

export function backendFetchOf({ hooks }: Agent, context: TurnContext): ServerToolContext["backendFetch"] {
  return async (path, init = {}) => {
    if (!hooks.backendFetch) throw new Error("This agent has no backendFetch hook.");
    return hooks.backendFetch(path, init, context);
  };
}

/** A harness loads its vendor's package only when it is first used. */
export function createRuntime(options: Omit<AgentRuntimeOptions, "harnesses"> = {}): AgentRuntime {
  return new AgentRuntime({
    ...options,
    harnesses: [claudeCode(), codexAppServer(), codexSdk(), acp(), model()],
  });
}

/** Throws, with its key, for an agent that asks what its harness cannot do. */
export function prepareAgents(
  options: Record<string, AgentOptions>,
  runtime: AgentRuntime,
  environment: Environment = process.env,
): Map<string, Agent> {
  const agents = new Map<string, Agent>();
  for (const [key, agent] of Object.entries(options)) {
    try {
      agents.set(key, prepare(key, agent, runtime, environment));
    } catch (error) {
      throw error instanceof AgentError ? new Error(`agents.${key}.${error.message}`) : error;
    }
  }
  return agents;
}

function prepare(key: string, options: AgentOptions, runtime: AgentRuntime, environment: Environment): Agent {
  const { tools = [], interactiveTools = [], controlCenter, models: listed, ...config } = options;
  for (const name of HOOK_NAMES) delete config[name];
  runtime.checkConfig(config);
  const { harness, thinkingLevel = "medium", permissionMode = "ask" } = config;
  if (listed && typeof config.model === "object")
    throw new AgentError("invalid_config", "models: needs a provider, not a model object.");

  const own = typeof config.model === "object" ? config.model.modelId : config.model;
  // A provider's key opens all its models, the dearest too.
  const allowedModels =
    listed || harness === "model" ? [...new Set([own ?? [], listed ?? []].flat())] : undefined;
  const catalog = modelsForHarness(harness);
  const models = allowedModels?.map(
    (id) =>
      catalog.find((known) => known.id === id) ?? { id, label: id, thinkingLevels: [...THINKING_LEVELS] },
  );
  const capabilities = runtime.capabilities(harness);
  const info = {
    key,
    harness,
    model: own,
    thinkingLevel,
    permissionMode,
    capabilities,
    models: models ?? catalog,
  };
  return {
    info,
    config,
    tools,
    interactiveTools,
    controlCenter: controlCenter && connect(key, controlCenter, environment),
    hooks: options,
    allowedModels,
  };
}

function connect(key: string, options: ControlCenterOptions, environment: Environment): ControlCenterClient {
  const settings = ControlCenterOptionsSchema.parse(options);
  const { slug = key.toLowerCase(), apiKeyEnv } = settings;
  const apiKey = (environment[apiKeyEnv] ?? process.env[apiKeyEnv])?.trim();
  if (!SLUG_PATTERN.test(slug))
    throw new AgentError("invalid_config", `controlCenter.slug: is needed, because ${key} is no slug.`);
  if (!apiKey)
    throw new AgentError("invalid_config", `controlCenter.apiKeyEnv: the variable ${apiKeyEnv} is not set.`);
  return new ControlCenterClient(settings, slug, apiKey);
}
