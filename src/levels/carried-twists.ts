/** The twists that levels carry, as a game needs them. */
import { languageOf } from "../util/source-files.ts";
import type { CarriedTwist } from "./level-plan.ts";
import type { PlayableLevel } from "./level.ts";

/** Whether two files are one twist. Of a name only the language counts, as on a leaderboard. */
export function isSameTwist(a: CarriedTwist, b: CarriedTwist): boolean {
  return a.source === b.source && languageOf(a.file) === languageOf(b.file);
}

/** Each once, with the indexes of its levels unless it is in them all. */
export function twistsCarriedBy(
  levels: readonly PlayableLevel[],
): (CarriedTwist & { levels?: number[] })[] {
  const found: { twist: CarriedTwist; indexes: Set<number> }[] = [];
  levels.forEach(({ carried }, index) => {
    for (const twist of carried) {
      const known = found.find((one) => isSameTwist(one.twist, twist));
      if (known) known.indexes.add(index);
      else found.push({ twist, indexes: new Set([index]) });
    }
  });
  return found.map(({ twist, indexes }) =>
    indexes.size === levels.length ? twist : { ...twist, levels: [...indexes] },
  );
}

/**
 * The same levels, ready for a setup. It lists a twist with its name, summary and items, which only
 * loading it can tell.
 * @param inspect Loads a twist in the sandbox, and gives it back with those.
 */
export async function withTwistsInspected(
  levels: readonly PlayableLevel[],
  inspect: (twist: CarriedTwist) => Promise<CarriedTwist>,
): Promise<PlayableLevel[]> {
  const inspected: CarriedTwist[] = [];
  const ready = [];
  for (const level of levels) {
    const carried = [];
    for (const twist of level.carried) {
      const known = inspected.find((one) => isSameTwist(one, twist));
      const one = known ?? (await inspect(twist));
      if (!known) inspected.push(one);
      carried.push(one);
    }
    ready.push(carried.length > 0 ? level.carrying(carried) : level);
  }
  return ready;
}
