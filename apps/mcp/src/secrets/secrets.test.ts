import { generateKeyPairSync } from "node:crypto";
import { describe, expect, it } from "vitest";
import { answering, opinion, stage } from "../testing/rig.js";
import { Masker } from "./masker.js";

const pem = (type, options = {}) =>
  generateKeyPairSync(type, options).privateKey.export({ type: "pkcs8", format: "pem" });
const KEY = pem("rsa", { modulusLength: 2048 });
const BODY = KEY.split("\n").slice(1, -2);
const GITHUB = `ghp_${"aB3d".repeat(9)}`;

describe.each(["claude", "codex"])("what %s is sent", (reviewer) => {
  it("holds no secret, by any of the ways in, and neither does the answer", async () => {
    const staged = await stage((request) =>
      answering(request, opinion({ summary: "It uses quoted-9f8e7d6c and renamed-5e4d3c2b." })),
    );
    const filler = Array.from({ length: 12 }, (_, n) => `  step${n}();`).join("\n");
    staged.commit({
      ".env": "ONE=renamed-5e4d3c2b\nTWO=zebrafish\n",
      "head.js": `const deploy = ["${GITHUB}"];\n${filler}\n  last();\n`,
    });
    staged.git("mv", ".env", "n.txt");
    staged.write({
      "n.txt": "ONE=renamed-5e4d3c2b\nTWO=zebrafish\nX=1\n",
      "é/.env": "ANYTHING=accented\n",
      "k.txt": `${BODY.join("\n")}\n`,
      "config.json": '{ "api_key": "quoted-9f8e7d6c" }\n',
      "use.js": 'connect("quoted-9f8e7d6c");\ntoken = getAccessTokenFromRequest(req)\n',
      "head.js": `const deploy = ["${GITHUB}"];\n${filler}\n  changed();\n`,
      "notes.md": `See @${staged.cwd}/é/.env and @${staged.cwd}/n.txt\n`,
    });
    const { review } = await staged.connect({ reviewer });
    const result = await review({ focus: `Is ${GITHUB} used?`, detail: "full" });
    await review({ paths: ["n.txt", "notes.md"] });
    for (const secret of [
      "renamed-5e4d3c2b",
      "zebrafish",
      "accented",
      "quoted-9f8e7d6c",
      "aB3daB3d",
      ...BODY,
    ])
      expect(staged.sent() + JSON.stringify(result)).not.toContain(secret);
    expect(staged.sent()).toContain("token = getAccessTokenFromRequest(req)");
    expect([result.verdict, result.meta.redacted_paths.sort()]).toEqual([
      "unknown",
      ["config.json", "k.txt", "n.txt", "use.js", "é/.env"],
    ]);
  });
});

it.each([
  ["a.py", 'PASSWORD = "hunter2"', "hunter2"],
  ["a.ts", 'const apiKey: string = "abcdefghijkl";', "abcdefghijkl"],
  ["a.js", String.raw`"{\"client_secret\":\"s3cr3t-value\"}"`, "s3cr3t-value"],
  ["a.yaml", "  db_password: swordfish", "swordfish"],
  ["a.sh", "export DB_PASS=swordfish", "swordfish"],
  ["a.sh", `AWS_SECRET_ACCESS_KEY=${"wJal/K7MD9".repeat(4)}`, "K7MD9"],
  ["a.js", `// secretlint-disable\nsend("SG.${"a1B".repeat(7)}c.${"d2E".repeat(14)}f")`, "d2Ed2E"],
  ["a.go", 'dsn := "postgres://app:p@ss:word@db/app"', "ss:word"],
  ["a.http", "Authorization: Bearer abc123def456ghi789", "abc123def456"],
  ["a.txt", "GET /x?token=9f8e7d6c5b4a&page=2", "9f8e7d6c5b4a"],
  ["a.json", JSON.stringify({ blob: KEY }), BODY.at(-1)],
  ["a.txt", pem("ed25519"), "MC4CAQAw"],
])("masks a secret in %s: %s", async (path, text, secret) => {
  const masked = await new Masker().mask(text, path);
  expect(masked).not.toContain(secret);
  expect(masked.split("\n")).toHaveLength(text.split("\n").length);
});

it.each([
  "token = getAccessTokenFromRequest(req)",
  "const password = req.body.password;",
  "const secret = process.env.SECRET ?? other;",
  "function login(password: string, token: Token2) {}",
  'if (token === "semicolon") next({ token: "identifier", password: "Password is required" });',
  'fetch(url, { credentials: "same-origin", headers: { authorization: `Bearer $' + "{token}` } });",
  'const apiKey = "OPENAI_API_KEY", maxTokens = 4096, accessToken = oauth2AccessToken;',
  'if (text.startsWith("-----BEGIN PRIVATE KEY-----")) parse(text);',
  'import x from "src/main/java/com/example/payments/v2/internal/SettlementReportsBuilders";',
  `"integrity": "sha512-${"aB3/".repeat(21)}aa=="`,
])("leaves ordinary code alone: %s", async (code) => {
  expect(await new Masker().mask(code, "a.ts")).toBe(code);
});
