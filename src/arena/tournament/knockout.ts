import { itemAt, listOf } from "../../util/lists.ts";
import {
  type Batch,
  type Fixture,
  type Outcome,
  rotated,
  type Schedule,
  wonAlone,
} from "./schedule.ts";

export const TIE_BREAK = "A level match goes to the higher total score, then to the higher seed.";

const ROUND_NAMES: Record<number, string> = { 2: "Final", 4: "Semi-final", 8: "Quarter-final" };

interface Side {
  readonly bot: number;
  wins: number;
  score: number;
}

export interface Match {
  readonly round: string;
  /** The higher seed first. With a bye there is no second. */
  readonly sides: readonly Side[];
  played: number;
  winner?: number;
}

/** Best-of-N duels. Bot 0 is the top seed, and the top seeds get any byes. */
export class Knockout implements Schedule {
  readonly fewestGames: number;
  readonly mostGames: number;
  /** The bracket as far as it is known, from the first round on. */
  readonly rounds: Match[][] = [];
  private readonly field: number;
  private readonly bestOf: number;

  constructor(field: number, bestOf: number) {
    this.field = field;
    this.bestOf = bestOf;
    this.fewestGames = (field - 1) * (Math.floor(bestOf / 2) + 1);
    this.mostGames = (field - 1) * bestOf;
  }

  *batches(): Generator<Batch> {
    let left = bracketOrder(this.field);
    while (left.length > 1) {
      const matches = this.pairOff(left);
      this.rounds.push(matches);
      while (matches.some(({ winner }) => winner === undefined)) {
        const fixtures = matches.flatMap((match) => this.surelyNeeded(match));
        yield { size: fixtures.length, fixture: (index) => itemAt(fixtures, index) };
      }
      left = matches.flatMap(({ winner }) => winner ?? []);
    }
  }

  record(outcome: Outcome): void {
    const match = this.rounds.at(-1)?.find((one) => has(one, itemAt(outcome.seats, 0).bot));
    if (!match) throw new RangeError("That game is no part of this round.");
    match.played++;
    for (const side of match.sides) {
      const seat = outcome.seats.findIndex(({ bot }) => bot === side.bot);
      side.score += itemAt(outcome.seats, seat).score;
      if (wonAlone(outcome, seat)) side.wins++;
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

  private pairOff(bots: readonly number[]): Match[] {
    const round = roundName(bots.length);
    return listOf(bots.length / 2, (index) => {
      const pair = bots.slice(2 * index, 2 * index + 2).filter((bot) => bot < this.field);
      const sides = pair.sort((a, b) => a - b).map((bot) => ({ bot, wins: 0, score: 0 }));
      return { round, sides, played: 0, ...(pair.length === 1 && { winner: itemAt(pair, 0) }) };
    });
  }

  /** The games that a match needs even if its leader wins them all. They can be played at once. */
  private surelyNeeded(match: Match): Fixture[] {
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

function has({ sides }: Match, bot: number): boolean {
  return sides.some((side) => side.bot === bot);
}

function leadIn({ sides }: Match): number {
  return Math.abs(itemAt(sides, 0).wins - itemAt(sides, 1).wins);
}

/** Seeds, so placed that the best meet last: 0 7 3 4 1 6 2 5. One beyond the field is a bye. */
export function bracketOrder(field: number): number[] {
  let order = [0];
  while (order.length < field) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order;
}
