import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { firstTurnOf } from "../../lib/playback/timeline.ts";
import type { WorkshopRun } from "./runs.ts";
import { showTab } from "./workshop-state.ts";

const PAGE_SIZE = 100;

/** Each fault, lost point and death, as a way to the turn at which the move was chosen. */
export function IncidentsPanel({ run }: { run: WorkshopRun }): JSX.Element {
  const { incidents, playback } = run;
  const [shown, setShown] = useState(PAGE_SIZE);
  const jumpTo = (turn: number): void => {
    playback.seek(turn);
    showTab("This turn");
  };
  if (incidents.length === 0) return <p class="empty">No fault, no lost point, and it lived.</p>;
  return (
    <div class="rows">
      {incidents.slice(0, shown).map(({ turn, kind, text }, index) => (
        <button key={index} class="row-button incident" onClick={() => jumpTo(turn)}>
          <span class="faint">Turn {firstTurnOf(playback.timeline) + turn}</span> <b>{kind}</b>{" "}
          <span>{text}</span>
        </button>
      ))}
      {shown < incidents.length && (
        <button class="button" onClick={() => setShown(2 * shown)}>
          Show more
        </button>
      )}
    </div>
  );
}
