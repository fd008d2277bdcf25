import type { Meta, Reviewer, Success } from "@turnwire/review-protocol";
import { ReviewError } from "../review-error.js";
import { type Reply, Session } from "../reviewers/session.js";
import type { Masker } from "../secrets/masker.js";
import type { Settings } from "../settings.js";
import { anchor } from "./anchor.js";
import { mergeOpinions, type Opinion, readOpinion } from "./opinion.js";
import { type Plan, unreadText } from "./plan.js";

/** A review that is ready to be paid for. */
export interface Order {
  reviewer: Reviewer;
  tool: string;
  settings: Settings;
  cwd: string;
  plan: Plan;
}

const AT_ONCE = 4;
const NAMED_FILES = 5;

/** Makes the plan's calls, and joins their answers. It writes what it spends into `meta`, also when it throws. */
export async function consult(
  order: Order,
  meta: Meta,
  masker: Masker,
  signal: AbortSignal,
): Promise<Success> {
  const { tool, settings, plan } = order;
  const replies = plan.prompts.length > 0 ? await callAll(order, meta, signal) : [];
  const opinions = replies.map(({ structured, text }) => readOpinion(structured, text));
  const { dropped, ...opinion } = await maskOpinion(mergeOpinions(opinions), masker);
  if (dropped > 0)
    meta.compat_warnings = [
      ...(meta.compat_warnings ?? []),
      `${dropped} finding(s) lacked a title, evidence, risk or recommendation, and were dropped.`,
    ];
  if (replies.length === 0) {
    opinion.summary = "There was nothing to review.";
    meta.cost_usd = 0;
  }

  const unread = plan.diff ? unreadText(plan.diff.coverage) : [];
  if (unread.length > 0) {
    const more = unread.length > NAMED_FILES ? ` and ${unread.length - NAMED_FILES} more` : "";
    opinion.summary += `\n\nNot reviewed: ${unread.slice(0, NAMED_FILES).join(", ")}${more}. See coverage.`;
    if (opinion.verdict === "pass") Object.assign(opinion, { verdict: "unknown", confidence: "low" });
  }
  const isFull = settings.detail === "full";
  const [first] = replies;
  return {
    ok: true,
    tool,
    ...opinion,
    findings: await anchor(opinion.findings, plan, masker),
    raw_response: first && {
      text: isFull ? await masker.mask(replies.map(({ text }) => text).join("\n\n")) : undefined,
      session_id: first.sessionId,
      model: first.model,
    },
    context_summary: isFull ? plan.diff?.summary : undefined,
    coverage: plan.diff?.coverage,
    meta,
  };
}

/** Under one deadline and one budget, of which each call gets an equal share of what is left. */
async function callAll(
  { reviewer, settings, cwd, plan }: Order,
  meta: Meta,
  cancelled: AbortSignal,
): Promise<Reply[]> {
  const { timeout_seconds: seconds, max_budget_usd: budget } = settings;
  const stop = new AbortController();
  const timer = setTimeout(
    () =>
      stop.abort(
        new ReviewError(
          "timeout",
          `${reviewer} did not finish within ${seconds} seconds.`,
          "Raise timeout_seconds, lower effort, or start a job.",
          "timeout_seconds",
        ),
      ),
    seconds * 1000,
  );
  const cancel = (): void => stop.abort(cancelled.reason);
  cancelled.addEventListener("abort", cancel);
  if (cancelled.aborted) cancel();

  const session = new Session(reviewer, settings, cwd, plan.top, meta, stop.signal);
  const waiting = [...plan.prompts.entries()];
  const replies: Reply[] = [];
  const failures: unknown[] = [];
  let promised = 0;
  async function work(): Promise<void> {
    // After a failure no call is begun, but those under way finish, so that their cost is known.
    for (let next = waiting.shift(); next && failures.length === 0; next = waiting.shift()) {
      const share = budget && (budget - (meta.cost_usd ?? 0) - promised) / (waiting.length + 1);
      promised += share ?? 0;
      await session.call(next[1], share).then(
        (reply) => Object.assign(replies, { [next[0]]: reply }),
        (error) => failures.push(error),
      );
      promised -= share ?? 0;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  clearTimeout(timer);
  cancelled.removeEventListener("abort", cancel);
  if (failures.length > 0) throw failures[0];
  return replies;
}

async function maskOpinion(opinion: Opinion, masker: Masker): Promise<Opinion> {
  const all = (texts: string[]): Promise<string[]> => Promise.all(texts.map((text) => masker.mask(text)));
  const findings = opinion.findings.map(async (finding) => ({
    ...finding,
    title: await masker.mask(finding.title),
    file: finding.file && masker.maskKnown(finding.file),
    evidence: await masker.mask(finding.evidence, finding.file),
    risk: await masker.mask(finding.risk),
    recommendation: await masker.mask(finding.recommendation),
  }));
  return {
    ...opinion,
    findings: await Promise.all(findings),
    summary: await masker.mask(opinion.summary),
    questions: await all(opinion.questions),
    assumptions: await all(opinion.assumptions),
    next_steps: await all(opinion.next_steps),
  };
}
