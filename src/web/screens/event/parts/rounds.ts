import type { Final, FinalMatch } from "../../../../protocol/event/room.ts";

function isUndecided({ winner }: FinalMatch): boolean {
  return winner === null;
}

/** The index of the round that is being revealed, or of the last once all are. */
export function presentRound({ rounds }: Final): number {
  const index = rounds.findIndex(({ matches }) => matches.some(isUndecided));
  return index < 0 ? rounds.length - 1 : index;
}

/** The match whose game is on the screen, or else the one whose game comes next. */
export function presentMatch(final: Final): FinalMatch | undefined {
  const { rounds, showing } = final;
  if (showing) return rounds[showing.round]?.matches[showing.match];
  return rounds[presentRound(final)]?.matches.find(isUndecided);
}
