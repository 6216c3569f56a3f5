import { emptyPlan, isOnBoard } from "../../../../engine/board.ts";
import { cellsOfStart, DEFAULT_SETTINGS, type LevelPlan } from "../../../../levels/level-plan.ts";
import { posedPosition, posedSnake } from "../../../lib/board/posed-position.ts";
import type { Scene } from "../../../lib/board/scene.ts";

/** It has a start already, so that a new level can be played from its first stroke. */
export function blankPlan(): LevelPlan {
  return {
    ...emptyPlan({ width: 20, height: 15, edges: "wrap" }),
    ...DEFAULT_SETTINGS,
    goal: 5,
    starts: [{ x: 4, y: 7, heading: "right", cells: 3 }],
  };
}

/** A picture of a plan, whatever its problems. */
export function sceneOfPlan(plan: LevelPlan): Scene {
  const snakes = plan.starts
    .filter((start) => isOnBoard(plan, start))
    .map((start) =>
      posedSnake(
        cellsOfStart(start).filter((cell) => isOnBoard(plan, cell)),
        start.heading,
      ),
    );
  const position = posedPosition({
    width: plan.width,
    height: plan.height,
    snakes,
    walls: [...plan.walls],
    hazards: [...plan.hazards],
    portals: [...plan.portals],
  });
  return { position, previous: null, events: [], edges: plan.edges };
}
