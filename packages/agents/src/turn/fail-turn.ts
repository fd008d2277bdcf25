import type { AgentInput, LifecycleEvent } from "@turnwire/wire";
import { failure } from "../agent-error.js";
import { TurnWriter } from "./writer.js";

/** The whole stream of a turn that fails before any agent is started. A host uses it to refuse one. */
export function failTurn(
  { sessionId, turnId, input }: { sessionId: string; turnId: string; input: AgentInput },
  error: unknown,
): LifecycleEvent[] {
  const events: LifecycleEvent[] = [];
  const writer = new TurnWriter({ sessionId, turnId }, (event) => events.push(event));
  writer.begin(input);
  writer.end(failure(error));
  return events;
}
