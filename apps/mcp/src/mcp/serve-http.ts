import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import {
  createMcpHandler,
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  type McpServerFactory,
  originValidationResponse,
} from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { variable } from "../settings.js";

/** On loopback, and still behind a token: any page or user on this machine could otherwise spend the login. */
export async function serveHttp(factory: McpServerFactory, port: number): Promise<void> {
  const token = variable("token") ?? randomBytes(24).toString("base64url");
  const handler = createMcpHandler(factory);
  const app = new Hono().all(
    "/mcp",
    bearerAuth({ token }),
    ({ req: { raw } }) =>
      hostHeaderValidationResponse(raw, localhostAllowedHostnames()) ??
      originValidationResponse(raw, localhostAllowedOrigins()) ??
      handler.fetch(raw),
  );
  const http = serve({ fetch: app.fetch, port, hostname: "127.0.0.1" });
  await once(http, "listening");
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
  if (!variable("token")) console.log(`Bearer token: ${token}`);
}
