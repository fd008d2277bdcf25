import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const tool = {
  name: "price",
  description: "A price",
  inputSchema: { type: "object", properties: { item: { type: "string" } } },
  _meta: { "anthropic/alwaysLoad": true },
};

/** Gives nothing for a notification. */
export function answer({ id, method, params }, price) {
  const results = {
    initialize: {
      protocolVersion: "2025-06-18",
      capabilities: { tools: {} },
      serverInfo: { name: "shop", version: "1" },
    },
    "tools/list": { tools: [tool] },
    "tools/call": { content: [{ type: "text", text: `${params?.arguments?.item} costs ${price}` }] },
  };
  const outcome =
    method in results ? { result: results[method] } : { error: { code: -32601, message: "Unknown method" } };
  return id === undefined ? undefined : JSON.stringify({ jsonrpc: "2.0", id, ...outcome });
}

/** The same server over HTTP. The price comes from a header. */
export async function serveShop() {
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" && answer(await json(request), request.headers["x-price"]);
    response
      .writeHead(body ? 200 : body === false ? 405 : 202, { "content-type": "application/json" })
      .end(body || undefined);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}/mcp`;
}
