/** Obstacles, hazards and tunnels at random places. */
import { type FixedPortal, mouthsOf } from "../engine/board.ts";
import { distance } from "../engine/directions.ts";
import { number } from "../engine/option.ts";
import type { Rule } from "../engine/rule.ts";
import type { Cell } from "../engine/types.ts";
import { listOf } from "../util/lists.ts";
import { cellsOf, placementRule, type Placer, type Rect } from "./placer.ts";

export const terrainOptions = {
  obstacles: number("Obstacles", 0, 200, "Blocks of wall, 1 to 4 cells a side."),
  hazards: number("Hazards", 0, 200, "Single cells that kill."),
  tunnels: number("Tunnels", 0, 10, "Pairs of mouths that lead to each other."),
};

const MAX_OBSTACLE_SIDE = 4;
const ONE_CELL = { width: 1, height: 1, gap: 1, edgeGap: 0 };

export function placeObstacles(count: number): Rule {
  return placementRule(count, (state, placer) => {
    const drawSide = (): number => 1 + state.random.below(MAX_OBSTACLE_SIDE);
    const walls = listOf(count, () => {
      const drawn = { ...ONE_CELL, width: drawSide(), height: drawSide() };
      const rect = placer.claim(drawn) ?? placer.claim(ONE_CELL);
      if (!rect) throw placer.noRoomFor(count, "obstacle", "obstacles");
      return cellsOf(rect);
    });
    state.addToBoard({ walls: walls.flat() });
  });
}

export function placeHazards(count: number): Rule {
  return placementRule(count, (state, placer) => {
    const hazards = listOf(count, (): Cell => {
      const rect = placer.claim(ONE_CELL);
      if (!rect) throw placer.noRoomFor(count, "hazard", "hazards");
      return { x: rect.x, y: rect.y };
    });
    state.addToBoard({ hazards });
  });
}

export function placeTunnels(count: number): Rule {
  return placementRule(count, (state, placer) => {
    // A tunnel that is no short cut is not worth having.
    const minDistance = (state.board.width + state.board.height) / 3;
    const tunnels = listOf(count, (): FixedPortal[] => {
      const one = claimMouth(placer, () => true);
      const isFarOff = (rect: Rect): boolean => one !== null && distance(rect, one) >= minDistance;
      const other = claimMouth(placer, isFarOff) ?? claimMouth(placer, () => true);
      if (!one || !other) throw placer.noRoomFor(count, "tunnel", "tunnels");
      return mouthsOf(one, other);
    });
    state.addToBoard({ portals: tunnels.flat() });
  });
}

/** A mouth has clear floor all round, and three cells of it before an edge where there is room. */
function claimMouth(placer: Placer, isWanted: (rect: Rect) => boolean): Rect | null {
  const accepts = (rect: Rect): boolean => isWanted(rect) && !placer.isBesideSnake(rect);
  return (
    placer.claim({ ...ONE_CELL, edgeGap: 3, accepts }) ??
    placer.claim({ ...ONE_CELL, edgeGap: 1, accepts })
  );
}
