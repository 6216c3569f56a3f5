import type { JSX } from "preact";
import { otherOwners } from "../game/choices.ts";
import type { MatchPlan } from "../game/match.ts";

/** For people who share a browser. */
export function WhoseGame({ plan }: { plan: MatchPlan }): JSX.Element | null {
  const owners = otherOwners(plan);
  if (owners === "") return null;
  return (
    <p class="faint">
      The unfinished game belongs to <bdi>{owners}</bdi>.
    </p>
  );
}
