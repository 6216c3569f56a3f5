/** How many games each bot on a ladder needs. */
import type { Estimate, FitOptions } from "./bradley-terry.ts";

export const LADDER_GAMES = {
  /** With fewer, a rank is mostly luck. */
  provisional: 20,
  /** A bot needs no more after so many. It still serves as an opponent. */
  rest: 100,
  /** Before a final, for a bot that might lie on either side of the cut. */
  atCut: 200,
} as const;

/** A skill is on its side of the cut once it is so many standard errors away. */
const CLEAR_OF_CUT = 2;

export function fitOptionsFor(seats: number): FitOptions {
  return { seats, provisionalGames: LADDER_GAMES.provisional, maxGames: 2 * LADDER_GAMES.atCut };
}

/** The games that each needs before the best `finalists` of those who can qualify are known. */
export function targetsBeforeFinal(
  competitors: readonly (Estimate & { readonly canQualify: boolean })[],
  finalists: number,
): number[] {
  const skills = competitors.filter(({ canQualify }) => canQualify).map(({ skill }) => skill);
  const [lastIn = 0, firstOut] = skills.sort((a, b) => b - a).slice(finalists - 1);
  return competitors.map(({ skill, error, canQualify }) => {
    if (!canQualify) return 0;
    if (firstOut === undefined) return LADDER_GAMES.provisional;
    const isInDoubt = Math.abs(skill - (lastIn + firstOut) / 2) < CLEAR_OF_CUT * error;
    return isInDoubt ? LADDER_GAMES.atCut : LADDER_GAMES.provisional;
  });
}
