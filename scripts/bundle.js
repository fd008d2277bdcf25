// Usage: bundle.js ENTRY MAX_KB [OUTPUT]
// Bundles for a browser, and fails when the result is larger than MAX_KB thousand bytes, gzipped.

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { transform } from "lightningcss";
import { build } from "rolldown";

const [input, maxKb, file] = process.argv.slice(2);
const { output } = await build({
  input,
  platform: "browser",
  moduleTypes: { ".css": "text" },
  plugins: [
    {
      // marked's file ends by wiring up its HTML renderer, which keeps all of that alive. Only the lexer is used.
      name: "only-the-lexer",
      transform: {
        filter: { id: /marked\.esm\.js$/ },
        handler: (code) =>
          code.replace(
            /var \w+=new \w+;function (?!.*var \w+=new \w+;function ).*\b(\w+ as Lexer).*/s,
            "export{$1}",
          ),
      },
    },
    {
      name: "minify-css",
      transform: {
        filter: { id: /\.css$/ },
        handler: (css, filename) =>
          transform({ filename, code: Buffer.from(css), minify: true }).code.toString(),
      },
    },
  ],
  write: false,
  output: { minify: true, comments: { legal: true, annotation: false, jsdoc: false } },
});
const [{ code: bundle, moduleIds }] = output;
const bundled = new Set(moduleIds.flatMap((id) => /.*node_modules[/\\]([\w.-]+)/.exec(id)?.[1] ?? []));
const code = `/*! Turnwire, MIT licence. Includes ${[...bundled].join(", ")}, each under its own licence. */\n${bundle}`;
const kb = gzipSync(code).length / 1000;
console.log(`${input}: ${kb.toFixed(1)} KB gzipped, of ${maxKb} allowed`);
if (kb > Number(maxKb)) process.exit(1);
if (file) writeFileSync(file, code);
