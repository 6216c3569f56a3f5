import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { firstTurnOf } from "../replay/timeline.ts";
import type { Run } from "./runs.ts";

const PAGE_SIZE = 100;

/** Each fault, lost point and death, as a way to the turn at which the move was chosen. */
export function MishapsPanel({ run, onJump }: { run: Run; onJump: () => void }): JSX.Element {
  const { mishaps, projector } = run;
  const [shown, setShown] = useState(PAGE_SIZE);
  if (mishaps.length === 0) return <p class="empty">No fault, no lost point, and it lived.</p>;
  return (
    <div class="rows">
      {mishaps.slice(0, shown).map(({ turn, kind, text }, index) => (
        <button
          key={index}
          class="mishap"
          onClick={() => {
            projector.seek(turn);
            onJump();
          }}
        >
          <span class="faint">Turn {firstTurnOf(projector.timeline) + turn}</span> <b>{kind}</b>{" "}
          <span>{text}</span>
        </button>
      ))}
      {shown < mishaps.length && (
        <button class="button" onClick={() => setShown(2 * shown)}>
          Show more
        </button>
      )}
    </div>
  );
}
