// Runs when npm installs this repository from git. npm cannot read a pnpm workspace, so the server and the
// packages under it are built here against the root's dependencies, and copied to where its command finds them.

import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

// pnpm runs this too. Its folder tells which it is; the user agent does not, since npm inherits that from a pnpm script.
if (existsSync("node_modules/.pnpm")) process.exit();

const built = new Set();

function build(name) {
  if (built.has(name)) return;
  built.add(name);
  const folder = ["packages", "apps"].map((parent) => name.replace("@turnwire", parent)).find(existsSync);
  const { dependencies, devDependencies, scripts, files } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  // The widget's are for development only, because it bundles them.
  const needed = Object.keys({ ...dependencies, ...(name === "@turnwire/widget" && devDependencies) });
  for (const dependency of needed.filter((each) => each.startsWith("@turnwire/"))) build(dependency);
  execSync(scripts.build, { cwd: folder, stdio: "inherit" });

  const link = join("node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(resolve(folder), link, "junction");
  for (const entry of ["package.json", ...files])
    cpSync(join(folder, entry), join("standalone/node_modules", name, entry), { recursive: true });
}

build("@turnwire/server");
