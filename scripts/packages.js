import { existsSync } from "node:fs";
import { join } from "node:path";
import { whyNotNode } from "./node-version.js";
import { fail, readJson, ROOT, run } from "./tools.js";

const INSTALL = [
  "install",
  "--no-save",
  "--no-audit",
  "--no-fund",
  // No package needs its scripts, and our own `prepare` may be what called this.
  "--ignore-scripts",
  // These undo what NODE_ENV=production, or the npm command that called us, would hand down.
  "--include=dev",
  "--global=false",
  "--location=project",
  "--dry-run=false",
  `--prefix=${ROOT}`,
];

/** Installs the packages of the lock file, unless they are all there. */
export function installMissingPackages() {
  checkNodeVersion();
  if (hasAllPackages()) return;
  const npm = process.env.npm_execpath ?? fail("Packages are missing. Run `npm install` first.");
  console.error("Installing packages…");
  run(process.execPath, [npm, ...INSTALL], { aside: true });
}

function checkNodeVersion() {
  const refusal = whyNotNode(process.versions.node, readJson("package.json").engines.node);
  if (refusal !== null) fail(refusal);
}

function hasAllPackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson("package-lock.json").packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    // The first entry is the project itself, and optional packages are for particular platforms.
    if (folder === "" || optional) return true;
    if (!existsSync(join(ROOT, folder, "package.json"))) return false;
    return readJson(folder, "package.json").version === version;
  });
}
