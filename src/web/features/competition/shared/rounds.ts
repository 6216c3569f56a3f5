import type { Final, FinalMatch } from "../../../../protocol/competition/public.ts";

function isUndecided({ winner }: FinalMatch): boolean {
  return winner === null;
}

/** The index of the round that is being revealed, or of the last once all are. */
export function currentRound({ rounds }: Final): number {
  const index = rounds.findIndex(({ matches }) => matches.some(isUndecided));
  return index < 0 ? rounds.length - 1 : index;
}

/** The match whose game is on the screen, or else the one whose game comes next. */
export function currentMatch(final: Final): FinalMatch | undefined {
  const { rounds, showing } = final;
  if (showing) return rounds[showing.round]?.matches[showing.match];
  return rounds[currentRound(final)]?.matches.find(isUndecided);
}

/** The game that the organiser's overview has as the next, or null if the final has moved on since. */
export function unrevealedGame({ rounds }: Final, id: number | null): number | null {
  const revealed = rounds.flatMap(({ matches }) => matches.flatMap(({ games }) => games));
  return id === null || revealed.includes(id) ? null : id;
}

/** Why a level match went to its winner. Null for any other. */
export function tieBreakOf({ isTieBreak, sides, winner }: FinalMatch): string | null {
  const won = sides.find((side) => side?.id === winner);
  const lost = sides.find((side) => side?.id !== winner);
  if (!isTieBreak || !won || !lost) return null;
  const level = `Level at ${won.wins}–${lost.wins}`;
  return won.score === lost.score
    ? `${level} and on total score, so it went to the higher seed.`
    : `${level}, and won on total score, ${won.score} to ${lost.score}.`;
}

/** The same for the title. */
export function titleTieBreakOf({ rounds }: Final): string | null {
  const last = rounds.at(-1)?.matches[0];
  return last ? tieBreakOf(last) : null;
}
