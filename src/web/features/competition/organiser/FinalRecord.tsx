import type { JSX } from "preact";
import type { Final } from "../../../../protocol/competition/public.ts";
import { BracketView } from "../shared/BracketView.tsx";
import { Podium } from "../shared/Podium.tsx";
import { titleTieBreakOf } from "../shared/rounds.ts";

/** The bracket, and above it the podium once there is one. */
export function FinalRecord({ final }: { final: Final }): JSX.Element {
  const tieBreak = titleTieBreakOf(final);
  return (
    <div class="host-stack">
      {final.stage === "over" && (
        <div class="host-display">
          <Podium podium={final.podium} />
        </div>
      )}
      {tieBreak && <p>The title: {tieBreak}</p>}
      <div class="host-display host-bracket">
        <BracketView final={final} />
      </div>
    </div>
  );
}
