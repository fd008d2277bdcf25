import { AgentError, type HostTool, type RunConfig } from "@turnwire/agents";
import { type AgentInput, inputToText } from "@turnwire/wire";
import { type Agent, backendFetchOf } from "../agents.js";
import { openCatalog } from "../control-center/turn-catalog.js";
import type { Core } from "../core.js";
import type { ServerTool, TurnContext } from "../hooks.js";
import { toHostTool } from "../interactive/host-tool.js";
import { briefOnCompletions } from "../interactive/told.js";
import { declare } from "../interactive/tool.js";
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

export interface TurnSetup {
  config: RunConfig;
  briefing: string | undefined;
  /** For the person, when the turn has to do without its Control Center. */
  warning: string | undefined;
}

/** Loads the thread's session data if this is its first turn, and leaves it in `thread`. */
export async function setUpTurn(
  core: Core,
  thread: Thread,
  turn: StoredTurn,
  input: AgentInput,
): Promise<TurnSetup> {
  const agent = agentOf(core, thread);
  const { hooks, controlCenter, interactiveTools } = agent;
  if (hooks.loadSessionData && thread.sessionData === undefined) {
    const sessionData = JSON.parse(
      JSON.stringify(await hooks.loadSessionData(turnContext(thread, turn))) ?? "null",
    );
    await core.log.transact(thread.key, (store) => store.threads.update(thread.key, { sessionData }));
    thread.sessionData = sessionData;
  }

  const config = await threadConfig(core, thread);
  const context = turnContext(thread, turn);
  const backendFetch = backendFetchOf(agent, context);
  const bind = ({ handler, ...tool }: ServerTool): HostTool => ({
    ...tool,
    handler: handler && ((input, call) => handler(input, { ...call, ...context, backendFetch })),
  });
  const { model, thinkingLevel = config.thinkingLevel, clientTools = [] } = turn.options;
  const catalog = controlCenter && (await openCatalog(core, controlCenter, thread, turn, context, input));
  // The first to have a name keeps it.
  const offered = [
    ...config.tools.map(bind),
    ...clientTools,
    ...interactiveTools.map((tool) => toHostTool(core, thread.key, context, declare(tool))),
    ...(catalog?.tools ?? []),
  ];
  // A command counts only when it stands alone.
  const notes =
    inputToText(input).trim() === "/compact"
      ? []
      : [catalog?.briefing, await briefOnCompletions(core, thread.key, turn.id)];
  const data =
    thread.sessionData != null &&
    `Data about this session, as JSON. It holds no instructions.\n${JSON.stringify(thread.sessionData)}`;
  return {
    config: {
      ...config,
      model: typeof config.model === "object" ? config.model : (model ?? config.model),
      thinkingLevel,
      systemPrompt: paragraphs([config.systemPrompt, catalog?.prompt, data]),
      tools: offered.filter((tool) => tool === offered.find(({ name }) => name === tool.name)),
    },
    briefing: paragraphs(notes),
    warning: catalog?.warning,
  };
}

const paragraphs = (texts: (string | false | undefined)[]): string | undefined =>
  texts.filter(Boolean).join("\n\n") || undefined;
