/** What `compare` and `tune` share: both play pairs of games, and may be stopped half-way. */
import type { Command } from "commander";
import type { GameReport, Job, Runner } from "../arena/job.ts";
import { MAX_SNAKES } from "../engine/types.ts";
import { modeNamed } from "../modes/index.ts";
import type { BotSpec } from "../runners/bot-spec.ts";
import { InputError } from "../util/errors.ts";
import { counted } from "../util/text.ts";
import { type BotFlags, integerParser } from "./flags/game-flags.ts";
import type { SetupFlags } from "./flags/read-setup.ts";
import { printNote } from "./terminal/output.ts";

export interface PairFlags extends SetupFlags, BotFlags {
  against?: string[];
  alone?: true;
  players?: number;
  games: number;
  json?: true;
}

export function addOpponentFlags(command: Command): Command {
  return command
    .option("--against <bot...>", "have each of the two meet these bots, and not the other")
    .option("--alone", "have each of the two play alone, and compare their scores")
    .option(
      "--players <n>",
      "the seats of each game, which the two take by turns (default: 2)",
      integerParser("--players", 2, MAX_SNAKES),
    );
}

export function seatsFor({ mode, against, alone, players }: PairFlags): number {
  if ([against, alone, players].filter(Boolean).length > 1) {
    throw new InputError("Choose one of --against, --alone and --players.");
  }
  if (players) return players;
  if (against) return against.length + 1;
  return alone ? 1 : Math.min(2, modeNamed(mode).players.max);
}

/** Plays jobs on another runner, and notes which bots had faults. */
export class FaultWatcher {
  readonly capacity: number;
  private readonly runner: Runner<BotSpec>;
  private readonly nameOf: (bot: BotSpec) => string;
  private readonly faulty = new Set<string>();

  constructor(runner: Runner<BotSpec>, nameOf: (bot: BotSpec) => string) {
    this.capacity = runner.capacity;
    this.runner = runner;
    this.nameOf = nameOf;
  }

  async run(job: Job<BotSpec>): Promise<GameReport> {
    const report = await this.runner.run(job);
    job.bots.forEach((bot, seat) => {
      if (report.result.players[seat]?.faults) this.faulty.add(this.nameOf(bot));
    });
    return report;
  }

  /** @param names All that there are, in the order to list them in. */
  report(names: readonly string[]): void {
    const faulty = names.filter((name) => this.faulty.has(name));
    if (faulty.length === 0) return;
    printNote(
      `${counted(faulty.length, "bot")} had faults: ${faulty.join(", ")}. To see why, use match --faults.`,
    );
  }
}
