import type { JSX } from "preact";
import type { LevelPlan } from "../../../levels/level-plan.ts";
import { capitalised } from "../../../util/text.ts";
import { carriedTwistName } from "./carried-twist-name.ts";

const MAX_NAMED = 4;

/** The twists of some levels, in a line. */
export function TwistNames({ plans }: { plans: readonly LevelPlan[] }): JSX.Element | null {
  const all = plans.flatMap(({ twists = [], carried = [] }) => [
    ...twists.map(capitalised),
    ...carried.map(carriedTwistName),
  ]);
  const names = [...new Set(all)];
  if (names.length === 0) return null;
  const isLong = plans.length > 1 && names.length > MAX_NAMED;
  return (
    <small class="twist-names">
      {isLong ? `${names.length} twists` : `${names.length > 1 ? "Twists" : "Twist"}: `}
      {!isLong && <bdi>{names.join(", ")}</bdi>}
    </small>
  );
}
