import { resolveTwists } from "../../../../game/twists/resolve-twists.ts";
import type { TwistMix } from "../../../../game/twists/twist-mix.ts";
import { isTwistFile, type StoredTwist } from "../../../../game/twists/twist-program.ts";
import type { PlayableLevel } from "../../../../levels/level.ts";
import { InputError } from "../../../../util/errors.ts";
import { inPlayingOrder, type TwistChoice, twistsOf } from "../../../lib/twists/twist-choices.ts";

/**
 * Gives the twists of a game on all the levels, or on one that is practised.
 * @throws An `InputError` if they can't be played.
 */
export type Mixer = (practised?: PlayableLevel) => TwistMix | undefined;

/**
 * Null while a twist loads.
 * @param carried Those that came with the levels. One that is chosen too runs once, in all levels.
 */
export function mixerOf(
  choices: readonly TwistChoice[],
  carried: readonly StoredTwist[],
  levels: readonly PlayableLevel[],
): Mixer | null {
  const chosen = twistsOf(choices);
  if (!chosen) return null;
  return (practised) => {
    if (chosen instanceof Error) throw new InputError(chosen.message);
    const others = carried.filter((twist) => !chosen.some((one) => isSameTwist(one, twist)));
    const ofLevels = practised ? inLevel(others, levels.indexOf(practised)) : others;
    const twists = inPlayingOrder([...ofLevels, ...chosen]);
    return resolveTwists(twists, practised ? [practised] : levels);
  };
}

function isSameTwist(a: StoredTwist, b: StoredTwist): boolean {
  return isTwistFile(a) && isTwistFile(b) ? a.source === b.source : a === b;
}

function inLevel(twists: readonly StoredTwist[], index: number): StoredTwist[] {
  return twists.flatMap((twist): StoredTwist[] => {
    if (!isTwistFile(twist)) return [twist];
    const { levels, ...everywhere } = twist;
    return levels?.includes(index) === false ? [] : [everywhere];
  });
}
