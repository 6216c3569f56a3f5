import { storeSetup } from "../game/resolved-setup.ts";
import { resolveSetup, type Setup } from "../game/setup.ts";
import { modeNamed } from "../modes/index.ts";
import { itemAt } from "../util/lists.ts";
import { counted } from "../util/text.ts";
import { inOrder } from "./in-order.ts";
import type { GameReport, GameResult, Runner } from "./job.ts";
import { jobAfter } from "./seeds.ts";
import { SequentialTest } from "./sequential-test.ts";
import { describeTwistFailure } from "./twist-failure.ts";

const EVEN = 0.5;
/** Bots that are shown to be closer than this are not worth more games. */
const NEGLIGIBLE_ELO = 20;
/** Stands for any larger difference, which a clean sweep would make infinite. */
const MAX_ELO = 1000;

interface ComparisonPlan<Bot> {
  readonly first: Bot;
  readonly second: Bot;
  /** The opponents that each of the two meets. With none, they meet each other. */
  readonly against: readonly Bot[];
  /**
   * Its seed is the first pair's. Its `players` follows from the bots, except that with no opponents, 1
   * has each of the two play alone, as they do in a mode for one player.
   */
  readonly setup: Setup;
  readonly maxGames: number;
  readonly budget: number;
}

/** It is the line of `compare --json`, so it may only grow. */
export interface Comparison {
  readonly verdict: "first" | "second" | "unclear";
  readonly games: number;
  /** How much stronger the first is, and the 95% interval of that. */
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
}

/**
 * Plays pairs of games until it is clear which bot is stronger, or that neither is by much.
 * Rejects at the first game in which a twist fails.
 */
export async function compare<Bot>(
  plan: ComparisonPlan<Bot>,
  runner: Pick<Runner<Bot>, "capacity" | "run">,
  onProgress?: (soFar: Comparison) => void,
): Promise<Comparison> {
  const test = new SequentialTest();
  const pairs = Math.floor(plan.maxGames / 2);
  // Pairs count in the order of their seeds, so the answer is the same for any runner.
  for await (const score of inOrder(pairs, runner.capacity, pairPlayer(plan, runner))) {
    test.add(score);
    onProgress?.(comparisonOf(test));
    const isClose = test.isAbove(scoreAt(-NEGLIGIBLE_ELO)) && test.isBelow(scoreAt(NEGLIGIBLE_ELO));
    if (isClose || verdictOf(test) !== "unclear") break;
  }
  return comparisonOf(test);
}

/** Gives a function that plays the pair of that number, and scores it for the first bot. */
function pairPlayer<Bot>(
  { first, second, against, setup: given, budget }: ComparisonPlan<Bot>,
  runner: Pick<Runner<Bot>, "capacity" | "run">,
): (pair: number) => Promise<number> {
  const isDuel =
    against.length === 0 && given.players !== 1 && modeNamed(given.mode).players.max > 1;
  const setup = storeSetup(resolveSetup({ ...given, players: isDuel ? 2 : against.length + 1 }));

  return async (pair) => {
    const play = (bots: readonly Bot[]): Promise<GameReport> =>
      runner.run(jobAfter({ setup, bots, budget }, pair));
    const playBoth = async (one: Bot[], other: Bot[]): Promise<[GameResult, GameResult]> => {
      const reports = await Promise.all([play(one), play(other)]);
      return [resultOf(reports[0]), resultOf(reports[1])];
    };
    if (isDuel) {
      const [home, away] = await playBoth([first, second], [second, first]);
      const lead = won(home, 0) - won(home, 1) + won(away, 1) - won(away, 0);
      return EVEN + lead / 4;
    }
    const seat = pair % setup.players;
    const [ofFirst, ofSecond] = await playBoth(
      against.toSpliced(seat, 0, first),
      against.toSpliced(seat, 0, second),
    );
    const lead =
      won(ofFirst, seat) - won(ofSecond, seat) ||
      merit(ofFirst, seat) - merit(ofSecond, seat) ||
      survival(ofFirst) - survival(ofSecond);
    return EVEN + Math.sign(lead) / 2;
  };
}

/** To pass over a failed game would favour the bot that sets the failure off when it is losing. */
function resultOf(report: GameReport): GameResult {
  const failure = describeTwistFailure(report);
  if (failure === null) return report.result;
  throw new Error(`${failure}\nThat game has no result, so there is no verdict.`);
}

function won({ winners }: GameResult, seat: number): number {
  return Number(winners.includes(seat));
}

/** Alone, the score. With opponents, the place: where a score is time survived, a quick win scores low. */
function merit({ players }: GameResult, seat: number): number {
  const { score } = itemAt(players, seat);
  if (players.length === 1) return score;
  return players.reduce((sum, other) => sum + Math.sign(score - other.score), 0);
}

/** Alone, of equal scores the one that stayed alive is better, or else the one that died later. */
function survival({ players: [only, ...others], turns }: GameResult): number {
  if (others.length > 0) return 0;
  return only?.alive ? Number.MAX_SAFE_INTEGER : turns;
}

function verdictOf(test: SequentialTest): Comparison["verdict"] {
  if (test.isAbove(EVEN)) return "first";
  return test.isBelow(EVEN) ? "second" : "unclear";
}

function comparisonOf(test: SequentialTest): Comparison {
  const games = 2 * test.count;
  const [low, high] = test.interval();
  return {
    verdict: verdictOf(test),
    games,
    // One more game, drawn, keeps a short clean sweep from counting as an endless gap.
    elo: eloAt((2 * test.total + EVEN) / (games + 1)),
    eloLow: eloAt(low),
    eloHigh: eloAt(high),
  };
}

function scoreAt(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

function eloAt(score: number): number {
  const elo = Math.round(400 * Math.log10(score / (1 - score)));
  // Adding 0 turns -0 into 0.
  return Math.max(-MAX_ELO, Math.min(MAX_ELO, elo)) + 0;
}

/** The answer in a sentence. */
export function describeComparison(
  { verdict, games, elo, eloLow, eloHigh }: Comparison,
  firstName: string,
  secondName: string,
): string {
  const played = `after ${counted(games, "game")}`;
  if (verdict === "second") {
    const gap = describeGap(-elo, -eloHigh, -eloLow);
    return `${secondName} is stronger than ${firstName}: ${gap} ${played}.`;
  }
  const gap = describeGap(elo, eloLow, eloHigh);
  if (verdict === "first") return `${firstName} is stronger than ${secondName}: ${gap} ${played}.`;
  return eloLow >= -NEGLIGIBLE_ELO && eloHigh <= NEGLIGIBLE_ELO
    ? `${firstName} and ${secondName} are about equally strong: ${gap} ${played}.`
    : `It is unclear whether ${firstName} is stronger than ${secondName}: ${gap} ${played}.`;
}

export function describeGap(elo: number, low: number, high: number): string {
  const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`);
  const end = (value: number): string =>
    Math.abs(value) < MAX_ELO ? signed(value) : `${signed(value)} or beyond`;
  return `${signed(elo)} Elo (95% interval ${end(low)} to ${end(high)})`;
}
