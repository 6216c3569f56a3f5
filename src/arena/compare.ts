import { counted } from "../util/text.ts";
import { inOrder } from "./in-order.ts";
import type { Runner } from "./job.ts";
import { EVEN, type PairPlan, pairPlayer, type PlayedPair } from "./pairs.ts";
import { SequentialTest } from "./sequential-test.ts";

/** Bots that are shown to be closer than this are not worth more games. */
export const NEGLIGIBLE_ELO = 20;
/** Stands for any larger difference, which a clean sweep would make infinite. */
const MAX_ELO = 1000;

interface ComparisonPlan<Bot> extends PairPlan<Bot> {
  readonly first: Bot;
  readonly second: Bot;
  readonly maxGames: number;
  /** Replaces the usual rule for when enough has been played. */
  readonly isSettled?: (soFar: Comparison) => boolean;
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
  onProgress?: (soFar: Comparison, pair: PlayedPair<Bot>) => unknown,
): Promise<Comparison> {
  const test = new SequentialTest();
  const pairs = Math.floor(plan.maxGames / 2);
  const playPair = pairPlayer(plan, runner);
  const play = (pair: number): Promise<PlayedPair<Bot>> => playPair(pair, plan.first, plan.second);
  // Pairs count in the order of their seeds, so the answer is the same for any runner.
  for await (const pair of inOrder(pairs, runner.capacity, play)) {
    test.add(pair.score);
    await onProgress?.(comparisonOf(test), pair);
    if (plan.isSettled?.(comparisonOf(test)) ?? isSettled(test)) break;
  }
  return comparisonOf(test);
}

function isSettled(test: SequentialTest): boolean {
  const isClose = test.isAbove(scoreAt(-NEGLIGIBLE_ELO)) && test.isBelow(scoreAt(NEGLIGIBLE_ELO));
  return isClose || verdictOf(test) !== "unclear";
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
