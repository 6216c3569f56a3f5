import type { GameReport } from "./job.ts";

/** Which game a twist has ended and why, with its file and line. Null if none has failed. */
export function describeTwistFailure({ result, twistFailure }: GameReport): string | null {
  if (!twistFailure) return null;
  const { turns, seed } = result;
  return `A twist failed on turn ${turns} of the game of seed ${seed}.\n${twistFailure.message}`;
}
