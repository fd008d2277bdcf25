// Reads what a reviewer answered. Nothing is invented: what is not understood gets the least telling value.
import {
  ConfidenceSchema,
  type Finding,
  SeveritySchema,
  type Success,
  VerdictSchema,
} from "@turnwire/review-protocol";
import * as z from "zod";

export type Opinion = Pick<
  Success,
  "summary" | "verdict" | "confidence" | "findings" | "questions" | "assumptions" | "next_steps"
> & {
  /** How many findings lacked what a finding needs. */
  dropped: number;
};

const word = z.string().trim().toLowerCase();
const filled = z.string().trim().min(1);
const line = z
  .union([z.number(), z.string().transform(Number)])
  .pipe(z.int().positive())
  .optional()
  .catch(undefined);
const list = z.union([z.array(z.unknown()), z.string().transform((text) => [text])]).catch([]);
const texts = list.transform((items) => items.flatMap((item) => filled.safeParse(item).data ?? []));

const FindingSchema = z.object({
  severity: word.pipe(SeveritySchema).catch("low"),
  title: filled,
  file: filled.optional().catch(undefined),
  line,
  line_end: line,
  evidence: filled,
  risk: filled,
  recommendation: filled,
});

const AnswerSchema = z.object({
  summary: z.string().catch(""),
  verdict: word.pipe(VerdictSchema).catch("unknown"),
  confidence: word.pipe(ConfidenceSchema).catch("low"),
  findings: list,
  questions: texts,
  assumptions: texts,
  next_steps: texts,
});

export function readOpinion(structured: unknown, text: string): Opinion {
  const answer = AnswerSchema.parse(
    hasOurKeys(structured) ? structured : (answerIn(text) ?? { summary: text.trim() }),
  );
  const findings = answer.findings.flatMap((each): Finding[] => {
    const { data } = FindingSchema.safeParse(each);
    return data ? [{ ...data, anchored: false }] : [];
  });
  return { ...answer, findings, dropped: answer.findings.length - findings.length };
}

const hasOurKeys = (value: unknown): boolean =>
  ["summary", "verdict", "findings"].filter((key) => key in Object(value)).length >= 2;

const MAX_CANDIDATES = 50;

/** The last such object, because an earlier one may be a quote from the diff. */
function answerIn(prose: string): unknown {
  let [found, end] = [undefined as unknown, 0];
  const starts = [
    ...prose.matchAll(/\{\s*"(?:summary|verdict|confidence|findings|questions|assumptions|next_steps)"/g),
  ].slice(-MAX_CANDIDATES);
  for (const start of [prose.indexOf("{"), ...starts.map(({ index }) => index)]) {
    if (start < end) continue;
    const json = balanced(prose.slice(start));
    try {
      const value = JSON.parse(json);
      if (hasOurKeys(value)) [found, end] = [value, start + json.length];
    } catch {
      // It only looked like JSON.
    }
  }
  return found;
}

function balanced(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (depth === 0) return text.slice(0, index + 1);
  }
  return "";
}

/** The whole is as bad, and as unsure, as its worst part. */
export function mergeOpinions(opinions: Opinion[]): Opinion {
  const all = (key: "questions" | "assumptions" | "next_steps"): string[] => [
    ...new Set(opinions.flatMap((opinion) => opinion[key])),
  ];
  const findings = new Map(
    opinions
      .flatMap((opinion) => opinion.findings)
      .map((each) => [JSON.stringify([each.file, each.line, each.title, each.evidence]), each]),
  );
  const rank = ({ severity }: Finding): number => SeveritySchema.options.indexOf(severity);
  return {
    summary: [...new Set(opinions.map(({ summary }) => summary))].join("\n\n"),
    verdict:
      (["fail", "unknown", "concerns", "pass"] as const).find((worst) =>
        opinions.some(({ verdict }) => verdict === worst),
      ) ?? "unknown",
    confidence:
      ConfidenceSchema.options.find((least) => opinions.some(({ confidence }) => confidence === least)) ??
      "low",
    findings: [...findings.values()].sort((a, b) => rank(a) - rank(b)),
    questions: all("questions"),
    assumptions: all("assumptions"),
    next_steps: all("next_steps"),
    dropped: opinions.reduce((sum, { dropped }) => sum + dropped, 0),
  };
}
