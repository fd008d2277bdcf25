import {
  describeIssues,
  HarnessNameSchema,
  PermissionModeSchema,
  ThinkingLevelSchema,
} from "@turnwire/protocol";
import type { HarnessName, PermissionMode, ThinkingLevel } from "@turnwire/wire";
import * as z from "zod";
import { AgentError } from "./agent-error.js";

export interface RunConfig {
  harness: HarnessName;
  /** Left to the agent program when absent. */
  model?: string;
  /** `medium` by default. It maps to the nearest level that the model has. */
  thinkingLevel?: ThinkingLevel;
  /** The current folder by default. */
  cwd?: string;
  additionalDirectories?: string[];
  /** Appended to a coding agent's own. */
  systemPrompt?: string;
  /** The most model calls in one turn. */
  maxTurns?: number;
  /** `ask` by default. */
  permissionMode?: PermissionMode;
  /** The `nativeSessionId` of an earlier `session.created`. */
  resumeSessionId?: string;
  /** Added to the few variables that an agent inherits. */
  env?: Record<string, string>;
  /** The program and its arguments, in place of the one that the harness's package installs. */
  command?: string[];
  includeRaw?: boolean;
  /** Ends a turn in which the agent says nothing for this long. Ten minutes by default. */
  silenceTimeoutMs?: number;
}

const text = z.string().min(1);

/** The longest delay that a timer can hold. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export const RunConfigSchema = z.strictObject({
  harness: HarnessNameSchema,
  model: text.optional(),
  thinkingLevel: ThinkingLevelSchema.default("medium"),
  cwd: text.default(() => process.cwd()),
  additionalDirectories: z.array(text).optional(),
  systemPrompt: z.string().optional(),
  maxTurns: z.int().positive().optional(),
  permissionMode: PermissionModeSchema.default("ask"),
  resumeSessionId: text.optional(),
  env: z.record(z.string(), z.string()).optional(),
  command: z.array(z.string()).min(1).optional(),
  includeRaw: z.boolean().optional(),
  silenceTimeoutMs: z.int().positive().max(MAX_DELAY_MS).default(600_000),
}) satisfies z.ZodType<RunConfig, RunConfig>;

/** A config that was checked, with its defaults filled in. */
export type Settings = z.output<typeof RunConfigSchema>;

export function parseConfig(config: RunConfig): Settings {
  const parsed = RunConfigSchema.safeParse(config);
  if (!parsed.success) throw new AgentError("invalid_config", describeIssues(parsed.error));
  return parsed.data;
}
