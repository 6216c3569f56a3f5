/**
 * PowerShell can drop the `--` of `npm start -- …`. npm then keeps the flags for itself, and passes
 * on only their values. Which value was whose is lost, so the call can't be put together again.
 */
import type { Command } from "commander";
import { InputError } from "../../util/errors.ts";
import { printWarnings } from "../terminal/output.ts";

/** These may be meant for npm or node-gyp, or stand in somebody's `.npmrc`. */
const ALSO_NPMS = ["--browser", "--color", "--debug", "--jobs", "--json", "--name", "--timeout"];
const ADVICE = `Put "--" before Snakeyard's arguments. PowerShell can drop it, so there type: npm.cmd start -- …`;

/** @throws An `InputError` if npm has kept flags that can only have been meant for us. */
export function checkNpmKeptNoFlags(program: Command, args: readonly string[]): void {
  const { env } = process;
  const isNpmStart = env.npm_lifecycle_event === "start" && env.npm_package_name === program.name();
  // Any flag that has arrived shows that the `--` did.
  if (!isNpmStart || args.some((arg) => arg.startsWith("-"))) return;
  const kept = [...new Set(flagsOf(program))].filter((flag) => variableOf(flag) in env);
  if (kept.length === 0) return;
  const message = `npm took ${kept.join(", ")} for itself. ${ADVICE}`;
  if (kept.some((flag) => !ALSO_NPMS.includes(flag))) throw new InputError(message);
  printWarnings([message]);
}

function flagsOf({ options, commands }: Command): string[] {
  return [...options.flatMap(({ long }) => long ?? []), ...commands.flatMap(flagsOf)];
}

/** Where npm puts a flag that it was given. */
function variableOf(flag: string): string {
  return `npm_config_${flag.replace(/^--(no-)?/, "").replaceAll("-", "_")}`;
}
