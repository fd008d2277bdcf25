import { AgentError, type SpawnRequest } from "@turnwire/agents";
import { USER } from "./environment.js";
import { isWithin, realPath } from "./paths.js";
import { findProgram } from "./programs.js";

const ISOLATION = [
  ["--unshare-all", "--unshare-user", "--die-with-parent", "--new-session"],
  // A server that is root would otherwise hand its powers on.
  ["--cap-drop", "ALL", "--uid", String(USER.uid), "--gid", String(USER.gid), "--hostname", "sandbox"],
  ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
].flat();

/** They load code into bubblewrap itself, which is still outside. */
const OF_THE_LOADER = /^(LD_\w+|GCONV_PATH)$/;

/** Throws, and says what to do, on a machine that does not have it. */
export function findBubblewrap(path: string | undefined): string {
  if (process.platform !== "linux")
    throw new AgentError(
      "unsupported",
      'sandbox: it needs Linux. Run the server in a Linux machine, or remove "sandbox".',
    );
  const found = findProgram("bwrap", path ?? "/usr/bin:/bin", "/");
  if (found) return found;
  throw new AgentError(
    "unsupported",
    "sandbox: bubblewrap (bwrap) is not on the path. Install it, as with `apt-get install bubblewrap`.",
  );
}

/** What to tell an operator when bubblewrap is installed, and has failed with these words. */
export function explainFailure(said: string): string {
  const failure = `sandbox: bubblewrap cannot start here. It said: ${said.trim()}`;
  if (/unknown option/i.test(said)) return `${failure}\nInstall bubblewrap 0.8 or later.`;
  const mend = /namespace|uid map|RTM_NEWADDR|mount proc|not permitted/i.test(said)
    ? [
        "Allow this user to make user namespaces:",
        "- On Ubuntu 23.10 and later, load the AppArmor profile bwrap-userns-restrict, from the package apparmor-profiles.",
        "- Elsewhere, set the sysctls user.max_user_namespaces above 0 and, if it exists, kernel.unprivileged_userns_clone to 1.",
        "- In Docker, pass --security-opt with seccomp=unconfined, apparmor=unconfined and systempaths=unconfined.",
      ]
    : ['If Node needs files outside /usr to run, add their folder to "readOnly".'];
  return [failure, ...mend].join("\n");
}

/** The environment does not go into the arguments, which every user of the machine can read. */
export function underBubblewrap(bubblewrap: string, options: string[], request: SpawnRequest): SpawnRequest {
  const variables = Object.entries(request.env);
  const late = variables
    .filter(([name]) => OF_THE_LOADER.test(name))
    .flatMap((pair) => ["--setenv", ...pair]);
  const start = ["--remount-ro", "/", "--chdir", request.cwd, "--", request.command, ...request.args];
  return {
    ...request,
    command: bubblewrap,
    args: [...ISOLATION, ...options, ...late, ...start],
    env: Object.fromEntries(variables.filter(([name]) => !OF_THE_LOADER.test(name))),
  };
}

/**
 * Arguments that follow the mounts.
 *
 * @param mayNest The agent builds a sandbox of its own. Any other may make no user namespace, in which it would reach
 * much more of the kernel.
 */
export function nesting(bubblewrap: string, mayNest: boolean): string[] {
  if (!mayNest) return ["--disable-userns"];
  // Under root, parts of /proc are covered, so it cannot be mounted again. Codex copes with that only if it uses the
  // bubblewrap that it brings, which it does when it finds no other.
  const real = realPath(bubblewrap) ?? bubblewrap;
  return process.getuid?.() === 0 && isWithin("/usr", real) ? ["--ro-bind", "/dev/null", real] : [];
}
