#!/usr/bin/env node
import { exitOnUncaughtErrors, reportFailure } from "./exit.ts";
import { checkNpmKeptNoFlags } from "./flags/npm-flags.ts";
import { createProgram } from "./program.ts";

const PROGRAM_FLAGS = ["-h", "--help", "-V", "--version"];

/** Commander's own default command would take a mistyped command for its argument. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const hasNoCommand =
    first === undefined || (first.startsWith("-") && !PROGRAM_FLAGS.includes(first));
  return hasNoCommand ? ["play", ...args] : args;
}

async function run(args: string[]): Promise<void> {
  const program = createProgram();
  checkNpmKeptNoFlags(program, args);
  await program.parseAsync(withDefaultCommand(args), { from: "user" });
}

exitOnUncaughtErrors();
await run(process.argv.slice(2)).catch(reportFailure);
