/** What the scripts share. It needs only Node, so it works before anything is installed. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The built-in twists import the package by its name, which must lead to the source. */
export const SOURCE_ALIASES = { "snakeyard/twist": join(ROOT, "src/twist-api/index.ts") };

/**
 * Reads a JSON file of the project.
 * @param {...string} parts Its path from the root.
 */
export function readJson(...parts) {
  return JSON.parse(readFileSync(join(ROOT, ...parts), "utf8"));
}

/**
 * Ends the script with a message.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @typedef {object} RunOptions
 * @property {boolean} [aside] Sends its output to stderr, which keeps stdout free for results.
 * @property {NodeJS.ProcessEnv} [env] Variables to add.
 */

/**
 * Runs a program in the project's root, without a shell. If it fails, so does the script.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(program, args, { aside = false, env = {} } = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["inherit", aside ? process.stderr : "inherit", "inherit"],
  });
  if (error) fail(`Can't run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs an installed package's program through Node, as Windows' shims would need a shell.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runTool(packageName, program, args, options) {
  const { bin } = readJson("node_modules", packageName, "package.json");
  run(process.execPath, [join(ROOT, "node_modules", packageName, bin[program]), ...args], options);
}

/**
 * Writes in one step, as a test or the development server may be reading the file.
 * @param {string} path
 * @param {Uint8Array | string} content
 */
export function replaceFile(path, content) {
  const temporary = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(temporary, content);
  renameSync(temporary, path);
}
