import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { text } from "node:stream/consumers";

export interface Exit {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: string;
  signal: AbortSignal;
}

// It waits for the end of a pipe from this process, which comes even with SIGKILL. Then it ends the
// program's group and, on Linux, whatever left the group but still carries the mark.
const REAPER = `read -r _
targets() { echo "-$1"; grep -lsz "^TURNWIRE_REVIEW=$2\\$" /proc/[0-9]*/environ | cut -d/ -f3; }
kill -s TERM -- $(targets "$@")
for _ in 1 2 3 4 5; do kill -s 0 -- "-$1" || break; sleep 0.1; done
kill -s KILL -- $(targets "$@")`;

/** Runs a program to its end, and leaves none of its processes. Throws the signal's reason if that ended it. */
export async function runProgram(
  program: string,
  args: string[],
  { cwd, env, input, signal }: RunOptions,
): Promise<Exit> {
  signal.throwIfAborted();
  const mark = randomUUID();
  // The second would tell a Claude Code that it is running inside another.
  const { TURNWIRE_MCP_TOKEN: _token, CLAUDECODE: _host, ...inherited } = process.env;
  const child = spawn(program, args, {
    cwd,
    env: { ...inherited, ...env, TURNWIRE_REVIEW: mark },
    detached: true,
  });
  await once(child, "spawn");
  const reaper = spawn("/bin/sh", ["-c", REAPER, "turnwire-reaper", String(child.pid), mark], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: "/usr/bin:/bin" },
  });
  const reaped = once(reaper, "exit").catch(() => signal.addEventListener("abort", () => child.kill()));
  const reap = (): unknown => reaper.stdin.on("error", () => {}).end();
  signal.addEventListener("abort", reap);
  if (signal.aborted) reap();
  child
    .once("exit", reap)
    .stdin.on("error", () => {})
    .end(input);

  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  signal.removeEventListener("abort", reap);
  await reaped;
  signal.throwIfAborted();
  return { code, stdout, stderr };
}
