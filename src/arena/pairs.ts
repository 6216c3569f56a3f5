/** Two games on one seed, which set two bots against each other with the luck of the board taken out. */
import { storeSetup } from "../game/resolved-setup.ts";
import { resolveSetup, type Setup } from "../game/setup.ts";
import { modeNamed } from "../modes/index.ts";
import { itemAt, listOf } from "../util/lists.ts";
import type { GameReport, GameResult, Runner } from "./job.ts";
import { jobAfter } from "./seeds.ts";
import { leadAlone, type SoloOutcome } from "./tournament/solo-games.ts";
import { describeTwistFailure } from "./twist-failure.ts";

/** The score of a pair that neither bot has won. */
export const EVEN = 0.5;

export interface PairPlan<Bot> {
  /** The opponents that each of the two meets. With none, they meet each other. */
  readonly against: readonly Bot[];
  /**
   * Its seed is the first pair's. With opponents, its `players` follows from them. With none, the two
   * take its seats by turns, and with only one seat each plays alone.
   */
  readonly setup: Setup;
  readonly budget: number;
  readonly keepsMoves?: boolean;
}

export interface PlayedPair<Bot> {
  /** From 0 to 1, for the first bot. */
  readonly score: number;
  /** If they meet, the first bot has the first seat in the first game. Otherwise that game is its own. */
  readonly games: readonly { readonly bots: readonly Bot[]; readonly report: GameReport }[];
}

/** Gives a function that plays the pair of a number. That rejects if a twist fails. */
export function pairPlayer<Bot>(
  { against, setup: given, budget, keepsMoves }: PairPlan<Bot>,
  runner: Pick<Runner<Bot>, "run">,
): (pair: number, first: Bot, second: Bot) => Promise<PlayedPair<Bot>> {
  const ownSeats = given.players ?? Math.min(2, modeNamed(given.mode).players.max);
  const players = against.length > 0 ? against.length + 1 : ownSeats;
  const isHeadToHead = against.length === 0 && players > 1;
  const setup = storeSetup(resolveSetup({ ...given, players }));

  return async (pair, first, second) => {
    const seat = pair % setup.players;
    const lineups = isHeadToHead
      ? [0, 1].map((game) => listOf(players, (at) => (at % 2 === game ? first : second)))
      : [first, second].map((bot) => against.toSpliced(seat, 0, bot));
    const games = await Promise.all(
      lineups.map(async (bots) => ({
        bots,
        report: await runner.run(jobAfter({ setup, bots, budget, keepsMoves }, pair)),
      })),
    );
    const [one, other] = [resultOf(itemAt(games, 0).report), resultOf(itemAt(games, 1).report)];
    if (isHeadToHead) return { games, score: EVEN + (winningSide(one) - winningSide(other)) / 4 };
    const lead = won(one, seat) - won(other, seat) || leadOf(one, other, seat);
    return { games, score: EVEN + Math.sign(lead) / 2 };
  };
}

/** To pass over a failed game would favour the bot that sets the failure off when it is losing. */
function resultOf(report: GameReport): GameResult {
  const failure = describeTwistFailure(report);
  if (failure === null) return report.result;
  throw new Error(`${failure}\nThat game has no result, so there is no verdict.`);
}

/** 1 if the even seats won, -1 if the odd ones did, and 0 if both or neither did. */
function winningSide({ winners }: GameResult): number {
  const hasWon = (side: number): number => Number(winners.some((seat) => seat % 2 === side));
  return hasWon(0) - hasWon(1);
}

function won({ winners }: GameResult, seat: number): number {
  return Number(winners.includes(seat));
}

/** With opponents, the place counts: where a score is time survived, a quick win scores low. */
function leadOf(one: GameResult, other: GameResult, seat: number): number {
  const outcomeOf = ({ players, turns }: GameResult): SoloOutcome => {
    const { score, alive } = itemAt(players, seat);
    return { score, isAlive: alive, turns };
  };
  const placeOf = ({ players }: GameResult): number =>
    players.reduce((sum, { score }) => sum + Math.sign(itemAt(players, seat).score - score), 0);
  return one.players.length === 1
    ? leadAlone(outcomeOf(one), outcomeOf(other))
    : placeOf(one) - placeOf(other);
}
