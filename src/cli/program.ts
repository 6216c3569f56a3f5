import { Command } from "commander";
import { VERSION } from "../platform/installation.ts";
import { addBattlesnakeCommands } from "./commands/battlesnake/index.ts";
import { addBotCommands } from "./commands/bot/index.ts";
import { addCompareCommand } from "./commands/compare.ts";
import { addHostCommand } from "./commands/host.ts";
import { addLevelCommands } from "./commands/level.ts";
import { addMatchCommand } from "./commands/match.ts";
import { printNote } from "./terminal/output.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addTournamentCommand } from "./commands/tournament/index.ts";
import { addVerifyCommand } from "./commands/verify.ts";
import { addViewCommand } from "./commands/view.ts";
import { addWorkerCommand } from "./commands/worker.ts";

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
