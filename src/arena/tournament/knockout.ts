import { itemAt, listOf } from "../../util/lists.ts";
import {
  type Batch,
  type GamePlacings,
  rotated,
  type Schedule,
  type ScheduledGame,
  wonAlone,
} from "./schedule.ts";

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
  played: number;
  winner?: number;
}

/** Best-of-N duels. Bot 0 is the top seed, and the top seeds get any byes. */
export class Knockout implements Schedule {
  readonly minGames: number;
  readonly maxGames: number;
  /** The bracket as far as it is known, from the first round on. */
  readonly rounds: KnockoutMatch[][] = [];
  private readonly botCount: number;
  private readonly bestOf: number;

  constructor(botCount: number, bestOf: number) {
    this.botCount = botCount;
    this.bestOf = bestOf;
    this.minGames = (botCount - 1) * (Math.floor(bestOf / 2) + 1);
    this.maxGames = (botCount - 1) * bestOf;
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
    const match = this.rounds.at(-1)?.find((one) => has(one, itemAt(placings.seats, 0).bot));
    if (!match) throw new RangeError("That game is no part of this round.");
    match.played++;
    for (const side of match.sides) {
      const seat = placings.seats.findIndex(({ bot }) => bot === side.bot);
      side.score += itemAt(placings.seats, seat).score;
      if (wonAlone(placings, seat)) side.wins++;
    }
    const toPlay = this.bestOf - match.played;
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
      return { round, sides, played: 0, ...(pair.length === 1 && { winner: itemAt(pair, 0) }) };
    });
  }

  /** The games that a match needs even if its leader wins them all. They can be played at once. */
  private guaranteedGames(match: KnockoutMatch): ScheduledGame[] {
    if (match.winner !== undefined) return [];
    const count = Math.floor((this.bestOf - match.played - leadIn(match)) / 2) + 1;
    const firstBoard = (this.rounds.length - 1) * Math.ceil(this.bestOf / 2);
    const bots = match.sides.map(({ bot }) => bot);
    return listOf(count, (index) => {
      const game = match.played + index;
      const board = firstBoard + Math.floor(game / 2);
      return { bots: rotated(bots, game), board, round: match.round };
    });
  }
}

/** @param places Those in the bracket, byes included. */
export function roundName(places: number): string {
  return ROUND_NAMES[places] ?? `Round of ${places}`;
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
