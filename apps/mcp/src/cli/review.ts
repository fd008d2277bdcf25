import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import {
  type DryRun,
  type Failure,
  PARAMETERS,
  type ParametersOf,
  SettingsSchema,
  type Severity,
} from "@turnwire/review-protocol";
import { answer, describeFailure } from "../answer.js";
import { Call } from "../call-tool.js";
import { worstFirst } from "../findings/severity.js";
import { filesOf } from "../findings/sources.js";
import { type PullRequest, toGithub } from "../github/to-github.js";
import { makeReport } from "../report/make-report.js";
import { dismiss, readPrevious } from "../report/read-previous.js";
import { type Carried, counts, gapIn, type Report, type Review, stands } from "../report/report.js";
import type { Plan, PlannedFile, Request } from "../review/plan.js";
import { readSides } from "../review/read-sides.js";
import { ReviewError } from "../review-error.js";
import type { Member, Panel } from "../reviewers/panel.js";
import { assertRunnable, resolvePanel, resolveVerifier } from "../reviewers/panelists.js";
import type { Masker } from "../secrets/masker.js";
import { parseArguments } from "../settings.js";
import { toSarif } from "./sarif.js";
import { dryRunToText, printable, toText } from "./text.js";

export interface ReviewFlags {
  panel: Panel;
  scope: string;
  base?: string;
  commit?: string;
  paths?: string[];
  focus?: string;
  format: "text" | "json" | "sarif" | "github";
  failOn?: Severity;
  verify?: true | Member;
  previous?: string;
  dismiss?: string[];
  save?: string;
  dryRun?: boolean;
}

const EARLIER = { titles: 100, length: 500 };

const warn = (text: string): void => console.error(printable(text));

/** All in ASCII, because the `>` of Windows PowerShell garbles other characters. */
const toJson = (value: object): string =>
  JSON.stringify(value, null, 2).replace(
    /[^\n -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function startCall({ panel, save, previous }: ReviewFlags, tool: string): Call {
  const [{ kind: reviewer }] = panel;
  const signal = new AbortController().signal;
  const reportFiles = [save, previous].flatMap((path) => (path ? resolve(path) : []));
  return new Call(
    { reviewer, panel, transport: "cli", roots: async () => [], signal, reportFiles },
    `${reviewer}_${tool}`,
  );
}

function argumentsOf({ scope, base, commit, paths, focus }: ReviewFlags): ParametersOf<"review_changes"> {
  return parseArguments(PARAMETERS.review_changes, {
    scope,
    base,
    commit,
    paths,
    focus,
    workspace_root: process.cwd(),
  });
}

/** A reviewer that knows the earlier titles can use them again, so that a repeated finding is recognised. */
function textsOf(focus: string | undefined, previous: Carried | undefined): Request["texts"] {
  const titles = previous?.findings
    .slice(0, EARLIER.titles)
    .map(({ file, title }) => JSON.stringify({ file, title }));
  return { focus, earlier_titles: titles?.filter(({ length }) => length <= EARLIER.length).join("\n") };
}

/** Returns the exit code: 1 for a finding at `failOn` or worse, else 2 for a review that is not complete, else 0. */
export async function review(flags: ReviewFlags): Promise<number> {
  if (flags.dryRun) return dryRun(flags);
  const { format, failOn, verify, save } = flags;
  const call = startCall(flags, "review_changes");
  const { meta, masker, caller } = call;
  const known: { previous?: Carried; gap?: string; files?: PlannedFile[]; pull?: PullRequest } = {};

  const outcome = await answer(meta, masker, async (): Promise<Review> => {
    known.previous = await loadPrevious(flags);
    const args = argumentsOf(flags);
    const order = await call.order("review", textsOf(args.focus, known.previous), args);
    known.files = order.plan.diff?.files;
    const verifier = typeof verify === "object" ? resolveVerifier(verify, order.panel) : verify;
    if (typeof verifier === "object") assertRunnable([...order.panel, verifier]);
    const result = await call.consult(order);
    known.gap = gapIn(result);
    const extras = { previous: known.previous, verifier, paths: args.paths };
    const made = await makeReport(result, extras, { order, meta, masker, signal: caller.signal });
    if (format === "github") known.pull = await pullRequestOf(made, order.plan, masker);
    return made;
  });
  const report: Report = outcome.ok ? outcome : { ...outcome, ...known.previous };
  const gap = report.ok ? known.gap : gapIn(report);

  if (format === "json") console.log(toJson(report));
  else if (format === "github") console.log(toJson(toGithub(report, gap, known.pull)));
  else if (format === "sarif") console.log(toJson(sarifOf(report, gap, known.files)));
  else if (report.ok) console.log(toText(report));
  for (const warning of meta.compat_warnings ?? []) warn(`Warning: ${warning}`);
  if (gap) warn(`The review is not complete. ${gap}${report.ok ? "" : hintFor(report)}`);
  // An earlier report that could not be read may be the very file to be written, and it holds the dismissals.
  const isSaved = !save || (flags.previous && !known.previous) || (await saveReport(save, report));

  const failsCi = (finding: Review["findings"][number]): boolean =>
    !!failOn && counts(finding) && worstFirst(finding, { severity: failOn }) <= 0;
  if (report.ok && report.findings.some(failsCi)) return 1;
  return gap || !isSaved ? 2 : 0;
}

function sarifOf(report: Report, gap: string | undefined, files: PlannedFile[] | undefined): object {
  if (!report.ok) return toSarif(report, gap);
  const closed = report.findings.filter((finding) => !stands(finding));
  return toSarif({ ...report, findings: report.findings.filter(stands) }, gap, files, closed);
}

/** Why the reviewers could not run, if so. A dry run only warns of it, because it needs neither a key nor a model. */
function refusalOf({ panel, verify }: ReviewFlags): string | undefined {
  try {
    const members = resolvePanel(panel, {});
    assertRunnable(typeof verify === "object" ? [...members, resolveVerifier(verify, members)] : members);
    return undefined;
  } catch (error) {
    if (error instanceof ReviewError) return `${error.message} ${error.repair}`;
    throw error;
  }
}

async function dryRun(flags: ReviewFlags): Promise<number> {
  const call = startCall(flags, "review_dry_run");
  const result: DryRun | Failure = await answer(call.meta, call.masker, async () => {
    const previous = await loadPrevious(flags);
    const args = argumentsOf(flags);
    return call.dryRun({ ...args, detail: "full" }, textsOf(args.focus, previous));
  });
  const names = flags.panel.map(({ name }) => name);
  if (flags.format !== "text") console.log(toJson(result));
  else if (result.ok) console.log(dryRunToText(result, names));
  for (const warning of call.meta.compat_warnings ?? []) warn(`Warning: ${warning}`);
  const refusal = refusalOf(flags);
  if (refusal) warn(`Warning: a review could not start here. ${refusal}`);
  const problem = result.ok ? result.truncation_hint : describeFailure(result);
  if (problem) warn(`A review would fail. ${problem}`);
  return problem ? 2 : 0;
}

async function loadPrevious(flags: ReviewFlags): Promise<Carried | undefined> {
  if (flags.previous === undefined) return undefined;
  const { previous, unknown } = dismiss(await readPrevious(flags.previous), flags.dismiss ?? []);
  // Not an error: a standing list of dismissals outlives the findings that were fixed since.
  if (unknown.length > 0) warn(`--dismiss: no earlier finding has the fingerprint ${unknown.join(" or ")}.`);
  return previous;
}

async function saveReport(path: string, report: Report): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, `${toJson(report)}\n`);
    return true;
  } catch (error) {
    warn(`--save: the report could not be written. ${error instanceof Error ? error.message : error}`);
    return false;
  }
}

/** An error's repair names a tool's parameter. Most of those have no flag. */
function hintFor({ error: { offending_param: name = "" } }: Failure): string {
  const isVariable = name !== "model" && Object.hasOwn(SettingsSchema.shape, name);
  return isVariable ? ` For this command, set ${name} with TURNWIRE_MCP_${name.toUpperCase()}.` : "";
}

async function pullRequestOf(
  { findings }: Review,
  plan: Plan,
  masker: Masker,
): Promise<PullRequest | undefined> {
  const { head, files = [] } = plan.diff ?? {};
  const { GITHUB_REF: ref = "", GITHUB_SHA: checkedOut } = process.env;
  if (!/^refs\/pull\/\d+\/merge$/.test(ref) || !head || head !== checkedOut)
    return { head, files, sources: await readSides(plan, filesOf(findings), masker) };
  warn(
    "There are no inline comments, because HEAD is GitHub's test merge and its lines may differ from the pull request's. " +
      "Give actions/checkout the pull request's head.sha as its ref.",
  );
  return undefined;
}
