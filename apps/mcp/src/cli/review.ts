import {
  type Failure,
  type Reviewer,
  type Severity,
  SeveritySchema,
  type Success,
} from "@turnwire/review-protocol";
import { callTool } from "../call-tool.js";
import { unreadText } from "../review/plan.js";
import { toSarif } from "./sarif.js";

export interface ReviewFlags {
  reviewer: Reviewer;
  scope: string;
  base?: string;
  paths?: string[];
  focus?: string;
  format: "text" | "json" | "sarif";
  failOn?: Severity;
}

/** Gives the exit code: 1 for a finding at `failOn` or worse, else 2 for a review that is not complete, else 0. */
export async function review({
  reviewer,
  format,
  failOn,
  scope,
  base,
  paths,
  focus,
}: ReviewFlags): Promise<number> {
  const caller = { reviewer, transport: "cli", roots: async () => [], signal: new AbortController().signal };
  // This tool has no other results.
  const result = (await callTool(caller, "review_changes", {
    scope,
    base,
    paths,
    focus,
    workspace_root: process.cwd(),
  })) as Success | Failure;
  const gap = gapIn(result);
  if (format !== "text")
    console.log(JSON.stringify(format === "json" ? result : toSarif(result, gap), null, 2));
  else if (result.ok) console.log(toText(result));
  if (gap) console.error(printable(`The review is not complete. ${gap}`));
  const rank = (severity: Severity): number => SeveritySchema.options.indexOf(severity);
  if (failOn && result.ok && result.findings.some(({ severity }) => rank(severity) <= rank(failOn))) return 1;
  return gap ? 2 : 0;
}

function gapIn(result: Success | Failure): string | undefined {
  if (!result.ok) return `${result.error.code}: ${result.error.message} ${result.error.repair}`;
  const { verdict, findings, coverage, summary } = result;
  const unread = coverage ? unreadText(coverage) : [];
  if (unread.length > 0) return `These were not read: ${unread.join(", ")}`;
  if (verdict === "unknown") return coverage?.reviewed.length ? "The reviewer reached no verdict." : summary;
  return verdict === "fail" && findings.length === 0
    ? "The reviewer failed the change, and gave no usable finding."
    : undefined;
}

function toText({ verdict, confidence, summary, findings }: Success): string {
  const described = findings.map(({ severity, title, file, line, anchored, risk, recommendation }) => {
    const place = file
      ? ` (${[file, line].filter(Boolean).join(":")}${anchored ? "" : ", quote not found"})`
      : "";
    return `${severity}: ${title}${place}\n${risk}\n${recommendation}`;
  });
  return [`${verdict} (${confidence} confidence)\n${summary}`, ...described].map(printable).join("\n\n");
}

/** A model's text must not steer a terminal, nor pass for a CI runner's command. */
function printable(text: string): string {
  return text
    .replace(/(?![\n\t])\p{Cc}/gu, "")
    .replaceAll("##[", "## [")
    .replaceAll("##vso[", "## vso[")
    .replaceAll("\n", "\n  | ");
}
