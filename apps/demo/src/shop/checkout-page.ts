import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { html } from "hono/html";

/** `@turnwire/interactive` is one module with no imports, so a page can load it as it is. */
export const HANDSHAKE_SCRIPT = readFileSync(
  join(createRequire(import.meta.url).resolve("@turnwire/interactive"), "../handshake.js"),
  "utf8",
);

export function checkoutPage(
  { name, cents }: { name: string; cents: number },
  chatOrigin: string,
): ReturnType<typeof html> {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Checkout</title>
<style>
  body { display: grid; place-content: center; min-height: 100vh; margin: 0 20px; background: #f4f1ea; color: #26231c; font: 16px/1.5 system-ui; text-align: center }
  h1 { margin: 0 }
  button { padding: 10px 22px; border: 1px solid; border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer }
  [value=completed] { background: #2f5d3a; color: #fff }
</style>
<main data-chat="${chatOrigin}">
  <h1>${name}</h1>
  <p>A pretend checkout, on another origin. No money moves.</p>
  <button value="completed">Pay €${(cents / 100).toFixed(2)}</button>
  <button value="cancelled">Not now</button>
</main>
<script type="module">
  import { reportOutcome } from "/handshake.js";
  for (const button of document.querySelectorAll("button")) {
    button.onclick = async () => {
      if (button.value === "completed") await fetch(location.href, { method: "POST" });
      reportOutcome({ status: button.value }, document.querySelector("main").dataset.chat);
      if (opener) close();
    };
  }
</script>
</html>`;
}
