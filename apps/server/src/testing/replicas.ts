import { fileURLToPath } from "node:url";
import { createClient } from "@turnwire/client";
import { serveProcess, stage, TOKEN } from "./rig.js";

export const conformanceBin = (name) =>
  fileURLToPath(new URL(`../../../../packages/conformance/bin/${name}.js`, import.meta.url));

export const SCRIPTED = {
  harness: "acp",
  command: [process.execPath, conformanceBin("turnwire-conformance-agent")],
};

/** Servers as processes of their own, on one database. `through(replica, thread)` is that thread by way of that replica. */
export async function startReplicas(count, settings, { script = () => "Fine.", agents = {}, env = {} } = {}) {
  const staged = await stage(script);
  Object.assign(staged.home.env, env);
  Object.assign(staged, {
    settings,
    agents: {
      scripted: SCRIPTED,
      plain: { ...staged.agents.plain, ...agents.plain },
      claude: staged.agents.claude,
    },
  });
  const replicas = await Promise.all(Array.from({ length: count }, () => serveProcess(staged)));
  const through = ({ url }, { id }, key = "scripted") =>
    createClient({ server: url, token: TOKEN }).agent(key).thread(id);
  return { ...staged, staged, replicas, through };
}
