import { createHash } from "node:crypto";
import type { Failure, Finding, Severity, Success } from "@turnwire/review-protocol";
import { VERSION } from "../version.js";

const LEVELS: Record<Severity, string> = {
  critical: "error",
  high: "error",
  medium: "warning",
  low: "note",
  nit: "note",
};

/** SARIF 2.1.0. `gap` says why the review is not complete, if it is not. */
export function toSarif(result: Success | Failure, gap: string | undefined): object {
  const rules = Object.entries(LEVELS).map(([id, level]) => ({
    id,
    shortDescription: { text: `A finding of ${id} severity` },
    defaultConfiguration: { level },
  }));
  const run = {
    tool: { driver: { name: "turnwire-mcp", version: VERSION, rules } },
    invocations: [
      {
        executionSuccessful: gap === undefined,
        toolExecutionNotifications: gap ? [{ level: "error", message: message(gap) }] : [],
      },
    ],
    // An empty list would say that nothing was found.
    ...(result.ok && {
      results: result.findings.map(toResult),
      properties: { verdict: result.verdict, summary: result.summary, coverage: result.coverage },
    }),
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}

/** In a SARIF message, braces are placeholders and brackets begin a link. */
const message = (text: string): object => ({ text: text.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") });

function toResult({
  severity,
  title,
  file,
  line,
  line_end,
  evidence,
  risk,
  recommendation,
  anchored,
}: Finding): object {
  const uri = file && Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
  const region = line && { startLine: line, endLine: line_end ?? line };
  return {
    ruleId: severity,
    level: LEVELS[severity],
    message: message(`${title}\n\n${risk}\n\n${recommendation}`),
    locations: uri ? [{ physicalLocation: { artifactLocation: { uri }, region } }] : [],
    partialFingerprints: {
      "evidence/v1": createHash("sha256")
        .update(JSON.stringify([file, evidence]))
        .digest("hex"),
    },
    properties: { anchored, evidence },
  };
}
