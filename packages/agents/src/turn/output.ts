import type { AgentError } from "../agent-error.js";
import type { TextParts } from "./text-parts.js";
import type { ToolParts } from "./tool-parts.js";
import type { TurnWriter } from "./writer.js";

/** All that a translator may touch. */
export interface Output {
  readonly writer: TurnWriter;
  readonly text: TextParts;
  readonly tools: ToolParts;
  /** The agent will try a failed model request again. */
  retrying(error: AgentError): void;
}
