import { type Command, Option } from "commander";
import {
  compare,
  type Comparison,
  describeComparison,
  describeGap,
  NEGLIGIBLE_ELO,
} from "../../arena/compare.ts";
import { distinctNames } from "../../arena/distinct-names.ts";
import { firstTurnsOf } from "../../arena/first-turns.ts";
import type { PlayedPair } from "../../arena/pairs.ts";
import { formatParams } from "../../bot-api/params.ts";
import { withBotLimits } from "../../game/bot-limits.ts";
import { type ResolvedSetup, storeSetup } from "../../game/resolved-setup.ts";
import { addExitHook } from "../../platform/exit-hook.ts";
import type { BotSpec } from "../../runners/bot-spec.ts";
import { itemAt } from "../../util/lists.ts";
import { counted } from "../../util/text.ts";
import { EXIT_FAILED } from "../exit.ts";
import {
  addBotFlags,
  addSetupFlags,
  BOT_FORMS,
  integerParser,
  MAX_GAMES,
} from "../flags/game-flags.ts";
import { readSetup } from "../flags/read-setup.ts";
import { type CheckedBots, withCheckedBots } from "../load-bots.ts";
import { addOpponentFlags, FaultWatcher, type PairFlags, seatsFor } from "../pair-flags.ts";
import {
  checkReplayFile,
  removeReplayTempFiles,
  replayFileFor,
  replayText,
} from "../replay-files.ts";
import { saveFile } from "../save-file.ts";
import { printJson, printLine, printNote } from "../terminal/output.ts";
import { startStatus } from "../terminal/progress.ts";

const DEFAULT_GAMES = 1000;
const MAX_MARGIN = 400;
const REQUIREMENTS = ["stronger", "not-weaker"] as const;

interface Flags extends PairFlags {
  require?: (typeof REQUIREMENTS)[number];
  margin: number;
  replay?: string;
}

export function addCompareCommand(program: Command): void {
  const command = program
    .command("compare")
    .description("play until it is clear which of two bots is stronger")
    .argument("<first>", BOT_FORMS)
    .argument("<second>", "the bot to compare it with");
  addOpponentFlags(command)
    .option(
      "--games <n>",
      "the most games to play",
      integerParser("--games", 2, MAX_GAMES),
      DEFAULT_GAMES,
    )
    .addOption(
      new Option(
        "--require <what>",
        "end with status 1 unless the first is shown to be so",
      ).choices(REQUIREMENTS),
    )
    .option(
      "--margin <elo>",
      "how far behind the first may be, and still count as not-weaker",
      integerParser("--margin", 1, MAX_MARGIN),
      NEGLIGIBLE_ELO,
    );
  addBotFlags(addSetupFlags(command))
    .option("--replay <file>", "save each seed's two replays, as FILE-SEED-a and FILE-SEED-b")
    .option("--json", "print the answer as a line of JSON")
    .action(async (first: string, second: string, flags: Flags) => {
      const setup = await readSetup(flags, seatsFor(flags));
      const botArguments = [first, second, ...(flags.against ?? [])];
      await withCheckedBots(
        botArguments,
        flags,
        () => firstTurnsOf(setup),
        (checked) => runComparison(setup, checked, flags),
      );
    });
}

/** Two versions of one bot have one name, and only their files tell them apart. */
function namesOf({ bots, descriptions }: CheckedBots): string[] {
  const names = descriptions.map(({ name }) => name);
  return distinctNames(
    bots.map((bot, index) => {
      const name = itemAt(names, index);
      if (names.indexOf(name) === names.lastIndexOf(name)) return name;
      if ("file" in bot) return bot.file + formatParams(bot.params);
      return bot.kind === "command"
        ? [bot.program, ...bot.args].join(" ") + formatParams(bot.params)
        : name;
    }),
  );
}

function isShown({ verdict, eloLow }: Comparison, { require, margin }: Flags): boolean {
  if (verdict !== "unclear") return verdict === "first";
  return require === "not-weaker" && eloLow >= -margin;
}

async function runComparison(
  setup: ResolvedSetup,
  checked: CheckedBots,
  flags: Flags,
): Promise<void> {
  const { seed, games, budget, replay } = flags;
  const { bots, pool } = checked;
  const names = namesOf(checked);
  const [firstName, secondName] = [itemAt(names, 0), itemAt(names, 1)];
  const nameOf = (bot: BotSpec): string => itemAt(names, bots.indexOf(bot));
  if (seed === undefined) printNote(`Playing with --seed ${setup.seed}.`);
  if (replay !== undefined) await removeReplayTempFiles(checkReplayFile(replay));

  const print = (comparison: Comparison): void => {
    if (flags.json) printJson(comparison);
    else printLine(describeComparison(comparison, firstName, secondName));
  };
  let soFar: Comparison | undefined;
  const status = startStatus(games);
  const removeExitHook = addExitHook(() => {
    status.stop();
    printNote(`Stopped after ${counted(soFar?.games ?? 0, "game")}.`);
    if (soFar) print(soFar);
  });
  const runner = new FaultWatcher(pool, nameOf);
  const plan = {
    first: itemAt(bots, 0),
    second: itemAt(bots, 1),
    against: bots.slice(2),
    setup: storeSetup(setup),
    maxGames: games,
    budget,
    keepsMoves: replay !== undefined,
    ...(flags.require === "not-weaker" && {
      isSettled: (now: Comparison) => now.verdict !== "unclear" || isShown(now, flags),
    }),
  };
  const comparison = await compare(plan, runner, async (now, pair) => {
    soFar = now;
    status.update(now.games, `${firstName}: ${describeGap(now.elo, now.eloLow, now.eloHigh)}`);
    if (replay !== undefined) await savePair(replay, setup, pair, nameOf);
  }).finally(() => {
    removeExitHook();
    status.stop();
  });

  print(comparison);
  runner.report(names);
  if (flags.require) checkRequirement(comparison, firstName, flags);
}

async function savePair(
  given: string,
  setup: ResolvedSetup,
  { games }: PlayedPair<BotSpec>,
  nameOf: (bot: BotSpec) => string,
): Promise<void> {
  for (const [index, { bots, report }] of games.entries()) {
    const { seed, players } = report.result;
    const names = distinctNames(bots.map(nameOf));
    const named = players.map((player, seat) => ({ ...player, name: itemAt(names, seat) }));
    const result = { ...report.result, players: named };
    const text = replayText(withBotLimits({ ...setup, seed }), { ...report, result });
    await saveFile(replayFileFor(given, `${seed}-${"ab".charAt(index)}`), text, "replay");
  }
}

function checkRequirement(comparison: Comparison, name: string, flags: Flags): void {
  const claim =
    flags.require === "stronger" ? "stronger" : `no more than ${flags.margin} Elo weaker`;
  if (isShown(comparison, flags)) {
    printNote(
      `Passed: ${name} is shown to be ${comparison.verdict === "first" ? "stronger" : claim}.`,
    );
    return;
  }
  const isCutShort = comparison.verdict === "unclear" && comparison.games >= flags.games - 1;
  const advice = isCutShort ? " More --games may settle it." : "";
  const required = flags.require === "stronger" ? claim : "as strong";
  printNote(`Failed: ${name} is not shown to be ${required}.${advice}`);
  process.exitCode = EXIT_FAILED;
}
