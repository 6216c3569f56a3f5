import { Command } from "commander";
import { VERSION } from "../platform/installation.ts";
import { addBattlesnakeCommands } from "./battlesnake.ts";
import { addBotCommands } from "./bot.ts";
import { addCompareCommand } from "./compare.ts";
import { addHostCommand } from "./host.ts";
import { addLevelCommands } from "./level.ts";
import { addMatchCommand } from "./match.ts";
import { printNote } from "./output.ts";
import { addPlayCommand } from "./play.ts";
import { addTournamentCommand } from "./tournament.ts";
import { addVerifyCommand } from "./verify.ts";
import { addViewCommand } from "./view.ts";
import { addWorkerCommand } from "./worker.ts";

/** Every command. Each imports what is slow to load only when it runs. */
export function createProgram(): Command {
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

  return program;
}
