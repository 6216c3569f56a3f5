import type { Command } from "commander";
import { addBotFlags, addSetupFlags, integerParser, MAX_GAMES } from "../../flags/game-flags.ts";
import { addOpponentFlags } from "../../pair-flags.ts";
import type { TuneFlags } from "./run.ts";

const DEFAULT_GAMES = 2000;
const MIN_GAMES = 10;

export function addTuneCommand(program: Command): void {
  const command = program
    .command("tune")
    .description("search a bot's parameters; run it again to resume")
    .argument("<bot>", 'a file that calls param, or "cmd:COMMAND@NAME=VALUE…"');
  command.option("--only <name...>", "search these parameters, and leave the others as they are");
  addOpponentFlags(command).option(
    "--games <n>",
    "the most games to play, for the search and its check",
    integerParser("--games", MIN_GAMES, MAX_GAMES),
    DEFAULT_GAMES,
  );
  addBotFlags(addSetupFlags(command))
    .option(
      "--state <file>",
      "where to keep the search (default: in the user's cache, until it ends)",
    )
    .option("--json", "print the answer as a line of JSON")
    .action(async (bot: string, flags: TuneFlags) => {
      const { runTune } = await import("./run.ts");
      await runTune(bot, flags);
    });
}
