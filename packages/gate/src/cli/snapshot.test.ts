import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";

const bin = fileURLToPath(new URL("../../bin/turnwire-gate.js", import.meta.url));

function snapshot(contract) {
  const cwd = mkdtempSync(join(tmpdir(), "gate-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "package.json"), '{ "name": "orders", "version": "1.2.0", "type": "module" }');
  writeFileSync(
    join(cwd, "turnwire-gate.config.js"),
    `export default ${JSON.stringify({ contracts: [contract] })}`,
  );
  const result = spawnSync(process.execPath, [bin, "snapshot"], { cwd, encoding: "utf8" });
  return { ...result, read: (file) => readFileSync(join(cwd, file), "utf8") };
}

it("writes schema.json and a module with the same fingerprint", () => {
  const { read, stdout } = snapshot({ dir: ".", module: "print.ts", weWrite: { Order: { type: "object" } } });
  const document = JSON.parse(read("schema.json"));
  expect(document.$defs.Order).toMatchObject({ type: "object", "x-writer": "us" });
  expect(read("print.ts")).toContain(document["x-fingerprint"]);
  expect(read("print.ts")).toContain('"1.2.0"');
  expect(stdout).toBe(`orders ${document["x-fingerprint"]}\n`);
});

it("names the key of a mistake in the config", () => {
  expect(snapshot({ dir: ".", weWrites: {} })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("contracts[0].weWrites"),
  });
});
