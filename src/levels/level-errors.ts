import { type FixedPortal, isOnBoard } from "../engine/board.ts";
import { sameCell } from "../engine/directions.ts";
import type { Cell } from "../engine/types.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";
import { cellKey, cellsOfStart, type LevelPlan } from "./level-plan.ts";

/** Something wrong with a level, in plain words. */
export interface LevelProblem {
  message: string;
  /** The cells concerned. None if it is about the level as a whole. */
  cells: Cell[];
}

/** The problems that make a level unfit to play. */
export function findErrors(plan: LevelPlan): LevelProblem[] {
  const errors: LevelProblem[] = [];
  const contents = new Array<string | undefined>(plan.width * plan.height);
  const indexOf = ({ x, y }: Cell): number => y * plan.width + x;
  const place = (cell: Cell, thing: string): void => {
    const other = isOnBoard(plan, cell) ? contents[indexOf(cell)] : "the outside of the board";
    if (other) errors.push({ message: `${thing} lies on ${other}.`, cells: [cell] });
    else contents[indexOf(cell)] = thing;
  };

  for (const wall of plan.walls) place(wall, "a wall");
  for (const hazard of plan.hazards) place(hazard, "a hazard");
  for (const portal of plan.portals) place(portal, "a portal");

  // Before the snakes are placed, since a destination may lie under one.
  const hasOtherMouth = tunnelTest(plan);
  for (const portal of plan.portals) {
    if (portal.kind === "random") continue;
    if (!portal.to || (portal.kind === "tunnel" && !hasOtherMouth(portal))) {
      const lack =
        portal.kind === "tunnel" ? "tunnel has no second mouth" : "portal has no destination";
      errors.push({ message: `this ${lack}.`, cells: [portal] });
    } else if (portal.kind === "static") {
      const obstacle = isOnBoard(plan, portal.to) ? contents[indexOf(portal.to)] : "no cell";
      const message = `this portal leads to ${obstacle ?? ""}. A destination must be plain floor.`;
      if (obstacle) errors.push({ message, cells: [portal, portal.to] });
    }
  }

  for (const cell of plan.starts.flatMap(cellsOfStart)) place(cell, "a snake");
  if (plan.starts.length === 0) {
    errors.push({ message: "the level has no start snake.", cells: [] });
  } else if (plan.starts.length > LEVEL_LIMITS.starts) {
    const message = `a level has at most ${LEVEL_LIMITS.starts} start snakes.`;
    errors.push({ message, cells: plan.starts.slice(LEVEL_LIMITS.starts) });
  }
  return errors;
}

/** Makes a test of whether a tunnel's mouth leads to one that leads back. */
export function tunnelTest({ portals }: LevelPlan): (mouth: FixedPortal) => boolean {
  const mouths = portals.filter(({ kind }) => kind === "tunnel");
  const links = new Map(mouths.map((mouth) => [cellKey(mouth), mouth.to]));
  return (mouth) => {
    const back = mouth.to && links.get(cellKey(mouth.to));
    return back !== undefined && sameCell(back, mouth);
  };
}
