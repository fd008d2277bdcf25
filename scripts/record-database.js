// Usage: record-database.js [BUILT_CHECKOUT]. Keeps a database as that server writes it, with what it answers
// about it, for `store/migrations.test.ts`.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import Database from "libsql";

const load = (folder) => import(resolve(process.argv[2] ?? ".", folder, "dist/index.js"));
const { createServer, listen } = await load("apps/server");
const { createClient } = await load("packages/client");
const { startScriptedModel, toolCalls } = await load("packages/testkit");

const model = await startScriptedModel((request) =>
  request.prompt.endsWith("Weather?")
    ? { toolCalls: [toolCalls.named(request, "locate", {})] }
    : "Noted: 梨.",
);
const provider = { type: "openai-compatible", baseUrl: `${model.url}/v1` };
const agents = { plain: { harness: "model", model: "scripted", provider } };
const dataDir = mkdtempSync(join(tmpdir(), "turnwire-record-"));
const server = await listen(await createServer({ agents, dataDir, token: "token" }), { port: 0 });
const agent = createClient({ server: server.url, token: "token" }).agent("plain");

const thread = agent.thread((await agent.createThread({ userId: "user-1", metadata: { plan: "pro" } })).id);
const { attachmentId, url } = await thread.upload(new Blob(["fruit,quince"], { type: "text/csv" }), "a.csv");
const clientTools = [{ name: "locate", description: "Asks the browser where it is" }];
for (const input of ["Hello", [{ type: "file", mediaType: "text/csv", attachmentId }], "Weather?"])
  for await (const { type } of thread.run(input, { clientTools })) if (type === "tool.parked") break;
const detail = await thread.get();
await server.close({ drainMs: 0 });
await model.close();

const path = join(dataDir, "turnwire.db");
const query = "select value from settings where name = 'schema_version'";
const [version] = new Database(path).prepare(query).raw().get();
const fixture = (ending) => new URL(`../apps/server/fixtures/schema-${version}.${ending}`, import.meta.url);
writeFileSync(fixture("db.gz"), gzipSync(readFileSync(path)));
writeFileSync(fixture("json"), JSON.stringify({ attachmentUrl: url, detail }));
rmSync(dataDir, { recursive: true });
