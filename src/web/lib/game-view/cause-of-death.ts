import type { Position } from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import { capitalised } from "../util/format.ts";

/** What killed a snake, with no subject and no full stop: "Hit a wall". */
export function describeDeath(position: Position, seat: number, names: readonly string[]): string {
  return capitalised(causeOfDeath(position, seat, names, false));
}

export function causeOfDeath(
  { snakes }: Position,
  seat: number,
  names: readonly string[],
  isYou: boolean,
): string {
  const { death, health } = itemAt(snakes, seat);
  const by = death?.by ?? -1;
  const killer = snakes[by]?.role === "enemy" ? "the enemy" : (names[by] ?? "another snake");
  const its = isYou ? "your" : "its";
  if (death?.reason) return death.reason;
  switch (death?.cause) {
    case undefined:
      return "survived";
    case "wall":
      return "hit a wall";
    case "self":
      return `ran into ${its} own body`;
    case "snake":
      return `ran into ${killer}`;
    case "head-on":
      return `met ${killer} head-on`;
    case "hazard":
      return health === null ? "hit a hazard" : `lost ${its} last health to a hazard`;
    case "twist":
      return "fell to a twist";
    case "starved":
      return "starved";
    case "worn-out":
      return `got worn down to ${its} head`;
  }
}
