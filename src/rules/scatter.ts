/** Obstacles, hazards and tunnels at random places. */
import type { FixedPortal } from "../engine/board.ts";
import { distance } from "../engine/directions.ts";
import { listOf } from "../util/lists.ts";
import type { Rule } from "../engine/state.ts";
import type { Cell } from "../engine/types.ts";
import { mouthsOf } from "../levels/read-picture.ts";
import { building, cellsOf, type Plot, type Site } from "./site.ts";

const LONGEST_OBSTACLE_SIDE = 4;
const ONE_CELL = { width: 1, height: 1, gap: 1, edgeGap: 0 };

export function scatterObstacles(count: number): Rule {
  return building(count, (state, site) => {
    const drawSide = (): number => 1 + state.random.below(LONGEST_OBSTACLE_SIDE);
    const walls = listOf(count, () => {
      const drawn = { ...ONE_CELL, width: drawSide(), height: drawSide() };
      const plot = site.claim(drawn) ?? site.claim(ONE_CELL);
      if (!plot) throw site.noRoomFor(count, "obstacle", "obstacles");
      return cellsOf(plot);
    });
    state.rebuildBoard(state.board.with({ walls: [...state.board.plan.walls, ...walls.flat()] }));
  });
}

export function scatterHazards(count: number): Rule {
  return building(count, (state, site) => {
    const hazards = listOf(count, (): Cell => {
      const plot = site.claim(ONE_CELL);
      if (!plot) throw site.noRoomFor(count, "hazard", "hazards");
      return { x: plot.x, y: plot.y };
    });
    state.rebuildBoard(state.board.with({ hazards }));
  });
}

export function digTunnels(count: number): Rule {
  return building(count, (state, site) => {
    // A tunnel that is no short cut is not worth having.
    const worthwhile = (state.board.width + state.board.height) / 3;
    const tunnels = listOf(count, (): FixedPortal[] => {
      const one = claimMouth(site, () => true);
      const isFarOff = (plot: Plot): boolean => one !== null && distance(plot, one) >= worthwhile;
      const other = claimMouth(site, isFarOff) ?? claimMouth(site, () => true);
      if (!one || !other) throw site.noRoomFor(count, "tunnel", "tunnels");
      return mouthsOf(one, other);
    });
    state.rebuildBoard(state.board.with({ portals: tunnels.flat() }));
  });
}

/** A mouth has clear floor all round, and three cells of it before an edge where there is room. */
function claimMouth(site: Site, accepts: (plot: Plot) => boolean): Plot | null {
  const suits = (plot: Plot): boolean => accepts(plot) && !site.isBesideSnake(plot);
  return (
    site.claim({ ...ONE_CELL, edgeGap: 3, suits }) ?? site.claim({ ...ONE_CELL, edgeGap: 1, suits })
  );
}
