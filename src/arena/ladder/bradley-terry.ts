/** Skills that best explain who finished ahead of whom: a Bradley–Terry fit. No order of games matters. */
import { itemAt, listOf } from "../../util/lists.ts";

/** One player's part in a game. A lower place is better, and equal places are a draw. */
export interface Placing {
  /** From 0. */
  readonly player: number;
  readonly place: number;
}

export interface Estimate {
  /** In log-odds, with the mean at 0. */
  readonly skill: number;
  /** The standard error of `skill`. */
  readonly error: number;
  /** The full games that its results against these players amount to. */
  readonly evidence: number;
}

export interface FitOptions {
  /** In a full game. */
  readonly seats: number;
  /** With less evidence, a skill is pulled towards the mean. */
  readonly provisionalGames: number;
  /** No pair counts for more than it would if everybody had so many games. */
  readonly maxGames: number;
}

interface Pair {
  readonly a: number;
  readonly b: number;
  meetings: number;
  /** Of `a`, with a draw as a half. */
  wins: number;
}

interface Opponent {
  readonly player: number;
  readonly weight: number;
  /** The share of meetings won against it. */
  readonly share: number;
}

/** Keeps a perfect record finite. Unlike a prior, it weighs the same for any number of games. */
const SMOOTHING = 0.01;
/** Draws against an average player, which a new one starts with and an established one has next to none of. */
const PRIOR_DRAWS = { max: 4, min: 0.01 };
const MIN_PAIR_CAP = 4;
const TOLERANCE = 1e-4;
const MAX_SWEEPS = 200;

export function fitSkills(
  players: number,
  games: Iterable<readonly Placing[]>,
  { seats, provisionalGames, maxGames }: FitOptions,
): Estimate[] {
  const rivals = Math.max(1, Math.min(seats, players) - 1);
  // Without a cap, those who came early would be judged mostly against each other.
  const cap = Math.max(MIN_PAIR_CAP, (maxGames * rivals) / Math.max(1, players - 1));
  const opponents = listOf(players, (): Opponent[] => []);
  for (const { a, b, meetings, wins } of pairsOf(games, players)) {
    const weight = Math.min(meetings, cap);
    const share = SMOOTHING + ((1 - 2 * SMOOTHING) * wins) / meetings;
    itemAt(opponents, a).push({ player: b, weight, share });
    itemAt(opponents, b).push({ player: a, weight, share: 1 - share });
  }
  const evidence = opponents.map((met) => met.reduce((sum, one) => sum + one.weight, 0) / rivals);
  opponents.forEach((met, player) => {
    const doubt = 1 - itemAt(evidence, player) / provisionalGames;
    const weight = Math.max(PRIOR_DRAWS.min, PRIOR_DRAWS.max * doubt);
    met.push({ player: players, weight, share: 0.5 });
  });

  const strengths = solve(opponents);
  return opponents.map((met, player) => {
    const own = itemAt(strengths, player);
    const information = met.reduce((sum, { player: other, weight }) => {
      const chance = own / (own + itemAt(strengths, other));
      return sum + weight * chance * (1 - chance);
    }, 0);
    // The meetings within one game are not independent.
    const error = Math.sqrt((rivals + 1) / 2 / information);
    return { skill: Math.log(own), error, evidence: itemAt(evidence, player) };
  });
}

function pairsOf(games: Iterable<readonly Placing[]>, players: number): Iterable<Pair> {
  const pairs = new Map<number, Pair>();
  for (const game of games) {
    for (const { player: a, place } of game) {
      for (const { player: b, place: otherPlace } of game) {
        if (a >= b) continue;
        let pair = pairs.get(a * players + b);
        if (!pair) pairs.set(a * players + b, (pair = { a, b, meetings: 0, wins: 0 }));
        pair.meetings++;
        pair.wins += (1 + Math.sign(otherPlace - place)) / 2;
      }
    }
  }
  return pairs.values();
}

/**
 * Newman's iteration for the maximum likelihood.
 * @returns Each player's strength, and last the average player's, which is 1.
 */
function solve(opponents: readonly (readonly Opponent[])[]): number[] {
  const players = opponents.length;
  let strengths = listOf(players + 1, () => 1);
  for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
    const next = [...strengths];
    opponents.forEach((met, player) => {
      const own = itemAt(next, player);
      let [won, lost] = [0, 0];
      for (const { player: opponent, weight, share } of met) {
        const other = itemAt(next, opponent);
        won += (weight * share * other) / (own + other);
        lost += (weight * (1 - share)) / (own + other);
      }
      next[player] = won / lost;
    });
    const mean = Math.exp(next.reduce((sum, one) => sum + Math.log(one), 0) / players);
    const before = strengths;
    strengths = next.map((one, player) => (player < players ? one / mean : 1));
    if (strengths.every((one, at) => Math.abs(one / itemAt(before, at) - 1) < TOLERANCE)) break;
  }
  return strengths;
}
