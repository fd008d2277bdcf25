import { type ApiErrorBody, CONTRACT_HEADER, type Health, VERSION } from "@turnwire/wire";
import { type Context, Hono } from "hono";
import { cors } from "hono/cors";
import { maySee, mayUse } from "../access/caller.js";
import type { Tokens } from "../access/tokens.js";
import { ApiError, notFound } from "../api-error.js";
import type { Core } from "../core.js";
import { describeFailure, isOutage } from "../store/outage.js";
import { readJson, validate } from "./body.js";
import { describeApi } from "./openapi.js";
import type { Route } from "./route.js";

/** Nothing here is bound to `*`, so the app leaves a host's own routes alone wherever it is mounted. */
export function createApp(core: Core, tokens: Tokens, routes: Route[], corsOrigins: string[]): Hono {
  const app = new Hono();
  if (corsOrigins.length > 0) {
    const allow = cors({
      origin: corsOrigins.includes("*") ? "*" : corsOrigins,
      maxAge: 7200,
      exposeHeaders: [CONTRACT_HEADER, "Retry-After"],
    });
    for (const path of new Set(["/health", ...routes.map((entry) => entry.path)])) app.use(path, allow);
  }

  let description: object | undefined;
  app.get("/openapi.json", (c) => {
    description ??= describeApi(routes);
    return c.json(description);
  });
  app.get("/health", (c) => {
    const { healthy } = core.log;
    return c.json({ status: healthy ? "ok" : "unavailable" } satisfies Health, healthy ? 200 : 503);
  });
  for (const entry of routes)
    app.on(entry.method, entry.path, async (c) => {
      const stop = core.metrics.requests.startTimer({
        method: entry.method.toUpperCase(),
        route: entry.path,
      });
      const response = await serve(core, tokens, entry, c).catch((err) => refusal(toApiError(core, c, err)));
      response.headers.set(CONTRACT_HEADER, VERSION);
      stop({ status: response.status });
      return response;
    });

  app.notFound(() => refusal(notFound("route")));
  return app;
}

function toApiError({ logger, log }: Core, c: Context, err: unknown): ApiError {
  if (err instanceof ApiError) return err;
  if (isOutage(err)) {
    log.probe();
    return new ApiError(
      "unavailable",
      "The database, or a service behind the server, is unavailable. Try again.",
    );
  }
  logger.error({ ...describeFailure(err), method: c.req.method, path: c.req.path }, "A request failed.");
  return new ApiError("internal", "The server failed. Its log says why.");
}

/** The one place where access is checked. */
async function serve(core: Core, tokens: Tokens, entry: Route, c: Context): Promise<Response> {
  const caller = await tokens.identify(c.req.raw);
  if (entry.access === "operator" && caller !== "operator")
    throw new ApiError("forbidden", "Only the operator may do this.");

  if (entry.method !== "get") core.quotas.countWrite(caller);

  // No id of ours has one, and PostgreSQL would fail the whole commit that looked for it.
  if (Object.values(c.req.param()).some((value) => value.includes("\0"))) throw notFound("id");
  const { agent: key, threadId } = c.req.param();
  if (key && !mayUse(caller, key)) throw new ApiError("forbidden", "This token is not for this agent.");
  const agent = key ? core.agents.get(key) : undefined;
  if (key && !agent) throw notFound("agent");
  const thread = threadId ? await core.store.threads.find(threadId) : undefined;
  if (threadId && !(thread && thread.summary.agent === key && maySee(caller, thread.summary)))
    throw notFound("thread");

  const query = entry.query && validate(entry.query, c.req.query());
  const body = entry.body && validate(entry.body, await readJson(c.req.raw, core.limits));
  const param = (name: string): string => c.req.param(name) ?? "";
  // Each route's path has told its handler which of `agent` and `thread` it gets.
  const result = await entry.handle({
    c,
    caller,
    body,
    query,
    agent: agent as never,
    thread: thread as never,
    param,
  });
  if (result instanceof Response) return result;
  return entry.response ? Response.json(result, { status: entry.status ?? 200 }) : c.body(null, 204);
}

function refusal({ code, message, status, retryAfterSeconds }: ApiError): Response {
  const headers = {
    ...(status === 401 && { "www-authenticate": "Bearer" }),
    ...(retryAfterSeconds && { "retry-after": String(retryAfterSeconds) }),
  };
  return Response.json({ error: { code, message } } satisfies ApiErrorBody, { status, headers });
}
