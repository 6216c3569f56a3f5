import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LevelPlan } from "../../../levels/level-plan.ts";
import { GameBoard } from "../../lib/game-view/GameBoard.tsx";
import { sceneOfPlan } from "./shared/level-plans.ts";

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
