import { readFile, writeFile } from "node:fs/promises";
import { Command } from "commander";
import { loadConfig } from "../config.js";
import type { JsonSchema } from "../json-schema.js";
import { takeSnapshot } from "../snapshot.js";
import { checkSubset } from "../subset/check-subset.js";
import { describeProof, describeReport } from "./report.js";

const program = new Command("turnwire-gate")
  .description(
    "Keeps the schemas of a contract under its version. Exits with 1 for a break, and 2 if it could not tell.",
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2));

program
  .command("snapshot")
  .description("write each contract's schema.json and fingerprint")
  .action(async () => {
    const root = process.cwd();
    const { contracts } = await loadConfig(root);
    // All are computed first, so that a mistake in one contract writes none.
    for (const snapshot of await Promise.all(contracts.map((contract) => takeSnapshot(root, contract)))) {
      for (const [path, text] of snapshot.files) await writeFile(path, text);
      console.log(`${snapshot.name} ${snapshot.fingerprint}`);
    }
  });

program
  .command("check")
  .description("fail if a snapshot is stale, or a changeset says less than its contract changed")
  .option("--since <ref>", "the last release (default: each package's latest tag)")
  .option("--json", "print the report as JSON")
  .action(async ({ since, json }: { since?: string; json?: boolean }) => {
    const report = await (await import("../release/check.js")).check(process.cwd(), since);
    console.log(json ? JSON.stringify(report, null, 2) : describeReport(report));
    process.exitCode = report.ok ? 0 : report.problems.every(({ kind }) => kind === "unproven") ? 2 : 1;
  });

program
  .command("compare")
  .description("say whether every value of the old JSON Schema is valid under the new, and the reverse")
  .argument("<old.json>")
  .argument("<new.json>")
  .option("--json", "print the answers as JSON")
  .action(async (oldFile: string, newFile: string, { json }: { json?: boolean }) => {
    const [old, fresh] = [await readSchema(oldFile), await readSchema(newFile)];
    const [forth, reverse] = [checkSubset(old, fresh), checkSubset(fresh, old)];
    const text = [
      describeProof("Is every old value valid under the new schema?", forth),
      describeProof("Is every new value valid under the old schema?", reverse),
    ];
    console.log(json ? JSON.stringify({ ...forth, reverse }, null, 2) : text.join("\n"));
    process.exitCode = { yes: 0, no: 1, unknown: 2 }[forth.result];
  });

async function readSchema(file: string): Promise<JsonSchema> {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file)));
  } catch (cause) {
    throw new Error(`${file} cannot be read as JSON in UTF-8: ${(cause as Error).message}`, { cause });
  }
}

await program.parseAsync().catch((error: Error) => program.error(error.message));
