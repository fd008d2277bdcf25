import { writeFile } from "node:fs/promises";
import { Command } from "commander";
import { loadConfig } from "../config.js";
import { takeSnapshot } from "../snapshot.js";

const program = new Command("turnwire-gate").description(
  "Keeps the schemas of a contract under its version.",
);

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

await program.parseAsync().catch((error: Error) => program.error(error.message, { exitCode: 2 }));
