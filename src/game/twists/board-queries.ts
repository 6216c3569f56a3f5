/** What a twist can ask of a cell that is on the board. */
import { type CellIndex, Terrain } from "../../engine/board.ts";
import { DOWN, type Heading, HEADINGS, LEFT, RIGHT, UP } from "../../engine/heading.ts";
import type { GameState } from "../../engine/state.ts";
import { countWork } from "../../engine/work.ts";

/** The steps that lead once round a cell, from the one above it. */
const ROUND: readonly Heading[] = [RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP, RIGHT];

export function isFloor({ board, grid }: GameState, at: CellIndex): boolean {
  return board.isFloor(at) && !grid.hasSolidItem(at);
}

/** Only the cells round it are looked at, so it errs on the side of no. */
export function canBlock(state: GameState, at: CellIndex): boolean {
  const { board } = state;
  countWork(4 * ROUND.length);
  if (!state.isFree(at)) return false;
  const around = cellsAround(state, at);
  if (around.some((cell) => board.terrainAt(cell) >= Terrain.static)) return false;

  // Two separate runs of obstacles would be joined, which might close a way.
  const open = around.map((cell) => isFloor(state, cell));
  const runs = open.filter((isOpen, index) => !isOpen && open.at(index - 1)).length;
  const waysOut = (cell: CellIndex): number =>
    HEADINGS.filter((heading) => isFloor(state, board.neighbour(cell, heading))).length;
  const sides = HEADINGS.map((heading) => board.neighbour(at, heading));
  return runs <= 1 && sides.every((side) => !isFloor(state, side) || waysOut(side) > 2);
}

function cellsAround({ board }: GameState, centre: CellIndex): CellIndex[] {
  const next = (at: CellIndex, heading: Heading): CellIndex =>
    board.edges === "wrap" ? board.neighbour(at, heading) : board.adjacent(at, heading);
  let at = next(centre, UP);
  return ROUND.map((heading) => (at = next(at, heading)));
}

/** An item has the kind that it has in a position. */
export function kindAt({ board, grid }: GameState, at: CellIndex): string {
  const [item] = grid.hasItems(at) ? grid.kindsAt(at) : [];
  if (item?.shownAs === "item") return item.name;
  if (grid.hasFood(at)) {
    countWork(grid.food.length);
    for (const food of grid.food) if (food.at === at) return food.kind;
  }
  if (item) return item.shownAs;
  if (grid.segmentsAt(at) > 0) return "snake";
  if (board.terrainAt(at) >= Terrain.static) return "portal";
  if (board.isWall(at)) return "wall";
  return board.hazardDepthAt(at) > 0 ? "hazard" : "empty";
}
