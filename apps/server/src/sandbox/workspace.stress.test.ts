import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { fold, runTurn } from "../testing/rig.js";
import { codingRig, describeSandbox, output } from "../testing/sandbox.js";
import { site } from "../testing/site.js";
import { patched, repositoryWith } from "../testing/workspaces.js";

describeSandbox("a sandboxed workspace", () => {
  it("has an index that the agent's git need not refresh, also after a fork", async () => {
    const { newThread, client } = await codingRig("claude-code", () => ({
      cwd: undefined,
      workspace: { repository: repositoryWith() },
    }));
    // Unlike `git status`, this lists each file whose noted owner or times are out of date.
    const stale = "git diff-files --name-only; echo end";
    const thread = await newThread();
    expect(await output(thread, stale)).toBe("end");
    expect(await output(client.agent("claude").thread((await thread.fork()).id), stale)).toBe("end");
  });

  it.each(["claude-code", "codex-app-server"])(
    "on %s is set up inside, and is rewound, forked and deleted",
    { timeout: 180_000 },
    async (name) => {
      const [repository, registry] = [repositoryWith(), await site()];
      // It connects at once, and needs no input first.
      const connect = `exec 3<>/dev/tcp/127.0.0.1/\${HTTP_PROXY##*:}; printf 'GET ${registry.url}/ HTTP/1.0\\r\\n\\r\\n' >&3; tail -1 <&3`;
      const setup = [
        "bash",
        "-c",
        `{ hostname; test -e ${repository} || echo hidden; ${connect}; } > setup.log`,
      ];
      const { newThread, client, dataDir, logged } = await codingRig(name, () => ({
        cwd: undefined,
        workspace: { repository, setup },
        sandbox: { allowHosts: [`127.0.0.1:${registry.port}`] },
      }));
      const thread = await newThread();
      const first = await runTurn(
        thread,
        "run:sed -i s/two/2/ notes.txt; git commit -qam Edit; cat setup.log",
      );
      expect(first.text).toMatch(/sandbox\nhidden\nreached$/);
      expect(fold(first.events).turns[0].changes).toMatchObject([{ path: "notes.txt", status: "modified" }]);
      await thread.rewind(
        (await runTurn(thread, "run:git rm -q notes.txt; git commit -qm Remove")).end.turnId,
      );

      const fork = client.agent("claude").thread((await thread.fork()).id);
      const look = "git log --format=%s; cat notes.txt; head -1 setup.log";
      for (const each of [thread, fork])
        expect(await output(each, look)).toBe("Edit\nAdd files\none\n2\nthree\nsandbox");
      const clone = await patched(repository, await fork.diff());
      expect(readFileSync(join(clone, "notes.txt"), "utf8")).toBe("one\n2\nthree\n");

      const [folder, other] = [await output(thread, "pwd"), await output(fork, "pwd")];
      expect(await output(fork, `ls -A ..; test -e ${folder} || echo hidden`)).toMatch(/^[^\n]+\nhidden$/);
      await Promise.all([thread.delete(), fork.delete()]);
      await expect
        .poll(() => [...readdirSync(join(dataDir, "homes")), ...[folder, other].filter(existsSync)])
        .toEqual([]);
      expect(logged).toEqual([]);
    },
  );
});
