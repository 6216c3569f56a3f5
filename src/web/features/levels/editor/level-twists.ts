/** A level's twists, as the editor shows and changes them. */
import { isTwistFile, type StoredTwist } from "../../../../game/twists/twist-program.ts";
import type { CarriedTwist, LevelPlan } from "../../../../levels/level-plan.ts";
import { asCarried } from "../../../../levels/twist-blocks.ts";
import { isTwistId } from "../../../../twist-api/built-in-ids.ts";

/**
 * The plan with those twists. Each file is copied into it, and one that is new takes the place of
 * an older copy of that name. A plan without twists has neither field.
 */
export function withTwists(level: LevelPlan, chosen: readonly StoredTwist[]): LevelPlan {
  const { carried: before = [], ...plan } = level;
  delete plan.twists;
  const twists = chosen.filter(isTwistId);
  const files = chosen.filter(isTwistFile).map(asCarried);
  const isOld = (twist: CarriedTwist): boolean =>
    before.some(({ file, source }) => file === twist.file && source === twist.source);
  const newNames = files.filter((twist) => !isOld(twist)).map(({ file }) => file);
  const carried = files.filter((twist) => !isOld(twist) || !newNames.includes(twist.file));
  return { ...plan, ...(twists.length > 0 && { twists }), ...(carried.length > 0 && { carried }) };
}

/** The plan with a newer copy in the place of one of its own twists. */
export function withUpdated(plan: LevelPlan, old: CarriedTwist, fresh: CarriedTwist): LevelPlan {
  return { ...plan, carried: plan.carried?.map((one) => (one === old ? asCarried(fresh) : one)) };
}
