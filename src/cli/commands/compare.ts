import type { Command } from "commander";
import { compare, describeComparison } from "../../arena/compare.ts";
import { firstTurnsOf } from "../../arena/first-turns.ts";
import type { GameReport, Job } from "../../arena/job.ts";
import { type ResolvedSetup, storeSetup } from "../../game/resolved-setup.ts";
import { modeNamed } from "../../modes/index.ts";
import type { BotSpec } from "../../runners/bot-spec.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import { counted } from "../../util/text.ts";
import {
  addBotFlags,
  addSetupFlags,
  BOT_FORMS,
  type BotFlags,
  integerParser,
  MAX_GAMES,
} from "../flags/game-flags.ts";
import { readSetup, type SetupFlags } from "../flags/read-setup.ts";
import { type CheckedBots, withCheckedBots } from "../load-bots.ts";
import { printJson, printLine, printNote } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

const DEFAULT_GAMES = 1000;

interface Flags extends SetupFlags, BotFlags {
  against?: string[];
  alone?: true;
  games: number;
  json?: true;
}

export function addCompareCommand(program: Command): void {
  const command = program
    .command("compare")
    .description("play until it is clear which of two bots is stronger")
    .argument("<first>", BOT_FORMS)
    .argument("<second>", "the bot to compare it with")
    .option("--against <bot...>", "have each of the two meet these bots, and not the other")
    .option("--alone", "have each of the two play alone, and compare their scores")
    .option(
      "--games <n>",
      "the most games to play",
      integerParser("--games", 2, MAX_GAMES),
      DEFAULT_GAMES,
    );
  addBotFlags(addSetupFlags(command))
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

function seatsFor({ mode, against, alone }: Flags): number {
  if (against && alone) throw new InputError("Choose either --against or --alone.");
  if (against) return against.length + 1;
  return alone ? 1 : Math.min(2, modeNamed(mode).players.max);
}

async function runComparison(
  setup: ResolvedSetup,
  { bots, names, pool }: CheckedBots,
  { seed, games, budget, json }: Flags,
): Promise<void> {
  if (seed === undefined) printNote(`Playing with --seed ${setup.seed}.`);
  const faulty = new Set<BotSpec>();
  const runner = {
    capacity: pool.capacity,
    async run(job: Job<BotSpec>): Promise<GameReport> {
      const report = await pool.run(job);
      report.result.players.forEach(({ faults }, seat) => {
        if (faults > 0) faulty.add(itemAt(job.bots, seat));
      });
      return report;
    },
  };
  const pair = { first: itemAt(bots, 0), second: itemAt(bots, 1), against: bots.slice(2) };
  const progress = startProgress(games);
  const comparison = await compare(
    { ...pair, setup: storeSetup(setup), maxGames: games, budget },
    runner,
    (soFar) => progress.update(soFar.games),
  ).finally(() => progress.stop());

  if (json) printJson(comparison);
  else printLine(describeComparison(comparison, itemAt(names, 0), itemAt(names, 1)));
  if (faulty.size > 0) {
    const faultyNames = names.filter((_, index) => faulty.has(itemAt(bots, index))).join(", ");
    printNote(
      `${counted(faulty.size, "bot")} had faults: ${faultyNames}. To see why, use match --faults.`,
    );
  }
}
