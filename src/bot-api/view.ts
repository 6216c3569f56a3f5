/** What can be read straight off a turn, with no obstacle map. It runs inside the sandbox too. */
import { isOnBoard } from "../engine/board.ts";
import { cellToward, OFFSETS, turnLeft, turnRight } from "../engine/directions.ts";
import {
  type BoardItem,
  type Cell,
  type CellKind,
  type Direction,
  DIRECTIONS,
  type Turn,
} from "../engine/types.ts";
import { listOf } from "../util/lists.ts";

export type SeenCell = Cell & { kind: string };

/** What it takes to list the cells in a view. */
export interface ViewedTurn extends Pick<Turn, "width" | "height"> {
  you: Pick<Turn["you"], "head" | "heading">;
  view: Record<"width" | "depth", number> &
    Record<"ahead" | "left" | "right", string> & {
      cells: readonly SeenCell[];
      items?: Omit<BoardItem, "kind">[] | null;
    };
}

/** The view's cells that are on the board. The smallest view still has the head's neighbours. */
export function cellsInView(turn: ViewedTurn): SeenCell[] {
  const { view, you } = turn;
  const cells = [...view.cells];
  if (view.depth === 0) cells.push({ ...cellToward(you.head, you.heading), kind: view.ahead });
  if (view.width === 1) {
    cells.push({ ...cellToward(you.head, turnLeft(you.heading)), kind: view.left });
    cells.push({ ...cellToward(you.head, turnRight(you.heading)), kind: view.right });
  }
  return cells.filter((cell) => isOnBoard(turn, cell));
}

/** The cells with food: all of them, or those in your view where the board is hidden. */
export function visibleFood(turn: Turn): Cell[] {
  return turn.board?.food.map(({ x, y }) => ({ x, y })) ?? foodInView(turn);
}

export function foodInView(turn: ViewedTurn): Cell[] {
  const food = cellsInView(turn).filter(({ kind }) => kind === "food");
  return food.map(({ x, y }) => ({ x, y }));
}

/** Larger than any mask of three bits. */
const UNKNOWN = 8;

/** 1 if a head can move onto it. A view doesn't show what a hazard, a portal or an item does. */
const OPEN_BIT: Record<CellKind, number> = {
  empty: 1,
  food: 1,
  boost: 1,
  wall: 0,
  snake: 0,
  self: 0,
  hazard: UNKNOWN,
  portal: UNKNOWN,
  item: UNKNOWN,
};

/** The safe moves, indexed by a bit each for ahead, left and right. */
function movesByMask(ahead: Direction): Direction[][] {
  const sides = [ahead, turnLeft(ahead), turnRight(ahead)];
  return listOf(UNKNOWN, (mask) =>
    DIRECTIONS.filter((move) => sides.some((side, bit) => side === move && mask & (1 << bit))),
  );
}

const SAFE_MOVES: Record<Direction, Direction[][]> = {
  up: movesByMask("up"),
  down: movesByMask("down"),
  left: movesByMask("left"),
  right: movesByMask("right"),
};

/**
 * The fast path of `safeMoves`: in most turns the three cells beside the head decide. Undefined if
 * they don't. It is only for the game's own turn, since a changed copy's view may be out of date.
 * Where a snake may turn back, it also needs `hasNeckBehind`.
 */
export function safeMovesInView({ you, view }: Turn): Direction[] | undefined {
  if (!you.alive || you.length === 1) return undefined;
  const mask = OPEN_BIT[view.ahead] + 2 * OPEN_BIT[view.left] + 4 * OPEN_BIT[view.right];
  return SAFE_MOVES[you.heading][mask]?.slice();
}

export function hasNeckBehind({
  head,
  heading,
  body,
}: Pick<Turn["you"], "head" | "heading" | "body">): boolean {
  const neck = body[1];
  const step = OFFSETS[heading];
  return neck?.x === head.x - step.x && neck.y === head.y - step.y;
}
