import { type ErrorCode, type Reviewer, SettingsSchema } from "@turnwire/review-protocol";
import type * as z from "zod";
import { ReviewError } from "./review-error.js";

type Given = z.output<typeof SettingsSchema>;

/** How the reviewer is run. Codex has no budget. */
export type Settings = Required<Omit<Given, "model" | "max_budget_usd">> &
  Pick<Given, "model" | "max_budget_usd">;

export const BUDGET_BOUNDS: [number, number] = [0.01, 5];
export const TIMEOUT_BOUNDS: [number, number] = [10, 600];

const CODES: Record<string, ErrorCode> = {
  scope: "invalid_scope",
  base: "invalid_base",
  config_mode: "unsupported_config_mode",
  access: "unsupported_access",
  workspace_root: "invalid_workspace_root",
};
const WORDS = new Set(["scope", "config_mode", "access", "effort", "detail"]);

export function variable(name: string): string | undefined {
  return process.env[`TURNWIRE_MCP_${name.toUpperCase()}`]?.trim() || undefined;
}

/** A null counts as left out, and a word from a list may be in any case. */
export function parseArguments<Schema extends z.ZodType>(
  schema: Schema,
  given: object,
  nameOf = (key: string): string => key,
): z.output<Schema> {
  const present = Object.entries(given).filter(([, value]) => value !== null && value !== undefined);
  const cleaned = Object.fromEntries(
    present.map(([key, value]) => [
      key,
      WORDS.has(key) && typeof value === "string" ? value.trim().toLowerCase() : value,
    ]),
  );
  const parsed = schema.safeParse(cleaned);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const isStranger = issue?.code === "unrecognized_keys";
  const key = String(isStranger ? issue.keys[0] : issue?.path[0]);
  const isGiven = !isStranger && key in cleaned;
  const problem = isStranger ? "is not a parameter of this tool" : isGiven ? issue?.message : "is required";
  throw new ReviewError(
    (isGiven && CODES[key]) || "invalid_arguments",
    `${nameOf(key)}: ${problem}`,
    `${isStranger ? "Remove" : "Correct"} ${nameOf(key)}.`,
    key,
  );
}

/** An argument wins over its `TURNWIRE_MCP_` variable, and that over the default. */
export function resolveSettings(reviewer: Reviewer, given: Given): Settings {
  if (reviewer === "codex" && given.max_budget_usd !== undefined)
    throw new ReviewError(
      "invalid_arguments",
      "max_budget_usd: Codex cannot stop at a budget.",
      "Leave it out, and bound the call with timeout_seconds.",
      "max_budget_usd",
    );
  const variables = Object.keys(SettingsSchema.shape).map((key) => {
    const text = variable(key);
    return [key, text && /_(usd|seconds)$/.test(key) ? Number(text) : text];
  });
  const defaults = parseArguments(
    SettingsSchema,
    Object.fromEntries(variables),
    (key) => `TURNWIRE_MCP_${key.toUpperCase()}`,
  );
  const {
    config_mode = "safe",
    access = "toolless",
    model,
    effort = "high",
    detail = "summary",
    max_budget_usd = 1,
    timeout_seconds = 180,
  } = { ...defaults, ...given };
  return {
    config_mode,
    access,
    model,
    effort,
    detail,
    max_budget_usd: reviewer === "codex" ? undefined : clamp(max_budget_usd, BUDGET_BOUNDS),
    timeout_seconds: clamp(timeout_seconds, TIMEOUT_BOUNDS),
  };
}

const clamp = (value: number, [least, most]: [number, number]): number =>
  Math.min(most, Math.max(least, value));
