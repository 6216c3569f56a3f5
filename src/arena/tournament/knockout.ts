import { itemAt, listOf } from "../../util/lists.ts";
import {
  type Batch,
  type GamePlacings,
  rotated,
  type Schedule,
  type ScheduledGame,
  wonAlone,
} from "./schedule.ts";
import { leadAlone, type SoloOutcome } from "./solo-games.ts";

export const TIE_BREAK = "A level match goes to the higher total score, then to the higher seed.";

const ROUND_NAMES: Record<number, string> = { 2: "Final", 4: "Semi-final", 8: "Quarter-final" };

interface Side {
  readonly bot: number;
  wins: number;
  score: number;
}

export interface KnockoutMatch {
  readonly round: string;
  /** The higher seed first. With a bye there is no second. */
  readonly sides: readonly Side[];
  /** For each game so far, the bot that won it, or null for a draw. */
  readonly gameWinners: (number | null)[];
  winner?: number;
}

/**
 * Best-of-N matches. Bot 0 is the top seed, and the top seeds get any byes. With one seat, a game of
 * a match is two scheduled games in a row: each side alone, on one board.
 */
export class Knockout implements Schedule {
  readonly minGames: number;
  readonly maxGames: number;
  /** The bracket as far as it is known, from the first round on. */
  readonly rounds: KnockoutMatch[][] = [];
  private readonly botCount: number;
  private readonly bestOf: number;
  private readonly isSolo: boolean;
  /** The first side's game, until the second's is recorded. */
  private firstHalf: GamePlacings | null = null;

  constructor(botCount: number, bestOf: number, seats: number) {
    this.isSolo = seats === 1;
    const sets = (botCount - 1) * (this.isSolo ? 2 : 1);
    this.botCount = botCount;
    this.bestOf = bestOf;
    this.minGames = sets * (Math.floor(bestOf / 2) + 1);
    this.maxGames = sets * bestOf;
  }

  *batches(): Generator<Batch> {
    let left = bracketOrder(this.botCount);
    while (left.length > 1) {
      const matches = this.pairOff(left);
      this.rounds.push(matches);
      while (matches.some(({ winner }) => winner === undefined)) {
        const scheduledGames = matches.flatMap((match) => this.guaranteedGames(match));
        yield {
          size: scheduledGames.length,
          scheduledGame: (index) => itemAt(scheduledGames, index),
        };
      }
      left = matches.flatMap(({ winner }) => winner ?? []);
    }
  }

  record(placings: GamePlacings): void {
    const { firstHalf } = this;
    this.firstHalf = this.isSolo && !firstHalf ? placings : null;
    if (this.firstHalf) return;
    const seats = [...(firstHalf?.seats ?? []), ...placings.seats];
    const match = this.rounds.at(-1)?.find((one) => has(one, itemAt(seats, 0).bot));
    if (!match) throw new RangeError("That game is no part of this round.");
    const winner = firstHalf ? betterOf(firstHalf, placings) : winnerOf(placings);
    match.gameWinners.push(winner);
    for (const side of match.sides) {
      side.score += seats.find(({ bot }) => bot === side.bot)?.score ?? 0;
      if (side.bot === winner) side.wins++;
    }
    const toPlay = this.bestOf - match.gameWinners.length;
    if (toPlay > 0 && leadIn(match) <= toPlay) return;
    const ranked = match.sides.toSorted((a, b) => b.wins - a.wins || b.score - a.score);
    match.winner = itemAt(ranked, 0).bot;
  }

  /** The rounds that it came through. */
  reach(bot: number): number {
    return this.rounds.filter((matches) => matches.some(({ winner }) => winner === bot)).length;
  }

  private pairOff(bots: readonly number[]): KnockoutMatch[] {
    const round = roundName(bots.length);
    return listOf(bots.length / 2, (index) => {
      const pair = bots.slice(2 * index, 2 * index + 2).filter((bot) => bot < this.botCount);
      const sides = pair.sort((a, b) => a - b).map((bot) => ({ bot, wins: 0, score: 0 }));
      return {
        round,
        sides,
        gameWinners: [],
        ...(pair.length === 1 && { winner: itemAt(pair, 0) }),
      };
    });
  }

  /** The games that a match needs even if its leader wins them all. They can be played at once. */
  private guaranteedGames(match: KnockoutMatch): ScheduledGame[] {
    if (match.winner !== undefined) return [];
    const { round, sides, gameWinners } = match;
    const count = Math.floor((this.bestOf - gameWinners.length - leadIn(match)) / 2) + 1;
    const earlierRounds = this.rounds.length - 1;
    const bots = sides.map(({ bot }) => bot);
    return listOf(count, (index) => gameWinners.length + index).flatMap((game) => {
      if (this.isSolo) {
        return bots.map((bot) => ({
          bots: [bot],
          board: earlierRounds * this.bestOf + game,
          round,
        }));
      }
      const board = earlierRounds * Math.ceil(this.bestOf / 2) + Math.floor(game / 2);
      return { bots: rotated(bots, game), board, round };
    });
  }
}

/** @param places Those in the bracket, byes included. */
export function roundName(places: number): string {
  return ROUND_NAMES[places] ?? `Round of ${places}`;
}

function winnerOf(placings: GamePlacings): number | null {
  return placings.seats.find((_, seat) => wonAlone(placings, seat))?.bot ?? null;
}

/** One that forfeits loses to any that plays. */
function betterOf(first: GamePlacings, second: GamePlacings): number | null {
  if (first.isVoid ?? second.isVoid) return null;
  const outcomeOf = ({ seats, turns }: GamePlacings): SoloOutcome => {
    const { score, death, forfeit } = itemAt(seats, 0);
    if (forfeit !== undefined) return { score: -Number.MAX_SAFE_INTEGER, isAlive: false, turns };
    return { score, isAlive: !death, turns };
  };
  const lead = leadAlone(outcomeOf(first), outcomeOf(second));
  return lead === 0 ? null : itemAt((lead > 0 ? first : second).seats, 0).bot;
}

function has({ sides }: KnockoutMatch, bot: number): boolean {
  return sides.some((side) => side.bot === bot);
}

function leadIn({ sides }: KnockoutMatch): number {
  return Math.abs(itemAt(sides, 0).wins - itemAt(sides, 1).wins);
}

/** Seeds, so placed that the best meet last: 0 7 3 4 1 6 2 5. A seed with no bot is a bye. */
export function bracketOrder(botCount: number): number[] {
  let order = [0];
  while (order.length < botCount) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order;
}
