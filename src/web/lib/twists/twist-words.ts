import { builtInTwistInfo } from "../../../game/twists/resolve-twists.ts";
import type { StoredTwist, TwistInfo } from "../../../game/twists/twist-program.ts";
import type { TwistId } from "../../../twist-api/built-in-ids.ts";

/** These act only after a meal. The others that need food bring it to a mode that has none. */
export const FOOD_TWISTS: readonly TwistId[] = ["statues"];

export function infoOf(twist: StoredTwist): TwistInfo {
  return typeof twist === "string" ? builtInTwistInfo(twist) : twist;
}
