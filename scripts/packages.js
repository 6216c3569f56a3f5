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

/**
 * Installs the packages of the lock file, unless they are all there.
 * @param {"all" | "for-building"} [which] Building does without those of `config/checks`.
 */
export function installMissingPackages(which = "all") {
  checkNodeVersion();
  if (hasPackages(which)) return;
  const npm = process.env.npm_execpath ?? fail("Packages are missing. Run `npm install` first.");
  console.error("Installing packages…");
  run(process.execPath, [npm, ...INSTALL, ...(which === "all" ? [] : ["--workspaces=false"])], {
    aside: true,
  });
}

function checkNodeVersion() {
  const refusal = whyNotNode(process.versions.node, readJson("package.json").engines.node);
  if (refusal !== null) fail(refusal);
}

/** @param {"all" | "for-building"} which */
function hasPackages(which) {
  const { dependencies, devDependencies } = readJson("package.json");
  const direct = Object.keys({ ...dependencies, ...devDependencies });
  const forBuilding = new Set(direct.map((name) => `node_modules/${name}`));
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const locked = readJson("package-lock.json").packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    // The project and its workspace are listed too, and optional packages are for particular platforms.
    if (folder === "" || version === undefined || optional) return true;
    if (existsSync(join(ROOT, folder, "package.json")))
      return readJson(folder, "package.json").version === version;
    return which === "for-building" && !forBuilding.has(folder);
  });
}
