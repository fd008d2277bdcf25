// The baseline: a server with one empty tool, on the SDK that turnwire-mcp uses.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const sdk = dirname(
  createRequire(new URL("../apps/mcp/", import.meta.url)).resolve("@modelcontextprotocol/server"),
);
const [{ McpServer }, { serveStdio }] = await Promise.all(
  ["index.mjs", "stdio.mjs"].map((name) => import(join(sdk, name))),
);

serveStdio(() => {
  const server = new McpServer({ name: "empty", version: "0" });
  server.registerTool("nothing", {}, () => ({ content: [] }));
  return server;
});
