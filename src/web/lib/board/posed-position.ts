/** Positions that are set by hand for a picture, and belong to no game. */
import type { Cell, Direction, Position, Snake } from "../../../engine/types.ts";

export function posedSnake(body: Cell[], heading: Direction): Snake {
  return {
    role: "player",
    alive: true,
    body,
    heading,
    score: 0,
    health: null,
    ghostTurns: 0,
    confused: false,
    boosted: false,
    shining: false,
    death: null,
  };
}

export function posedPosition(
  given: Pick<Position, "width" | "height"> & Partial<Position>,
): Position {
  return {
    turn: 0,
    tickMs: 1,
    elapsedMs: 0,
    over: false,
    winners: [],
    snakes: [],
    food: [],
    boosts: [],
    items: [],
    walls: [],
    hazards: [],
    portals: [],
    level: null,
    ...given,
  };
}
