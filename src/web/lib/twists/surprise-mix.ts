import type { Random } from "../../../engine/random.ts";
import { clashes } from "../../../replays/daily.ts";
import { TWIST_IDS, type TwistId } from "../../../twist-api/built-in-ids.ts";
import type { TwistChoice } from "./twist-choices.ts";
import { FOOD_TWISTS } from "./twist-words.ts";

/** Two or three built-in twists that go well together. One is new to the present choice, if any can be. */
export function surpriseMix(
  present: readonly TwistChoice[],
  hasFood: boolean,
  random: Random,
): TwistId[] {
  const useful = random.shuffled(TWIST_IDS.filter((id) => hasFood || !FOOD_TWISTS.includes(id)));
  const count = random.pick([2, 3]);
  const mix = useful.filter((id) => !present.includes(id)).slice(0, 1);
  for (const id of useful) {
    if (mix.length < count && !mix.includes(id) && !clashes(id, mix)) mix.push(id);
  }
  return mix;
}
