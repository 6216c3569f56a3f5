import { Command } from "commander";
import { VERSION } from "../platform/installation.ts";
import { addAnalyseCommand } from "./commands/analyse.ts";
import { addAssignmentCommands } from "./commands/assignment.ts";
import { addBattlesnakeCommands } from "./commands/battlesnake/index.ts";
import { addNewCommand } from "./commands/bot/new.ts";
import { addServeCommand } from "./commands/bot/serve.ts";
import { addTestCommand } from "./commands/bot/test.ts";
import { addCompareCommand } from "./commands/compare.ts";
import { addGradeCommand } from "./commands/grade/index.ts";
import { addHostCommand } from "./commands/host.ts";
import { addLevelCommands } from "./commands/level.ts";
import { addMatchCommand } from "./commands/match.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addTournamentCommand } from "./commands/tournament/index.ts";
import { addTuneCommand } from "./commands/tune/index.ts";
import { addTwistCommands } from "./commands/twist.ts";
import { addVerifyCommand } from "./commands/verify.ts";
import { addViewCommand } from "./commands/view.ts";
import { addWorkerCommand } from "./commands/worker.ts";
import { reportFailure } from "./exit.ts";
import { checkNpmKeptNoFlags } from "./flags/npm-flags.ts";
import { printNote } from "./terminal/output.ts";

const PROGRAM_FLAGS = ["-h", "--help", "-V", "--version"];

/** Runs a command. A failure is printed, and sets `process.exitCode`. */
export async function runCli(args: string[]): Promise<void> {
  try {
    const program = createProgram();
    checkNpmKeptNoFlags(program, args);
    await program.parseAsync(withDefaultCommand(args), { from: "user" });
  } catch (error) {
    reportFailure(error);
  }
}

/** Every command. Each imports what is slow to load only when it runs. */
export function createProgram(): Command {
  const program = new Command("snakeyard")
    .description("Snake for players, bot programmers and teachers.")
    .version(VERSION)
    // With their arguments, the names leave no room for the descriptions in 80 columns.
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError("Add --help to see what the command takes.")
    .configureOutput({ outputError: (message) => printNote(message.trimEnd()) })
    .exitOverride();

  program.commandsGroup("Play, and make levels and rules:");
  addPlayCommand(program);
  addLevelCommands(program);
  addTwistCommands(program);

  program.commandsGroup("Write a bot, and improve it:");
  const bot = program.command("bot").description("start a bot, test one or serve one");
  addNewCommand(bot);
  addTestCommand(bot);
  addServeCommand(bot);
  addMatchCommand(program);
  addCompareCommand(program);
  addTuneCommand(program);
  addBattlesnakeCommands(program);

  program.commandsGroup("Look at a game:");
  addViewCommand(program);
  addAnalyseCommand(program);
  addVerifyCommand(program);

  program.commandsGroup("Teach, and run a competition:");
  addAssignmentCommands(program);
  addGradeCommand(program);
  addHostCommand(program);
  addTournamentCommand(program);
  addWorkerCommand(program);

  program.commandsGroup("Get help:").helpCommand(true);

  return program;
}

/** Commander's own default command would take a mistyped command for its argument. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const hasNoCommand =
    first === undefined || (first.startsWith("-") && !PROGRAM_FLAGS.includes(first));
  return hasNoCommand ? ["play", ...args] : args;
}
