import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** When the process with this id started, which tells it from a later one with the same id. Nothing if there is none. */
export function birthOf(pid: number): string | undefined {
  try {
    if (process.platform === "win32") return process.kill(pid, 0) && "alive";
    if (process.platform !== "linux")
      return execFileSync("ps", ["-o", "lstart=", "-p", String(pid)], {
        encoding: "utf8",
        env: { PATH: "/bin:/usr/bin", TZ: "UTC" },
      });
    // After the name, which may hold anything, come the state and, 19 fields later, the start.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}
