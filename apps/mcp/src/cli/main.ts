import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { REVIEWERS, type Reviewer, SeveritySchema } from "@turnwire/review-protocol";
import { Command, InvalidArgumentError, Option } from "commander";
import { serverFactory } from "../mcp/server.js";
import { VERSION } from "../version.js";

const SWEEP = { firstMs: 1000, everyMs: 60_000 };

/** One of some words, in any case. */
function choice(flags: string, description: string, words: readonly string[]): Option {
  return new Option(flags, description).choices(words).argParser((given) => {
    if (words.includes(given.toLowerCase())) return given.toLowerCase();
    throw new InvalidArgumentError(`Choose from ${words.join(", ")}.`);
  });
}

async function serve({ reviewer, http }: { reviewer: Reviewer; http?: string }): Promise<void> {
  if (http === undefined) serveStdio(serverFactory(reviewer, "stdio"));
  else if (!/^\d+$/.test(http) || Number(http) > 65535)
    throw new Error("--http: must be a port, from 0 to 65535.");
  else await (await import("../mcp/serve-http.js")).serveHttp(serverFactory(reviewer, "http"), Number(http));

  const sweep = (): Promise<void> =>
    import("../jobs/job-store.js")
      .then(({ JobStore }) => JobStore.sweep())
      .catch((error) => console.error(`Expired jobs could not be removed: ${error.message}`));
  setTimeout(sweep, SWEEP.firstMs).unref();
  setInterval(sweep, SWEEP.everyMs).unref();
}

const program = new Command("turnwire-mcp")
  .description("Second opinions from another coding agent, over MCP or in CI.")
  .version(VERSION)
  // 1 is kept for findings.
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .addOption(
    choice("--reviewer <name>", "who gives the opinion", REVIEWERS)
      .env("TURNWIRE_MCP_REVIEWER")
      .default("claude"),
  )
  .option("--http <port>", "serve on loopback with a bearer token, and not on stdio")
  .action(serve);

program
  .command("review")
  .description(
    "review the changes in this repository; exits with 1 for findings, and 2 if it could not finish",
  )
  .requiredOption("--scope <scope>", "working_tree, staged or branch")
  .option("--base <revision>", "for branch (default: the default branch)")
  .option("--paths <paths...>", "only these files or folders")
  .option("--focus <text>", "what to weigh most")
  .addOption(choice("--format <format>", "of the output", ["text", "json", "sarif"]).default("text"))
  .addOption(
    choice(
      "--fail-on <severity>",
      "exit with 1 for a finding of this severity or worse",
      SeveritySchema.options,
    ),
  )
  .action(async (_flags, command) => {
    process.exitCode = await (await import("./review.js")).review(command.optsWithGlobals());
  });

await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
