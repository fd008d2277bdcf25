import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Gives jsoncompat's answer to whether the first schema's values are all the second's. It takes them as JSON text. */
export async function jsoncompat() {
  const main = createRequire(import.meta.url).resolve("jsoncompat");
  const { initSync, check_compat } = await import(main);
  initSync({ module: readFileSync(main.replace(/\.js$/, "_bg.wasm")) });
  return (a, b) => check_compat(a, b, "deserializer");
}
