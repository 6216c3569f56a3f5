import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LevelPlan } from "../../../levels/level-plan.ts";
import { sceneOfPlan } from "../../own-levels/plans.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";

/** It is only decoration: the level's name always stands beside it. */
export function LevelPicture({ plan }: { plan: LevelPlan }): JSX.Element {
  const board = useMemo(() => {
    const frame = { scene: sceneOfPlan(plan), progress: 1 };
    return <GameBoard still frame={() => frame} label={plan.name} />;
  }, [plan]);
  return (
    <div class="level-picture" aria-hidden="true">
      {board}
    </div>
  );
}
