import { readFile } from "node:fs/promises";
import { type AgentClient, createClient } from "@turnwire/client";
import { LifecycleEventSchema } from "@turnwire/protocol";
import { isFinishedPart, type LoggedEvent, verifyStream } from "@turnwire/wire";
import type { Demo } from "./demo.js";
import { GREETING, greetingPath, SCENES } from "./script.js";

const TURN_TIMEOUT_MS = 90_000;

/** Runs one turn on each agent through the HTTP API, shows it, and says whether all went well. */
export async function check({ url, token, cwd }: Demo): Promise<boolean> {
  const client = createClient({ server: url, token });
  let passed = true;
  for (const { key, harness } of await client.listAgents()) {
    console.log(`\n${key} (${harness})`);
    const problems = await checkAgent(client.agent(key), cwd);
    console.log(
      problems.length === 0
        ? "  ✓ streamed, asked, wrote the file, and kept the rules of a stream"
        : `  ✗ ${problems.join("\n  ✗ ")}`,
    );
    passed &&= problems.length === 0;
  }
  return passed;
}

async function checkAgent(agent: AgentClient, cwd: string): Promise<string[]> {
  const thread = agent.thread((await agent.createThread()).id);
  const events: LoggedEvent[] = [];
  const path = greetingPath(cwd);
  for await (const event of thread.run(SCENES.edit.prompt, {
    signal: AbortSignal.timeout(TURN_TIMEOUT_MS),
  })) {
    events.push(event);
    show(event);
    if (event.type !== "permission.requested") continue;

    await thread.respondPermission(event.requestId, { outcome: "selected", optionId: "allow_once" });
  }

  const end = events.at(-1);
  const written = await readFile(path, "utf8").catch(() => undefined);
  return [
    end?.type !== "turn.ended"
      ? "the turn did not end"
      : end.stopReason !== "end_turn" && (end.error?.message ?? end.stopReason),
    !events.some(({ type }) => type === "message.part.delta") && "nothing was streamed",
    !events.some(({ type }) => type === "permission.requested") && "the agent did not ask",
    written !== GREETING && "the file was not written",
    ...verifyStream(events).map(({ message }) => message),
    ...events.map(
      (event) => !LifecycleEventSchema.safeParse(event).success && `${event.type} does not fit its schema`,
    ),
  ].filter((problem) => problem !== false);
}

function show(event: LoggedEvent): void {
  if (event.type === "permission.requested") console.log(`  ? ${event.title}: allowed`);
  if (event.type !== "message.part" || !isFinishedPart(event.part)) return;
  const { part, outputIndex } = event;
  if (part.type === "text") console.log(`  ${outputIndex === 0 ? ">" : " "} ${part.text}`);
  if (part.type === "tool") console.log(`  • ${part.title}: ${part.state.status}`);
}
