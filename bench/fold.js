// The transcript beside its floor and its peers, each in fresh processes.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { WORKLOADS } from "./fold/workloads.js";
import { median, report } from "./measure.js";

const ONCE = fileURLToPath(new URL("./fold/once.js", import.meta.url));
const PATIENCE_MS = 8000;

function once(library, workload) {
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    ["--expose-gc", ONCE, library, workload],
    { encoding: "utf8", timeout: PATIENCE_MS },
  );
  if (error?.code === "ETIMEDOUT") return `stopped at ${PATIENCE_MS / 1000} s`;
  if (status !== 0) throw new Error(stderr);
  return Number(stdout);
}

const rows = Object.keys(WORKLOADS).map((workload) => {
  const pairs = Array.from({ length: 7 }, () => [once("floor", workload), once("Turnwire", workload)]);
  const [floor, Turnwire] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const peers = ["ai", "AG-UI", "TanStack"].map((peer) => [peer, once(peer, workload)]);
  return { workload, floor, Turnwire, "ratio (at most 1.5)": Turnwire / floor, ...Object.fromEntries(peers) };
});
report("The transcript, in CPU ms", rows);
