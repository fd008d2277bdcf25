import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { ReviewError } from "../review-error.js";

export class GitError extends Error {}

const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;

/** Git in one folder. It writes nothing to the repository, fetches nothing, and starts no monitor. */
export class Git {
  constructor(
    readonly cwd: string,
    private readonly overrides: Record<string, string> = {},
  ) {}

  spawn(args: string[], input?: string | Buffer): ChildProcessWithoutNullStreams {
    // A caller that is itself a git hook has variables that point at another index.
    const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG_)/.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      LC_ALL: "C",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_LITERAL_PATHSPECS: "1",
      GIT_NO_REPLACE_OBJECTS: "1",
      GIT_ALLOW_PROTOCOL: "none",
      ...this.overrides,
    };
    const child = spawn("git", ["-c", "core.fsmonitor=", ...args], { cwd: this.cwd, env });
    child.stdin.on("error", () => {}).end(input);
    return child;
  }

  async bytes(args: string[], input?: string | Buffer): Promise<Buffer> {
    const child = this.spawn(args, input);
    const read = async (): Promise<Buffer> => {
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of child.stdout) {
        size += chunk.length;
        if (size > MAX_OUTPUT_BYTES) {
          child.kill();
          throw new ReviewError(
            "context_too_large",
            "The diff is larger than 32 MB.",
            "Review a part of it with paths.",
            "paths",
          );
        }
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    };
    const [output, problem, [code]] = await Promise.all([read(), text(child.stderr), once(child, "close")]);
    if (code !== 0) throw new GitError(`git ${args[0]}: ${problem.trim()}`);
    return output;
  }

  /** Nothing when git says no. */
  async ask(...args: string[]): Promise<string | undefined> {
    try {
      return (await this.bytes(args)).toString().replace(/\n$/, "");
    } catch (error) {
      if (error instanceof GitError) return undefined;
      throw error;
    }
  }

  /** The start of each blob, from one process. A missing one gives nothing. */
  async blobs(ids: string[], maxBytes: number): Promise<Map<string, Buffer>> {
    const found = new Map<string, Buffer>();
    if (ids.length === 0) return found;
    let [rest, id, left] = [Buffer.alloc(0), "", 0];
    for await (const chunk of this.spawn(["cat-file", "--batch"], `${[...new Set(ids)].join("\n")}\n`)
      .stdout) {
      rest = Buffer.concat([rest, chunk]);
      while (left > 0 ? rest.length > 0 : rest.includes("\n")) {
        const length = left > 0 ? Math.min(left, rest.length) : rest.indexOf("\n") + 1;
        const piece = rest.subarray(0, length);
        rest = rest.subarray(length);
        if (left > 0) {
          const kept = found.get(id) ?? Buffer.alloc(0);
          left -= length;
          // A line break follows the content.
          if (kept.length < maxBytes)
            found.set(id, Buffer.concat([kept, left > 0 ? piece : piece.subarray(0, -1)]));
        } else {
          const [name = "", , size] = piece.toString().split(" ");
          [id, left] = [name, size === undefined ? 0 : Number(size) + 1];
        }
      }
    }
    return found;
  }
}
