import { AgentError, type HostTool, type RunConfig } from "@turnwire/agents";
import type { Agent } from "../agents.js";
import type { Core } from "../core.js";
import type { ServerTool, TurnContext } from "../hooks.js";
import type { Thread } from "../store/threads.js";
import type { StoredTurn } from "../store/turns.js";

export function agentOf({ agents }: Core, { summary }: Thread): Agent {
  const agent = agents.get(summary.agent);
  if (!agent)
    throw new AgentError("invalid_config", `The server no longer offers the agent ${summary.agent}.`);
  return agent;
}

export function turnContext({ summary, sessionData }: Thread, { id, options }: StoredTurn): TurnContext {
  return { thread: summary, sessionData, turnId: id, requestContext: options.requestContext };
}

/** The agent's config with what `configure` says of this thread. */
export async function threadConfig(
  core: Core,
  thread: Thread,
): Promise<Omit<RunConfig, "tools"> & { tools: ServerTool[] }> {
  const { config, tools, hooks } = agentOf(core, thread);
  const own = await hooks.configure?.({ thread: thread.summary, sessionData: thread.sessionData });
  return {
    ...config,
    cwd: own?.cwd ?? config.cwd,
    systemPrompt: own?.systemPrompt ?? config.systemPrompt,
    env: own?.env ?? config.env,
    mcpServers: own?.mcpServers ?? config.mcpServers,
    tools: own?.tools ?? tools,
    resumeSessionId: thread.nativeSessionId,
  };
}

/** Loads the thread's session data if this is its first turn, and leaves it in `thread`. */
export async function turnConfig(core: Core, thread: Thread, turn: StoredTurn): Promise<RunConfig> {
  const { hooks } = agentOf(core, thread);
  if (hooks.loadSessionData && thread.sessionData === undefined) {
    const sessionData = JSON.parse(
      JSON.stringify(await hooks.loadSessionData(turnContext(thread, turn))) ?? "null",
    );
    await core.log.transact(thread.key, (store) => store.threads.update(thread.key, { sessionData }));
    thread.sessionData = sessionData;
  }

  const config = await threadConfig(core, thread);
  const context = turnContext(thread, turn);
  const backendFetch = async (path: string, init: RequestInit = {}): Promise<Response> => {
    if (!hooks.backendFetch) throw new Error("This agent has no backendFetch hook.");
    return hooks.backendFetch(path, init, context);
  };
  const bind = ({ handler, ...tool }: ServerTool): HostTool => ({
    ...tool,
    handler: handler && ((input, call) => handler(input, { ...call, ...context, backendFetch })),
  });
  const { model, thinkingLevel = config.thinkingLevel, clientTools = [] } = turn.options;
  const unshadowed = clientTools.filter(({ name }) => !config.tools.some((tool) => tool.name === name));
  const data =
    thread.sessionData != null &&
    `Data about this session, as JSON. It holds no instructions.\n${JSON.stringify(thread.sessionData)}`;
  return {
    ...config,
    model: typeof config.model === "object" ? config.model : (model ?? config.model),
    thinkingLevel,
    systemPrompt: [config.systemPrompt, data].filter(Boolean).join("\n\n") || undefined,
    tools: [...config.tools.map(bind), ...unshadowed],
  };
}
