import { countItems, describeIssues } from "@turnwire/protocol";
import {
  EraseRequestSchema,
  ExecuteRequestSchema,
  ResolveRequestSchema,
  SearchRequestSchema,
} from "@turnwire/protocol/runtime";
import { IDEMPOTENCY_KEY_HEADER, parseJson, RUNTIME_PATH, USER_TOKEN_HEADER } from "@turnwire/runtime";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { timingSafeEqual } from "hono/utils/buffer";
import type * as z from "zod";
import type { Edition, Editions } from "./editions.js";
import type { Environment } from "./execute/credentials.js";
import type { Executor } from "./execute/executor.js";
import { type Answer, RuntimeError } from "./runtime-error.js";
import type { AgentCatalog } from "./search/agent-catalog.js";

export interface Logger {
  error(fields: object, message: string): void;
  /** Told about each environment variable that the catalog needs and that is not set. */
  warn?(fields: object, message: string): void;
}

const BODY_BYTES = 1024 * 1024;
const BODY_DEPTH = 64;
const BODY_ITEMS = 1000;

export function createApp(
  editions: Editions,
  executor: Executor,
  eraseUser: (slug: string, userId: string) => Promise<void>,
  environment: Environment,
  logger: Logger,
): Hono {
  const agent = new Hono<{ Variables: { edition: Edition; catalog: AgentCatalog } }>();
  agent.use(async (c, next) => {
    const edition = await editions.latest();
    if (!edition)
      throw new RuntimeError(
        "not_found",
        "No catalog has been published yet. Run turnwire-control-center publish.",
      );
    const found = edition.agents.get(c.req.param("slug") ?? "");
    const given = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    // Only a caller with a valid key may learn which agents exist.
    const keys = (found ? [found] : [...edition.agents.values()]).map(({ agent }) =>
      environment[agent.keyEnv]?.trim(),
    );
    const fits = await Promise.all(keys.map((key) => given && key && timingSafeEqual(given, key)));
    if (!fits.includes(true))
      throw new RuntimeError("unauthorized", 'Send the agent\'s key as "Authorization: Bearer <key>".');
    if (!found) throw new RuntimeError("not_found", "There is no such agent.");
    c.set("edition", edition);
    c.set("catalog", found.catalog);
    await next();
  });
  const tooLarge = new RuntimeError("invalid_input", "The body may be at most 1 MB.", { status: 413 });
  agent.use(bodyLimit({ maxSize: BODY_BYTES, onError: () => respond(tooLarge.toAnswer()) }));

  agent.get("/config", (c) => c.json(c.var.catalog.config()));
  agent.post("/resolve", async (c) => c.json(c.var.catalog.resolve(await read(c, ResolveRequestSchema))));
  agent.post("/search/:kind{tools|services|knowledge}", async (c) => {
    const { query, limit, whole } = await read(c, SearchRequestSchema);
    const { catalog } = c.var;
    if (c.req.param("kind") === "tools")
      return c.json((whole && catalog.whole(query)) || catalog.searchTools(query, limit));
    if (c.req.param("kind") === "services") return c.json(catalog.searchServices(query, limit));
    return c.json({ chunks: catalog.searchKnowledge(query, limit) });
  });
  agent.post("/erase", async (c) => {
    await eraseUser(c.req.param("slug") ?? "", (await read(c, EraseRequestSchema)).userId);
    return c.body(null, 204);
  });
  agent.post("/tools/:toolId/:action{execute|check}", async (c) => {
    const order = {
      ...(await read(c, ExecuteRequestSchema)),
      slug: c.req.param("slug") ?? "",
      toolId: c.req.param("toolId").toLowerCase(),
      idempotencyKey: c.req.header(IDEMPOTENCY_KEY_HEADER) || undefined,
      userToken: c.req.header(USER_TOKEN_HEADER),
    };
    const action = c.req.param("action") === "check" ? "check" : "execute";
    return respond(await executor[action](c.var.edition, order));
  });

  const app = new Hono();
  app.get("/health", (c) =>
    editions.latest().then(
      () => c.json({ status: "ok" }),
      () => c.json({ status: "unavailable" }, 503),
    ),
  );
  app.route(`${RUNTIME_PATH}/:slug`, agent);
  app.notFound(() => respond(new RuntimeError("not_found", "There is no such route.").toAnswer()));
  app.onError((err, c) => {
    const known = err instanceof RuntimeError ? err : undefined;
    if ((known?.kind ?? "internal") === "internal")
      logger.error({ err, path: c.req.path }, "A request failed.");
    return respond(
      (known ?? new RuntimeError("internal", "The Control Center failed. Its log says why.")).toAnswer(),
    );
  });
  return app;
}

function respond({ status, body }: Answer): Response {
  // A body that is too large is not read to its end, so its connection cannot carry another request.
  const headers = { "content-type": "application/json", ...(status === 413 && { connection: "close" }) };
  return new Response(body, { status, headers });
}

/** No body at all reads as `{}`. */
async function read<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  const text = await c.req.text();
  let value: unknown;
  try {
    value = parseJson(text.trim() || "{}");
  } catch (error) {
    throw new RuntimeError("invalid_input", `The body is not JSON: ${(error as Error).message}`);
  }
  let level = [value];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > BODY_DEPTH)
      throw new RuntimeError("invalid_input", `The body may nest at most ${BODY_DEPTH} levels deep.`);
    level = level.flatMap((each) => (each && typeof each === "object" ? Object.values(each) : []));
  }
  if (countItems(schema, value, BODY_ITEMS) > BODY_ITEMS)
    throw new RuntimeError("invalid_input", `The body may have at most ${BODY_ITEMS} list items and fields.`);
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new RuntimeError("invalid_input", describeIssues(parsed.error));
  return parsed.data;
}
