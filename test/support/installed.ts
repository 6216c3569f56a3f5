import { spawnSync } from "node:child_process";

/**
 * Whether a program that some tests need is here. If not, the output says what was left out.
 * In CI nothing may be left out, and `.ci/run` installs these.
 */
export function isInstalled(program: string, leftOut: string): boolean {
  if (spawnSync(program, ["--version"]).status === 0) return true;
  if (process.env.CI) throw new Error(`${program} is needed to test ${leftOut}.`);
  process.stderr.write(`Left out, since ${program} is not installed: ${leftOut}.\n`);
  return false;
}
