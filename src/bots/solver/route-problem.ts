import type { Cell, Turn } from "../../bot-api/index.ts";
import type { Lanes, Square } from "./lanes.ts";
import { Trail } from "./trail.ts";

/** The way to the next meal, as a problem on the lanes. */
export interface RouteProblem {
  readonly lanes: Lanes;
  /** The body as it lies. */
  readonly trail: Trail;
  readonly food: readonly Square[];
  /** Segments, with any that are still stacked on the tail. */
  readonly length: number;
  /** The fewest steps after which the head may be on the same square again. */
  readonly revisitSteps: number;
}

/** Turning back is no way to follow a tail, however short the snake. */
const MIN_REVISIT_STEPS = 3;

/** Whether a lone snake has an empty board to itself, and all the time that it wants. */
export function isAloneOnEmptyBoard({ board, you, twists }: Turn): boolean {
  // A twist may move the snake or the food, and a route counts on neither happening.
  if (twists?.length) return false;
  if (board?.level !== null || board.snakes.length > 1 || you.health !== null) return false;
  return board.walls.length + board.hazards.length + board.portals.length === 0;
}

export function routeProblemOf({ you, board, options }: Turn, lanes: Lanes): RouteProblem {
  const squaresAt = (cells: readonly Cell[]): Square[] =>
    cells.map((cell) => lanes.at(cell)).filter((square) => square !== undefined);
  const [tail, ...rest] = new Set(squaresAt(you.body).reverse());
  if (!tail) throw new RangeError("The snake is not on the board.");
  return {
    lanes,
    trail: Trail.of(lanes, [tail, ...rest]),
    food: squaresAt(board?.food ?? []),
    length: you.length,
    revisitSteps: Math.max(MIN_REVISIT_STEPS, you.length + (options.tailIsSolid === false ? 0 : 1)),
  };
}
