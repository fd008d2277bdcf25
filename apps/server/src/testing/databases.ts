import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { POSTGRES, startPostgres } from "./postgres.js";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "turnwire-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without PostgreSQL the suite says that it is skipped, and in CI it fails. */
export function onPostgres(name, tests) {
  const missing = !POSTGRES && !process.env.CI;
  if (missing)
    console.warn(
      `SKIPPED: "${name}" needs PostgreSQL's initdb on the path, or its folder in TURNWIRE_TEST_POSTGRES.`,
    );
  describe.skipIf(missing)(name, () => {
    const postgres = {};
    beforeAll(async () => void Object.assign(postgres, await startPostgres()));
    afterAll(() => postgres.remove?.());
    tests(postgres);
  });
}

/** `tests` is given the function that makes an empty database. */
export function onBothDatabases(name, tests) {
  describe(`${name}, on SQLite`, () => tests(() => join(scratchFolder(), "test.db")));
  onPostgres(`${name}, on PostgreSQL`, (postgres) => tests(() => postgres.newDatabase()));
}
