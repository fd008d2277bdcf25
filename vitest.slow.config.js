import { defineConfig } from "vitest/config";

// These keep the environment, because they install from the npm registry.
export default defineConfig({
  test: { include: ["scripts/*.slow.js"], testTimeout: 600_000, hookTimeout: 600_000 },
});
