import type { Change } from "../release/changes.js";
import type { Report } from "../release/check.js";
import type { SubsetResult } from "../subset/check-subset.js";

const indent = (text: string): string => text.trimEnd().replace(/^(?=.)/gm, "    ");

export function describeReport({ contracts, problems }: Report): string {
  const change = ({ needs, subject, path, what, witness }: Change): string =>
    `  ${needs}: ${subject}${path ? ` at ${path}` : ""}: ${what}${witness === undefined ? "" : `\n${indent(JSON.stringify(witness))}`}`;
  const states = contracts.map(({ name, released, changes }) =>
    [
      `${name}: ${!released ? "no earlier release" : `${changes.length > 0 ? "changed" : "the same"} since ${released.version}`}`,
      ...changes.map(change),
    ].join("\n"),
  );
  const failures = problems.map(
    ({ name, message, changeset }) =>
      `\n✗ ${name}: ${message}${changeset ? `\n  Write this in a new .md file in .changeset/:\n\n${indent(changeset)}` : ""}`,
  );
  return [...states, ...failures].join("\n");
}

export function describeProof(question: string, proof: SubsetResult): string {
  const detail =
    proof.result === "no"
      ? `\n${indent(JSON.stringify(proof.witness))}\n    is rejected${proof.path && ` at ${proof.path}`}`
      : proof.result === "unknown"
        ? `. ${proof.reason}`
        : "";
  return `${question} ${proof.result}${detail}`;
}
