import type { JSX } from "preact";
import { COMPETITION_LIMITS } from "../../../../protocol/competition/limits.ts";
import type { TwistTrouble } from "../../../../protocol/competition/twists.ts";
import { counted } from "../../../../util/text.ts";
import { eventTwists } from "../shared/event-twists.ts";
import { TwistProblemText } from "./TwistProblemText.tsx";

/** That a twist has failed in the event's games, and what can be done. */
export function TwistTroubleNotice({ trouble }: { trouble: TwistTrouble }): JSX.Element {
  const { games, hasStoppedFinal } = trouble;
  return (
    <div class="host-warning twist-trouble">
      <TwistProblemText problem={trouble} twists={eventTwists.value ?? []} />
      <p>
        {hasStoppedFinal && <b>The final was called off, and can be started again. </b>}
        {games > 0 &&
          `${counted(games, "ladder game")} did not count, and a bot rests after ${COMPETITION_LIMITS.twistFailuresInARow} of those in a row. `}
        Under <i>Settings</i>, open the mended file or switch the twist off.
      </p>
    </div>
  );
}
