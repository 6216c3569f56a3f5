import { resolveTwists } from "../../../../game/twists/resolve-twists.ts";
import type { TwistMix } from "../../../../game/twists/twist-mix.ts";
import type { PlayableLevel } from "../../../../levels/level.ts";
import { InputError } from "../../../../util/errors.ts";
import { inPlayingOrder, type TwistChoice, twistsOf } from "../../../lib/twists/twist-choices.ts";

/**
 * Gives the twists of a game on all the levels, or on one that is practised.
 * @throws An `InputError` if they can't be played.
 */
export type Mixer = (practised?: PlayableLevel) => TwistMix | undefined;

/** Null while a twist loads. A twist of a level that is chosen too runs once, in all levels. */
export function mixerOf(
  choices: readonly TwistChoice[],
  levels: readonly PlayableLevel[],
): Mixer | null {
  const chosen = twistsOf(choices);
  if (!chosen) return null;
  return (practised) => {
    if (chosen instanceof Error) throw new InputError(chosen.message);
    return resolveTwists(inPlayingOrder(chosen), practised ? [practised] : levels);
  };
}
