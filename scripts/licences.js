/** The licences of bundled packages ask to go with every copy. Vite's own list leaves out workers. */
import fs from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** @param {Iterable<string>} paths Of the files that went into a bundle. */
export function licencesOf(paths) {
  /** @type {Map<string, string>} */
  const notices = new Map();
  for (const path of paths) {
    const [folder, name] = PACKAGE_FOLDER.exec(path.replace("\0", "")) ?? [];
    if (!folder || !name || notices.has(name) || !fs.existsSync(folder)) continue;
    notices.set(name, `${name}\n\n${noticeIn(folder)}\n`);
  }
  return [...notices.values()].sort().join("\n---\n\n");
}

/**
 * A package's licence and notice files, or else what its manifest says.
 * @param {string} folder
 */
function noticeIn(folder) {
  const read = (/** @type {string} */ file) => fs.readFileSync(join(folder, file), "utf8").trim();
  const files = fs.readdirSync(folder).filter((one) => /^(licen[cs]e|notice|copying)/i.test(one));
  if (files.length > 0) return files.map(read).join("\n\n");
  const { license, author } = JSON.parse(read("package.json"));
  return `Licence: ${license}${author ? `, by ${author.name ?? author}` : ""}.`;
}

/** @type {Set<string>} */
const bundled = new Set();

/**
 * @param {string} [fileName] For the page's own build, which ends after those of its workers.
 * @returns {import("vite").Plugin}
 */
export function licences(fileName) {
  return {
    name: "licences",
    generateBundle() {
      for (const id of this.getModuleIds()) bundled.add(id);
      if (fileName) this.emitFile({ type: "asset", fileName, source: licencesOf(bundled) });
    },
  };
}
