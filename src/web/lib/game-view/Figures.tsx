import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Position } from "../../../engine/types.ts";
import { withoutBotLimits } from "../../../game/bot-limits.ts";
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import "./scores.css";

export function Figure({ label, value }: { label: string; value: number | string }): JSX.Element {
  const id = useId();
  return (
    <div class="figure">
      <label for={id}>{label}</label>
      {/* An output would be read out at every step. The score is announced more sparingly. */}
      <output id={id} aria-live="off">
        {value}
      </output>
    </div>
  );
}

interface ProgressProps {
  setup: ResolvedSetup;
  position: Position;
}

/** How far the game has come, where there is such a thing: the level's goal, the turns left. */
export function GoalProgress({ setup, position: { level, turn } }: ProgressProps): JSX.Element {
  const { maxTurns } = withoutBotLimits(setup).options;
  return (
    <>
      {level && (
        <div class="goal">
          <span>
            Level {level.index + 1} of {setup.levels.length}
          </span>
          <progress value={Math.min(level.eaten, level.goal)} max={level.goal} aria-label="Goal" />
          <b>{level.eaten >= level.goal ? "Way open" : `${level.eaten} / ${level.goal}`}</b>
        </div>
      )}
      {typeof maxTurns === "number" && <Figure label="Turns left" value={maxTurns - turn} />}
    </>
  );
}
