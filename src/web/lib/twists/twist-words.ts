import { builtInTwistInfo } from "../../../game/twists/resolve-twists.ts";
import type { StoredTwist, TwistInfo } from "../../../game/twists/twist-program.ts";
import type { TwistId } from "../../../twist-api/built-in-ids.ts";

/** These act only on food, or after a meal. */
export const FOOD_TWISTS: readonly TwistId[] = [
  "walls",
  "warp",
  "flip",
  "runaway",
  "keys",
  "crates",
  "poison",
  "statues",
  "magnet",
];

export function infoOf(twist: StoredTwist): TwistInfo {
  return typeof twist === "string" ? builtInTwistInfo(twist) : twist;
}
