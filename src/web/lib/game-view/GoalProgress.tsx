import type { JSX } from "preact";
import { type ProgressProps, TurnsLeft } from "./Figures.tsx";
import "../ui/progress.css";
import "./goal.css";

export function LevelGoal({ setup, position: { level } }: ProgressProps): JSX.Element | null {
  return (
    level && (
      <div class="goal">
        <span>
          Level {level.index + 1} of {setup.levels.length}
        </span>
        <progress value={Math.min(level.eaten, level.goal)} max={level.goal} aria-label="Goal" />
        <b>{level.eaten >= level.goal ? "Way open" : `${level.eaten} / ${level.goal}`}</b>
      </div>
    )
  );
}

/** How far the game has come, where there is such a thing: the level's goal, the turns left. */
export function GoalProgress(props: ProgressProps): JSX.Element {
  return (
    <>
      <LevelGoal {...props} />
      <TurnsLeft {...props} />
    </>
  );
}
