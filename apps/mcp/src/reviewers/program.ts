import type { ConfigMode, Meta } from "@turnwire/review-protocol";
import type { Settings } from "../settings.js";
import type { Exit } from "./run-program.js";

export interface Invocation {
  settings: Settings;
  /** What `readonly` may read. */
  workspace: string;
  /** An empty folder, removed afterwards. */
  scratch: string;
  budget: number | undefined;
  /** Runs the program for something that costs nothing. */
  errand(...args: string[]): Promise<Exit>;
}

interface CommandLine {
  /** For safety or cost. These are always sent. */
  guards: string[];
  /** For depth or looks: each is a flag with its values, and is dropped if the program lacks it. */
  extras: string[][];
  env?: Record<string, string>;
}

/** What a program printed, in our words. */
export interface Outcome extends Pick<Meta, "cost_usd" | "usage" | "permission_denials"> {
  text: string;
  structured?: unknown;
  sessionId?: string;
  model?: string;
  /** `status` is the HTTP status of the model API, where that was the cause. */
  problem?: { message: string; status?: number; kind?: "budget" | "signed_out" | "missed_schema" };
}

/** All that differs between `claude -p` and `codex exec`. */
export interface Program {
  /** The versions that it was tested with. */
  versions: RegExp;
  /** The variables that hold an API key. */
  keyVariables: string[];
  login: string;
  configModes: ConfigMode[];
  helpArgs: string[];
  /** The flags among its guards. */
  guardFlags: string[];
  commandLine(invocation: Invocation): Promise<CommandLine>;
  /** Nothing when the output is not the program's JSON. */
  read(stdout: string): Outcome | undefined;
  /** `detail` never names the account. */
  signedIn(errand: Invocation["errand"]): Promise<{ authenticated?: boolean; detail: string }>;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
