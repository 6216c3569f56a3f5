import { spawnSync } from "node:child_process";

/**
 * Whether a program that some tests need is here. If not, the output says what was left out.
 * In CI nothing may be left out that the system can have, and the workflow installs these.
 */
export function isInstalled(program: string, leftOut: string): boolean {
  if (spawnSync(program, ["--version"]).status === 0) return true;
  const isUnavailable = program === "redis-server" && process.platform === "win32";
  if (process.env.CI && !isUnavailable) throw new Error(`${program} is needed to test ${leftOut}.`);
  process.stderr.write(`Left out, since ${program} is not installed: ${leftOut}.\n`);
  return false;
}
