import { emptyPlan, isOnBoard } from "../../../../engine/board.ts";
import type { Snake } from "../../../../engine/types.ts";
import { cellsOfStart, DEFAULT_SETTINGS, type LevelPlan } from "../../../../levels/level-plan.ts";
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
    .map((start): Snake => ({
      role: "player",
      alive: true,
      body: cellsOfStart(start).filter((cell) => isOnBoard(plan, cell)),
      heading: start.heading,
      score: 0,
      health: null,
      ghostTurns: 0,
      confused: false,
      boosted: false,
      shining: false,
      death: null,
    }));
  const position = {
    turn: 0,
    width: plan.width,
    height: plan.height,
    tickMs: 1,
    elapsedMs: 0,
    over: false,
    winners: [],
    snakes,
    food: [],
    boosts: [],
    items: [],
    walls: [...plan.walls],
    hazards: [...plan.hazards],
    portals: [...plan.portals],
    level: null,
  };
  return { position, previous: null, events: [], edges: plan.edges };
}
