import { setImmediate } from "node:timers/promises";
import type { Command } from "commander";
import { playMatch } from "../arena/match.ts";
import { distinctNames } from "../arena/names.ts";
import { Tally } from "../arena/tally.ts";
import { BUILT_IN_BOTS } from "../bots/index.ts";
import { anyOf } from "../engine/input-error.ts";
import { MODES, modeNamed } from "../modes/index.ts";
import { describeOptions } from "./match/mode-options.ts";
import { startProgress } from "./match/progress.ts";
import { type MatchFlags, readMatch } from "./match/read-match.ts";
import { replayPath, saveReplay } from "./match/replay-files.ts";
import { describeResults } from "./match/results.ts";
import { watchInTerminal } from "./match/watch.ts";
import { printJson, printLine, printNote } from "./output.ts";

interface Flags extends MatchFlags {
  replay?: string;
  watch?: true;
  json?: true;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addMatchCommand(program: Command): void {
  program
    .command("match")
    .description("play games among bots, and show how they did")
    .argument("<bot...>", `one for each seat: ${anyOf(BUILT_IN_BOTS.map(({ name }) => name))}`)
    .option("--mode <mode>", anyOf(MODES.map(({ id }) => id)), "brainy")
    .option("--seed <n>", "the first game's seed; the others count on from it (default: random)")
    .option("--games <n>", "how many games to play (default: 1)")
    .option("--option <key=value>", "set one of the mode's options; may be repeated", collect)
    .option("--level <file>", "a level to use as the board; in a campaign, repeat it", collect)
    .option("--position <file>", "a position to start from, as JSON")
    .option("--replay <file>", "save the replay; of several games, each as FILE-SEED")
    .option("--watch", "draw the games in the terminal")
    .option("--json", "print a line of JSON for each game, and no table")
    .addHelpText("after", ({ command }) => describeOptions(modeNamed(command.opts<Flags>().mode)))
    .action(runMatch);
}

async function runMatch(bots: string[], flags: Flags): Promise<void> {
  const match = await readMatch(bots, flags);
  if (flags.seed === undefined) printNote(`Playing with --seed ${match.setup.seed}.`);

  const names = distinctNames(match.entrants.map(({ name }) => name));
  const screen =
    flags.watch && watchInTerminal(flags.json ? process.stderr : process.stdout, names);
  // A bar would tangle with anything else that is drawn on the same terminal.
  const progress =
    screen || (flags.json && process.stdout.isTTY) ? null : startProgress(match.games);
  const tally = new Tally();
  try {
    for await (const played of playMatch(match, screen?.show)) {
      if (flags.replay !== undefined) {
        await saveReplay(played, replayPath(flags.replay, played.result.seed, match.games));
      }
      if (flags.json) printJson(played.result);
      tally.add(played.result);
      progress?.increment();
      // Built-in bots never wait, so this is the only chance to notice a closed pipe.
      await setImmediate();
    }
  } finally {
    screen?.close();
    progress?.stop();
  }
  if (!flags.json) for (const line of describeResults(match.setup, tally)) printLine(line);
}
