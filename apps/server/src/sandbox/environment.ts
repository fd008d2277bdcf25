import { delimiter, dirname } from "node:path";
import type { HostRule } from "./host-rules.js";
import type { Variables } from "./logins/login.js";
import { isRelayed, RELAY_URL } from "./relay.js";

/** They name the operator's folders, or the operator's proxy, which may come with a password. */
const OF_THE_HOST = /^(CLAUDE_CONFIG_DIR|CODEX_HOME|XDG_\w+|(HTTP|HTTPS|ALL|NO)_PROXY)$/i;

const [uid, gid] = [process.getuid?.(), process.getgid?.()];
/** The agent has the server's own ids, so that git finds the owners that its index has noted. But it is never root. */
export const USER = { name: "agent", uid: uid || 1000, gid: gid || 1000 };

/** The environment as it is in the sandbox: with its home, its `/tmp` and its proxy. */
export function sandboxEnvironment(env: Variables, home: string, rules: HostRule[]): Variables {
  // Loopback is the sandbox's own, so that an agent can try the server that it writes, unless a rule needs the proxy for it.
  const direct = ["localhost", "127.0.0.1", "::1"]
    .filter((name) => !rules.some((rule) => rule.host === name && !isRelayed(rule)))
    .join(",");
  const proxy = { HTTP_PROXY: RELAY_URL, HTTPS_PROXY: RELAY_URL, NO_PROXY: direct };
  const path = [...(env.PATH?.split(delimiter) ?? []), dirname(process.execPath), "/usr/bin", "/bin"];
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !OF_THE_HOST.test(name))),
    ...proxy,
    ...Object.fromEntries(Object.entries(proxy).map(([name, value]) => [name.toLowerCase(), value])),
    // Without it, Node's `fetch` ignores the proxy.
    NODE_USE_ENV_PROXY: "1",
    PATH: [...new Set(path)].filter(Boolean).join(delimiter),
    HOME: home,
    TMPDIR: "/tmp",
    USER: USER.name,
    LOGNAME: USER.name,
  };
}

/** What takes the place of the system's own files, by path. */
export function systemFiles(home: string): Record<string, string> {
  return {
    "/etc/passwd": `${USER.name}:x:${USER.uid}:${USER.gid}::${home}:/bin/sh\n`,
    "/etc/group": `${USER.name}:x:${USER.gid}:\n`,
    // Git refuses to commit without a name.
    "/etc/gitconfig": `[user]\nname = Agent\nemail = ${USER.name}@sandbox.invalid\n`,
    "/etc/hosts": "127.0.0.1 localhost sandbox\n::1 localhost\n",
  };
}
