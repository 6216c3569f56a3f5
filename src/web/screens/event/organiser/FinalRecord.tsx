import type { JSX } from "preact";
import type { Final } from "../../../../protocol/competition/room.ts";
import { Bracket } from "../parts/Bracket.tsx";
import { Podium } from "../parts/Podium.tsx";
import { titleTieBreakOf } from "../parts/rounds.ts";

/** The bracket, and above it the podium once there is one. */
export function FinalRecord({ final }: { final: Final }): JSX.Element {
  const tieBreak = titleTieBreakOf(final);
  return (
    <div class="host-stack">
      {final.stage === "over" && (
        <div class="host-stage">
          <Podium podium={final.podium} />
        </div>
      )}
      {tieBreak && <p>The title: {tieBreak}</p>}
      <div class="host-stage host-bracket">
        <Bracket final={final} />
      </div>
    </div>
  );
}
