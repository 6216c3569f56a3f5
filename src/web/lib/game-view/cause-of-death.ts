import type { Position } from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import { capitalised } from "../../../util/text.ts";

/** How a reason begins that can follow a name, as in "ate a bad berry". */
const PAST_TENSE =
  /^([a-z]{2,}[^e\W]ed|ate|became|bit|blew|broke|came|caught|chose|did|drank|drove|fell|flew|forgot|found|froze|got|grew|had|hit|left|lost|made|met|ran|sank|sat|shrank|slept|slid|stood|stole|struck|took|trod|was|went|woke)\b/;

/** What killed a snake, with no subject and no full stop: "Hit a wall". */
export function describeCause(position: Position, seat: number, names: readonly string[]): string {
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
  const reason = death?.reason?.replace(/[.!\s]+$/, "");
  if (reason) return afterSubject(reason, isYou);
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

/** A twist may give any words, such as "Too slow", and they must still make a sentence. */
function afterSubject(reason: string, isYou: boolean): string {
  const phrase = reason.charAt(0).toLowerCase() + reason.slice(1);
  if (!PAST_TENSE.test(phrase)) return `died: ${reason}`;
  return isYou ? phrase.replace(/^was\b/, "were") : phrase;
}
