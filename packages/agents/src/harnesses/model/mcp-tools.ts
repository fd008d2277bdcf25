import type { MCPTransport } from "@ai-sdk/mcp";
import { AgentError, messageOf } from "../../agent-error.js";
import type { McpServer } from "../../config.js";
import type { HostTool } from "../../host-tools/host-tool.js";
import { onJsonLines } from "../../process/json-lines.js";
import type { Launch } from "../../process/launch.js";
import { asObject, contentText } from "../fields.js";
import { importPeer } from "../optional-peer.js";

/** Connects to the config's MCP servers, and gives their tools as host tools that ask first. */
export async function connectMcpServers(
  launch: Launch,
  onLost: (error: AgentError) => void,
): Promise<HostTool[]> {
  const connecting = Object.entries(launch.settings.mcpServers ?? {}).map(([name, server]) =>
    connect(launch, name, server, onLost).catch((error) => {
      throw new AgentError(
        error instanceof AgentError ? error.code : "invalid_config",
        `mcpServers.${name}: ${messageOf(error)}`,
      );
    }),
  );
  return (await Promise.all(connecting)).flat();
}

async function connect(
  launch: Launch,
  name: string,
  server: McpServer,
  onLost: (error: AgentError) => void,
): Promise<HostTool[]> {
  const { createMCPClient } = await importPeer("@ai-sdk/mcp", () => import("@ai-sdk/mcp"));
  const client = await createMCPClient({
    transport: "url" in server ? { type: "http", ...server } : stdio(launch, server, onLost),
  });
  launch.onClose(() => client.close());
  return Object.entries(await client.tools()).map(([toolName, tool]) => ({
    name: `mcp__${name}__${toolName}`.replace(/[^\w-]/g, "_"),
    description: tool.description ?? "",
    inputSchema: asObject(Object(tool.inputSchema).jsonSchema),
    needsApproval: true,
    checksOwnInput: true,
    async handler(input, { toolCallId, signal }) {
      const { content, isError } = asObject(
        await tool.execute(input, { toolCallId, messages: [], abortSignal: signal }),
      );
      if (isError) throw new Error(contentText(content));
      return contentText(content);
    },
  }));
}

/** Our own, so that the server's process is owned like an agent's. */
function stdio(
  launch: Launch,
  { command, args = [], env }: Extract<McpServer, { command: string }>,
  onLost: (error: AgentError) => void,
): MCPTransport {
  const agent = launch.spawn([command, ...args], { ...launch.env, ...env });
  const transport: MCPTransport = {
    async start() {
      // The client checks each message's shape.
      onJsonLines(agent.child.stdout, (message) => transport.onmessage?.(message as never));
      void agent.gone.then((error) => {
        onLost(error);
        transport.onclose?.();
      });
    },
    send: async (message) => void agent.child.stdin.write(`${JSON.stringify(message)}\n`),
    close: () => agent.end(),
  };
  return transport;
}
