import type { JSX } from "preact";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import type { PlayableLevel } from "../../../levels/level.ts";
import { allOf } from "../../../util/text.ts";
import { FOOD_TWISTS, infoOf } from "./twist-words.ts";
import "./twists.css";

/** More of a campaign's later twists would push Play off a phone's screen, so they are folded. */
const MAX_LATER_SHOWN = 2;

interface TwistSummaryProps {
  twists: readonly StoredTwist[];
  /** The twists that their headers name are told too. */
  levels?: readonly PlayableLevel[];
  /** False in a mode without food. */
  hasFood?: boolean;
}

/** Each twist's rule in a sentence. It shows nothing without twists. */
export function TwistSummary({
  twists,
  levels = [],
  hasFood = true,
}: TwistSummaryProps): JSX.Element | null {
  const all = [...new Set([...levels.flatMap(({ plan }) => plan.twists ?? []), ...twists])];
  if (all.length === 0) return null;

  const levelsWith = (twist: StoredTwist): number[] => {
    const runsIn = (level: PlayableLevel, index: number): boolean =>
      typeof twist === "string"
        ? twists.includes(twist) || level.plan.twists?.includes(twist) === true
        : !("levels" in twist) || twist.levels?.includes(index) !== false;
    return levels.flatMap((level, index) => (runsIn(level, index) ? index : []));
  };
  const noteOn = (twist: StoredTwist): string => {
    if (!hasFood && FOOD_TWISTS.some((id) => id === twist)) {
      return "This mode has no food of its own.";
    }
    const numbers = levelsWith(twist).map((index) => `${index + 1}`);
    if (numbers.length === levels.length) return "";
    return `In ${numbers.length > 1 ? "levels" : "level"} ${allOf(numbers)}.`;
  };

  const rulesList = (some: StoredTwist[], label: string): JSX.Element => (
    <ul class="twist-summary" aria-label={label}>
      {some.map((twist, index) => (
        <li key={index}>
          <bdi>{infoOf(twist).name}</bdi> <span dir="auto">{infoOf(twist).summary}</span>{" "}
          <em>{noteOn(twist)}</em>
        </li>
      ))}
    </ul>
  );

  const later = all.filter((twist) => (levelsWith(twist)[0] ?? 0) > 0);
  if (later.length <= MAX_LATER_SHOWN) return rulesList(all, "The twists' rules");
  const first = all.filter((twist) => !later.includes(twist));
  return (
    <>
      {first.length > 0 && rulesList(first, "The twists' rules")}
      <details class="later-twists">
        <summary>{later.length} twists come in later levels</summary>
        {rulesList(later, "The later twists' rules")}
      </details>
    </>
  );
}
