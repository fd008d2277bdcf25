import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { relative } from "node:path";
import getReleasePlan from "@changesets/get-release-plan";
import { getPackages } from "@manypkg/get-packages";
import { CONFIG_FILE, type Contract, loadConfig } from "../config.js";
import { type ContractDocument, takeSnapshot } from "../snapshot.js";
import { type Baseline, baselineOf } from "./baseline.js";
import { announcedBy, isAtLeast, type Level, wordFor } from "./bumps.js";
import { type Change, changesBetween } from "./changes.js";

interface ContractReport {
  name: string;
  fingerprint: string;
  /** Absent when it has had no release. */
  released?: { ref: string; version: string; fingerprint: string };
  nextVersion: string;
  needs: Level;
  changes: Change[];
}

interface Problem {
  name: string;
  /** `unproven` means that the bump is too small only for what could not be proven. */
  kind: "stale" | "bump" | "unproven" | "bundle";
  message: string;
  /** The text of the changeset to write. */
  changeset?: string;
}

export interface Report {
  ok: boolean;
  contracts: ContractReport[];
  problems: Problem[];
}

/** A package between its last release and its next. */
interface Course {
  baseline: Baseline | undefined;
  nextVersion: string;
  /** Whether a changeset names it, or has been applied to it. Following a dependency is not that. */
  isDeclared: boolean;
}

export async function check(root: string, since: string | undefined): Promise<Report> {
  const { contracts, bundles = {} } = await loadConfig(root);
  const { packages, tool } = await getPackages(root);
  const { releases } = await getReleasePlan(root);
  function courseOf(name: string): Course {
    const found = packages.find(({ packageJson }) => packageJson.name === name);
    if (!found) throw new Error(`${CONFIG_FILE}: ${name} is not a package of this workspace.`);
    const { version } = found.packageJson;
    const baseline = baselineOf(found.dir, name, tool === "root", since);
    const release = releases.find((each) => each.name === name && each.type !== "none");
    return {
      baseline,
      nextVersion: release?.newVersion ?? version,
      isDeclared: !!release?.changesets.length || version !== baseline?.version,
    };
  }

  const problems: Problem[] = [];
  const reports: ContractReport[] = [];
  for (const contract of contracts) reports.push(await checkContract(root, contract, courseOf, problems));

  const isReleased = ({ baseline, nextVersion }: Course): boolean =>
    baseline !== undefined && nextVersion !== baseline.version;
  const isMoving = (name: string, path: string[]): boolean =>
    !path.includes(name) &&
    (isReleased(courseOf(name)) ||
      reports.some((each) => each.name === name && each.needs !== "none") ||
      (bundles[name] ?? []).some((inner) => isMoving(inner, [...path, name])));
  for (const [name, inside] of Object.entries(bundles)) {
    const course = courseOf(name);
    const moving = inside.filter((inner) => isMoving(inner, [name])).join(", ");
    if (moving && course.baseline && !isReleased(course))
      problems.push({
        name,
        kind: "bundle",
        message: `It bundles ${moving}, so it must be in the same release.`,
        changeset: changeset(name, "patch", `Take up the new ${moving}.`),
      });
  }
  return { ok: problems.length === 0, contracts: reports, problems };
}

async function checkContract(
  root: string,
  contract: Contract,
  courseOf: (name: string) => Course,
  problems: Problem[],
): Promise<ContractReport> {
  const { name, fingerprint, document, files } = await takeSnapshot(root, contract);
  for (const [path, text] of files) {
    // A formatter may have been over it.
    const gist = (content: string): string => content.replace(/[\s"';]/g, "");
    if (!existsSync(path) || gist(await readFile(path, "utf8")) !== gist(text))
      problems.push({
        name,
        kind: "stale",
        message: `${relative(root, path)} is stale. Run \`turnwire-gate snapshot\`.`,
      });
  }
  const { baseline, nextVersion, isDeclared } = courseOf(name);
  const stored = baseline?.read("schema.json");
  if (!baseline || !stored) return { name, fingerprint, nextVersion, needs: "none", changes: [] };

  const before: ContractDocument = JSON.parse(stored);
  const changes = changesBetween(before, document).map((change): Change => {
    const override =
      change.unproven &&
      contract.overrides?.find((each) => each.schema === change.subject && each.fingerprint === fingerprint);
    return override
      ? {
          subject: change.subject,
          path: change.path,
          needs: "minor",
          what: `${change.what} Overridden: ${override.reason}`,
        }
      : change;
  });
  const worst = (list: Change[]): Level =>
    list.some(({ needs }) => needs === "major") ? "major" : changes.length > 0 ? "minor" : "none";
  const needs = worst(changes);
  const given = isDeclared ? announcedBy(baseline.version, nextVersion) : "none";
  if (!isAtLeast(given, needs)) {
    const word = wordFor(needs, baseline.version);
    const isUnproven = isAtLeast(given, worst(changes.filter(({ unproven }) => !unproven)));
    const message = `It needs a ${word} bump from ${baseline.version}, and ${isDeclared ? `would be ${nextVersion}` : "no changeset names it"}.`;
    const excuse = isUnproven
      ? ` If you know it to be compatible, add { schema, fingerprint: "${fingerprint}", reason } to the contract's overrides.`
      : "";
    problems.push({
      name,
      kind: isUnproven ? "unproven" : "bump",
      message: message + excuse,
      changeset: changeset(name, word, "Say what changed, and what users must do."),
    });
  }
  return {
    name,
    fingerprint,
    released: { ref: baseline.ref, version: baseline.version, fingerprint: before["x-fingerprint"] },
    nextVersion,
    needs,
    changes,
  };
}

const changeset = (name: string, word: Level, summary: string): string =>
  `---\n"${name}": ${word}\n---\n\n${summary}\n`;
