import { describe, expect, it } from "vitest";
import { PLAIN, putUp, runReview } from "../testing/command.js";
import { answering, FINDING, opinion, stage } from "../testing/rig.js";

const isPlain = ({ body }) => body.model === "claude-plain";
const finding = (request, findings = [FINDING]) => answering(request, opinion({ verdict: "fail", findings }));
const passing = (request) => answering(request, opinion());
const DOWN = { status: 400, error: "Down for repairs" };

async function review(script, args, env?) {
  const staged = await stage(script);
  staged.write({ "pay.js": "total / count\n" });
  const flags = ["--scope", "working_tree", "--format", "json", "--fail-on", "high", ...args];
  return { ...staged, ...(await runReview(staged, flags, env)) };
}

describe("a reviewer that fails", () => {
  it.each([
    ["is refused by its API", (request) => (isPlain(request) ? DOWN : passing(request)), {}],
    ["answers in prose", (request) => (isPlain(request) ? passing(request) : "Fine by me."), {}],
    ["is not installed", passing, { TURNWIRE_MCP_CODEX_COMMAND: "/nonexistent" }],
  ])("never turns into a pass if it %s", async (_, script, env) => {
    const { code, json } = await review(script, ["--reviewer", `codex,${PLAIN}`], env);
    expect([code, json.verdict, json.reviewers.map(({ verdict }) => verdict).sort()]).toEqual([
      2,
      "unknown",
      ["pass", "unknown"],
    ]);
  });

  it("leaves what the others found, and is not hidden when that is refuted", async () => {
    const script = (request) => {
      const judgements = putUp(request)?.map(({ id }) => ({ id, outcome: "refuted", reason: "Guarded." }));
      return isPlain(request) ? DOWN : judgements ? answering(request, { judgements }) : finding(request);
    };
    const kept = await review(script, ["--reviewer", `${PLAIN},claude`]);
    expect([kept.code, kept.json.findings[0].found_by]).toEqual([1, ["claude"]]);
    expect(kept.stderr).toMatch(/model:claude-plain failed.*Down for repairs/);
    const refuted = await review(script, ["--reviewer", `${PLAIN},claude`, "--verify", "codex"]);
    expect([refuted.code, refuted.json.verdict]).toEqual([2, "unknown"]);
  });

  it("is an error that names each cause if all of them do", async () => {
    const { code, json } = await review(() => DOWN, ["--reviewer", `claude,${PLAIN}`]);
    expect([code, json.error.message]).toEqual([
      2,
      expect.stringMatching(/claude: .*Down.*claude-plain: .*Down/s),
    ]);
  });
});

describe("--verify", () => {
  const refutation = (id, more = {}) => ({ id, outcome: "refuted", reason: "Guarded.", ...more });
  it.each([
    ["fails", () => DOWN],
    ["answers in prose", () => "All of them are refuted."],
    ["names another finding", () => JSON.stringify({ judgements: [refutation("1")] })],
    ["gives no reason", (id) => JSON.stringify({ judgements: [refutation(id, { reason: " " })] })],
    [
      "invents an outcome",
      (id) => JSON.stringify({ judgements: [refutation(id, { outcome: "not refuted" })] }),
    ],
    [
      "says both",
      (id) => JSON.stringify({ judgements: [refutation(id), refutation(id, { outcome: "stands" })] }),
    ],
  ])("refutes nothing if the verifier %s", async (_, verifier) => {
    const script = (request) => (putUp(request) ? verifier(putUp(request)[0].id) : finding(request));
    const { code, json } = await review(script, ["--verify", "codex"]);
    expect([code, json.findings[0].verification.outcome]).toEqual([1, "unchecked"]);
  });

  it("keeps a refuted finding and its reason in SARIF, where it raises no alert", async () => {
    const script = (request) =>
      putUp(request) ? JSON.stringify({ judgements: [refutation(putUp(request)[0].id)] }) : finding(request);
    const { code, json } = await review(script, ["--verify", "codex", "--format", "sarif"]);
    expect([code, json.runs[0]]).toMatchObject([
      0,
      { results: [], properties: { closed: [{ verification: { reason: "Guarded." } }] } },
    ]);
  });

  it("makes at most eight calls, for the most severe findings, and the others stand", async () => {
    const many = Array.from({ length: 100 }, (_, n) => ({
      ...FINDING,
      title: `No. ${n}`,
      severity: n < 20 ? "low" : "high",
    }));
    const script = (request) =>
      putUp(request)
        ? JSON.stringify({ judgements: putUp(request).map(({ id }) => refutation(id)) })
        : finding(request, many);
    const { code, json, model } = await review(script, ["--verify", "codex"]);
    const unchecked = json.findings.filter(({ verification }) => verification.outcome === "unchecked");
    expect([code, model.requests.length, unchecked.length]).toEqual([0, 9, 20]);
  });

  it("sends the verifier no secret, and no file from outside the change", async () => {
    const findings = [FINDING, { ...FINDING, file: "notes.txt", evidence: "first line" }];
    const staged = await stage((request) => finding(request, findings));
    staged.commit({ "notes.txt": "first line\nprivate remark\n" });
    staged.write({ "pay.js": 'const password = "tr0ub4dor-and-3";\ntotal / count\n' });
    await runReview(staged, ["--scope", "working_tree", "--verify", "codex"]);
    expect(putUp(staged.model.requests[1])).toHaveLength(2);
    expect(staged.sent()).not.toMatch(/tr0ub4dor|private remark/);
  });
});

it.each([
  [["--reviewer", "gemini"], {}, "Choose from claude, codex, model"],
  [["--reviewer", "claude,model"], {}, "needs the id of a model"],
  [["--reviewer", "claude,model:gpt-5.5"], {}, "Set OPENAI_API_KEY"],
  [["--reviewer", "model:llama3"], {}, "TURNWIRE_MCP_BASE_URL"],
  [["--reviewer", "claude,codex", "--model", "opus"], {}, "claude:opus"],
  [["--reviewer", "claude,codex"], { TURNWIRE_MCP_COMMAND: "claude" }, "TURNWIRE_MCP_CODEX_COMMAND"],
  [["--verify"], {}, "needs a second reviewer"],
  [["--verify", "model:gpt-5.5"], {}, "Set OPENAI_API_KEY"],
  [["--dismiss", "abc"], {}, "needs --previous"],
  [["--previous", "gone.json"], {}, "gone.json does not exist"],
])("refuses %j before anything is sent", async (args, env, message) => {
  const { code, stderr, model } = await review(passing, args, env);
  expect([code, stderr, model.requests]).toEqual([2, expect.stringContaining(message), []]);
});

it.each([
  ["gpt-5.5", (url) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "made-up" })],
  ["qwen3:8b", (url) => ({ TURNWIRE_MCP_BASE_URL: `${url}/v1` })],
])("asks the plain model %s", async (id, envOf) => {
  const staged = await stage((request) => finding(request));
  staged.write({ "pay.js": "total / count\n" });
  const flags = ["--scope", "working_tree", "--reviewer", `model:${id}`, "--format", "json"];
  const { json } = await runReview(staged, flags, envOf(staged.model.url));
  expect(json).toMatchObject({ findings: [{ anchored: true }], meta: { usage: { output_tokens: 5 } } });
  expect(staged.model.requests.map(({ body }) => body.model)).toEqual([id]);
});

it.each([
  [["--reviewer", "claude"], /^$/],
  [["--reviewer", "claude,model"], /^Warning: .* needs the id of a model\. Pass --model/],
  [["--verify", "model:gpt-5.5"], /^Warning: .* Set OPENAI_API_KEY/],
])("--dry-run with %j works, and warns of a reviewer that could not run", async (args, warning) => {
  const { code, json, stderr } = await review(passing, ["--dry-run", ...args]);
  expect([code, json.coverage.reviewed, stderr]).toEqual([0, ["pay.js"], expect.stringMatching(warning)]);
});

it("--dry-run prints the prompt that a review sends, and sends nothing", async () => {
  const { json, model, ...staged } = await review(passing, ["--dry-run", "--focus", "rounding"]);
  const { stdout, code } = await runReview(staged, ["--scope", "working_tree", "--dry-run"]);
  expect([code, stdout, model.requests]).toEqual([
    0,
    expect.stringMatching(/1 call to claude.*total \/ count/s),
    [],
  ]);
  await runReview(staged, ["--scope", "working_tree", "--focus", "rounding"]);
  expect(model.requests.map(({ prompt }) => prompt)).toEqual(json.prompts);
});

it("a server asks its whole panel, in a job too, with tools that are named after the first reviewer", async () => {
  const staged = await stage((request) => finding(request));
  staged.write({ "pay.js": "total / count\n" });
  const { call, start, until } = await staged.connect({
    reviewer: "model",
    panel: `${PLAIN},codex`,
    ownProcess: true,
  });
  expect(await call("status")).toMatchObject({ model_found: true, ready: true });
  const job = await start();
  await until(job, "done");
  expect((await call("job_result", job)).findings).toMatchObject([{ found_by: [PLAIN, "codex"] }]);
});

it("a cancel ends the request of a plain model", async () => {
  const staged = await stage(() => new Promise(() => {}));
  staged.write({ "pay.js": "total / count\n" });
  const { call, start } = await staged.connect({ reviewer: "model", panel: PLAIN, ownProcess: true });
  const job = await start();
  await expect.poll(() => staged.model.requests).not.toEqual([]);
  await call("job_cancel", job);
  await expect.poll(staged.processes).toEqual([]);
});

it("a change to ignored files alone exits with 0, and a withheld file is named with the way out", async () => {
  const staged = await stage();
  staged.commit({ ".turnwire/review.yaml": "ignore: [notes.md]\n" });
  staged.write({ "notes.md": "A note.\n" });
  expect(await runReview(staged, ["--scope", "working_tree"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("ignores"),
  });
  staged.write({ ".env": "A=1\n" });
  expect(await runReview(staged, ["--scope", "working_tree"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("allowFiles"),
  });
});

it("--format github has no inline comments on GitHub's test merge, whose lines are not the pull request's", async () => {
  const staged = await stage((request) => finding(request));
  staged.commit({ "a.js": "1;\n" });
  staged.commit({ "pay.js": "total / count\n" });
  const flags = ["--scope", "branch", "--base", "HEAD~", "--format", "github"];
  const GITHUB_SHA = staged.git("rev-parse", "HEAD").trim();
  const { json, stderr } = await runReview(staged, flags, { GITHUB_REF: "refs/pull/7/merge", GITHUB_SHA });
  expect([json, stderr]).toEqual([
    { event: "COMMENT", body: expect.stringContaining("Divides by zero"), comments: [] },
    expect.stringContaining("head.sha"),
  ]);
});
