#!/usr/bin/env node
/** The `snakeyard` program. Each command imports what is slow to load only when it runs. */
import { Command } from "commander";
import { VERSION } from "../node/installation.ts";
import { addBattlesnakeCommands } from "./battlesnake.ts";
import { addBotCommands } from "./bot.ts";
import { addCompareCommand } from "./compare.ts";
import { exitOnStrayErrors, reportFailure } from "./exit.ts";
import { addHostCommand } from "./host.ts";
import { addLevelCommands } from "./level.ts";
import { addMatchCommand } from "./match.ts";
import { printNote } from "./output.ts";
import { addPlayCommand } from "./play.ts";
import { addTournamentCommand } from "./tournament.ts";
import { addVerifyCommand } from "./verify.ts";
import { addViewCommand } from "./view.ts";
import { addWorkerCommand } from "./worker.ts";

const PROGRAM_FLAGS = ["-h", "--help", "-V", "--version"];

/** Commander's own default command would take a mistyped command for its argument. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const hasNoCommand =
    first === undefined || (first.startsWith("-") && !PROGRAM_FLAGS.includes(first));
  return hasNoCommand ? ["play", ...args] : args;
}

const program = new Command("snakeyard")
  .description("Snake for players, bot programmers and teachers.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see what the command takes.")
  .configureOutput({ outputError: (message) => printNote(message.trimEnd()) })
  .exitOverride();

addPlayCommand(program);
addMatchCommand(program);
addCompareCommand(program);
addTournamentCommand(program);
addHostCommand(program);
addBotCommands(program);
addBattlesnakeCommands(program);
addLevelCommands(program);
addVerifyCommand(program);
addViewCommand(program);
addWorkerCommand(program);

exitOnStrayErrors();
await program
  .parseAsync(withDefaultCommand(process.argv.slice(2)), { from: "user" })
  .catch(reportFailure);
