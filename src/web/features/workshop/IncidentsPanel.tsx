import type { JSX } from "preact";
import { describeIncident } from "./incidents.ts";
import type { WorkshopRun } from "./runs.ts";
import { TurnList } from "./TurnList.tsx";
import { showTab } from "./workshop-state.ts";

/** Each fault, lost point and death, as a way to the turn at which the move was chosen. */
export function IncidentsPanel({ run }: { run: WorkshopRun }): JSX.Element {
  const { incidents, playback } = run;
  if (incidents.length === 0) return <p class="empty">No fault, no lost point, and it lived.</p>;
  return (
    <TurnList
      playback={playback}
      rows={incidents}
      class="incident"
      describe={(incident) => (
        <>
          <b>{incident.kind}</b> <span>{describeIncident(incident, playback.timeline)}</span>
        </>
      )}
      onJump={() => showTab("This turn")}
    />
  );
}
