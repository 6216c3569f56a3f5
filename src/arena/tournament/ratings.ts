import { ordinal, rate, type Rating, rating } from "openskill";
import { itemAt } from "../../util/lists.ts";

export type { Rating };

/** OpenSkill lets skill drift between games, as people's does. A bot's stays as it is. */
const NO_DRIFT = 0;

export function newRating(): Rating {
  return rating();
}

/** The ratings of a game's seats after it. A lower place is better, and equal places are a tie. */
export function ratingsAfter(before: readonly Rating[], places: readonly number[]): Rating[] {
  const teams = before.map((one) => [one]);
  return rate(teams, { rank: [...places], tau: NO_DRIFT }).map((team) => itemAt(team, 0));
}

/** mu − 3·sigma: a skill that the bot almost surely has. */
export function conservativeSkill(of: Rating): number {
  return ordinal(of);
}
