import type { Random } from "../engine/random.ts";

export interface Contender {
  readonly id: number;
  /** Those of its newest version, with any that are under way. */
  readonly games: number;
}

/**
 * Chooses a ladder's games. The work is shared equally: a contender that has had more than its share
 * waits for the others, so a slow bot, or one that is submitted again and again, holds nobody up.
 */
export class Matchmaker {
  private readonly gamesBeforeRest: number;
  private readonly random: Random;
  private readonly work = new Map<number, number>();
  /** The least work of any contender that is awake. Time spent resting or away earns no credit. */
  private floor = 0;

  constructor(gamesBeforeRest: number, random: Random) {
    this.gamesBeforeRest = gamesBeforeRest;
    this.random = random;
  }

  /**
   * The contender with the fewest games, and others drawn by chance, in seats drawn by chance.
   * @param leeway The work by which one may be ahead, and still be within its share.
   * @returns Null if all are resting, or there is nobody to play against.
   */
  nextGame<One extends Contender>(
    field: readonly One[],
    seats: number,
    leeway: number,
  ): One[] | null {
    const isAwake = ({ games }: One): boolean => games < this.gamesBeforeRest;
    const awake = this.random.shuffled(field.filter(isAwake));
    if (awake.length === 0 || field.length < 2) return null;
    this.floor = Math.min(...awake.map(({ id }) => this.workOf(id)));
    const excess = ({ id }: One): number => Math.max(0, this.workOf(id) - this.floor - leeway);

    // A new version's first game never waits, as its author is watching.
    const lead = awake
      .filter((one) => one.games === 0 || excess(one) === 0)
      .reduce((fewest, one) => (one.games < fewest.games ? one : fewest));
    const others = this.random
      .shuffled(field.filter((one) => one !== lead))
      .sort((a, b) => excess(a) - excess(b));
    return this.random.shuffled([lead, ...others.slice(0, seats - 1)]);
  }

  charge(id: number, work: number): void {
    this.work.set(id, this.workOf(id) + work);
  }

  private workOf(id: number): number {
    return Math.max(this.floor, this.work.get(id) ?? 0);
  }
}
