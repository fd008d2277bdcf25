import type { HostTool } from "@turnwire/agents";
import { type AgentInput, inputToText } from "@turnwire/wire";
import type { Core } from "../core.js";
import type { TurnContext } from "../hooks.js";
import { toHostTool } from "../interactive/host-tool.js";
import type { Thread } from "../store/threads.js";
import type { Resolved, StoredTurn } from "../store/turns.js";
import type { ControlCenterClient, ControlCenterError } from "./client.js";
import { describeFound } from "./describe.js";
import { Registry } from "./registry.js";

/** What a Control Center adds to a turn. */
export interface TurnCatalog extends Omit<Resolved, "tools"> {
  tools: HostTool[];
  /** Set when it could not be reached. The turn goes on. */
  warning?: string;
}

const QUERY_LENGTH = 4000;
const RECENT_TOOLS = 16;

/** Resolves for a new turn. One that is continued gets what it had. */
export async function openCatalog(
  core: Core,
  client: ControlCenterClient,
  thread: Thread,
  turn: StoredTurn,
  context: TurnContext,
  input: AgentInput,
): Promise<TurnCatalog> {
  const { warning, ...resolved }: Resolved & { warning?: string } =
    turn.resolved ?? (await resolve(core, client, thread, input));
  const save = (tools: Resolved["tools"]): Promise<void> =>
    core.log.transact(thread.key, (store) =>
      store.turns.update(thread.key, turn.id, { resolved: { ...resolved, tools } }),
    );
  const remember = (toolId: string): Promise<void> =>
    core.log.transact(thread.key, async (store) => {
      const earlier = (await store.threads.get(thread.key))?.recentToolIds ?? [];
      await store.threads.update(thread.key, {
        recentToolIds: [...new Set([toolId, ...earlier])].slice(0, RECENT_TOOLS),
      });
    });
  await save(resolved.tools);
  const registry = new Registry(
    client,
    { context, save, remember, toHostTool: (declared) => toHostTool(core, thread.key, context, declared) },
    resolved.tools,
  );
  return { ...resolved, tools: registry.hostTools(), warning };
}

async function resolve(
  { logger }: Core,
  client: ControlCenterClient,
  { summary, recentToolIds }: Thread,
  input: AgentInput,
): Promise<Resolved & { warning?: string }> {
  try {
    const query = inputToText(input).slice(0, QUERY_LENGTH);
    const [{ prompt, interactiveTools = [] }, found] = await Promise.all([
      client.config(),
      client.resolve({ query, recentToolIds }),
    ]);
    const text = describeFound(found);
    return {
      prompt,
      tools: [...interactiveTools, ...found.tools],
      briefing: text && `From the catalog, for the message below. Search it for more.\n\n${text}`,
    };
  } catch (error) {
    const { kind, message } = error as ControlCenterError;
    logger.error(
      { threadId: summary.id, kind, reason: message },
      "The Control Center did not resolve. The turn goes on without it.",
    );
    const { prompt = "", interactiveTools: tools = [] } = client.lastConfig ?? {};
    const warning =
      "The Control Center is unavailable, so its tools and knowledge may be missing from this turn.";
    return {
      prompt,
      tools,
      warning,
      briefing: `${warning} Say so if the user asks for something that needs them.`,
    };
  }
}
