import type { JSX } from "preact";
import { allOf } from "../../../../util/text.ts";
import { nameOf } from "../game/choices.ts";
import type { MatchPlan } from "../game/match.ts";

/** A game keeps the names that it began with. Empty if the start screen's name is among them. */
export function otherOwners({ players }: MatchPlan): string {
  const people = players.filter(({ bot }) => !bot).map(({ name }) => name);
  return people.includes(nameOf(0)) ? "" : allOf(people);
}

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
