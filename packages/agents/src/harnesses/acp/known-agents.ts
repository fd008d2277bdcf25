import type { PermissionMode } from "@turnwire/wire";
import * as z from "zod";
import type { Greeting } from "./messages.js";

/** What we know of one agent beyond the protocol. */
export interface KnownAgent {
  /** `allow-all` takes the mode that asks, and is answered yes. */
  modes?: Partial<Record<PermissionMode, string>>;
  /** Sent as `_meta` when a session is opened. */
  sessionMeta?: object;
  /** Recognises a notification that says that a model request failed, and will be retried. */
  readRetry?(method: string, params: unknown): { status: number | null } | undefined;
}

const ClaudeRetrySchema = z.object({
  message: z.object({ subtype: z.literal("api_retry"), error_status: z.number().nullable() }),
});

const CLAUDE: KnownAgent = {
  modes: { ask: "default", "accept-edits": "acceptEdits", "read-only": "plan", "allow-all": "default" },
  // ACP has no word for a retry, and this agent would retry a bad key for minutes in silence.
  sessionMeta: { claudeCode: { emitRawSDKMessages: [{ type: "system", subtype: "api_retry" }] } },
  readRetry(method, params) {
    const retry = method === "_claude/sdkMessage" ? ClaudeRetrySchema.safeParse(params).data : undefined;
    return retry && { status: retry.message.error_status };
  },
};

const CODEX: KnownAgent = { modes: { ask: "read-only", "read-only": "read-only", "allow-all": "read-only" } };

/** By the name that the agent gives itself. */
export function recognise({ agentInfo }: Greeting): KnownAgent {
  const name = agentInfo?.name ?? "";
  if (/claude-(agent|code)-acp$/.test(name)) return CLAUDE;
  return name.endsWith("codex-acp") ? CODEX : {};
}
