/**
 * Packs a turn into whole numbers, for `guest/turn-reader.ts` to unpack only as far as the bot
 * looks. The two files list the fields in the same order.
 */
import {
  type Cell,
  DEATH_CAUSES,
  DIRECTIONS,
  EDGES,
  FOOD_KINDS,
  PORTAL_KINDS,
  type Position,
  ROLES,
  type Snake,
  type Turn,
} from "../engine/types.ts";
import { CELL_KINDS, NONE, WIDE } from "./turn-format.ts";

let words = new Int32Array(1024);
let length = 0;

/** All but the mode and options, which stay the same. The result is good until the next call. */
export function writeTurn(turn: Turn): Int32Array {
  const { you, view, board } = turn;
  length = 0;
  put(turn.turn);
  put(turn.turnsLeft ?? NONE);
  put(turn.width);
  put(turn.height);
  put(EDGES.indexOf(turn.edges));
  put(you.seat);
  put(Number(you.hitWall));
  put(Number(you.bitten));
  put(view.width);
  put(view.depth);
  put(CELL_KINDS.indexOf(view.ahead));
  put(CELL_KINDS.indexOf(view.left));
  put(CELL_KINDS.indexOf(view.right));
  putList(view.cells, (cell) => {
    putCell(cell);
    put(CELL_KINDS.indexOf(cell.kind));
  });
  putSnake(you);
  put(Number(board !== null));
  if (board) putBoard(board);
  return words.subarray(0, length);
}

function putBoard(board: Position): void {
  put(board.tickMs);
  putWide(board.elapsedMs);
  put(Number(board.over));
  putList(board.winners, put);
  putList(board.snakes, putSnake);
  putList(board.food, (food) => {
    putCell(food);
    put(FOOD_KINDS.indexOf(food.kind));
    put(food.points);
  });
  putList(board.boosts, putCell);
  putList(board.walls, putCell);
  putList(board.hazards, putCell);
  putList(board.portals, (portal) => {
    putCell(portal);
    put(PORTAL_KINDS.indexOf(portal.kind));
    put(Number(portal.to !== undefined));
    if (portal.to) putCell(portal.to);
  });
  put(Number(board.level !== null));
  if (!board.level) return;
  put(board.level.index);
  put(board.level.eaten);
  put(board.level.goal);
}

function putSnake(snake: Snake): void {
  put(ROLES.indexOf(snake.role));
  put(Number(snake.alive));
  put(DIRECTIONS.indexOf(snake.heading));
  putWide(snake.score);
  put(snake.health ?? NONE);
  put(snake.ghostTurns);
  put(Number(snake.confused));
  put(Number(snake.boosted));
  put(Number(snake.shining));
  put(snake.death ? DEATH_CAUSES.indexOf(snake.death.cause) : NONE);
  put(snake.death?.by ?? NONE);
  putList(snake.body, putCell);
}

function putList<Item>(items: readonly Item[], putItem: (item: Item) => void): void {
  put(items.length);
  for (const item of items) putItem(item);
}

function putCell({ x, y }: Cell): void {
  put(x);
  put(y);
}

function putWide(value: number): void {
  put(Math.trunc(value / WIDE));
  put(value % WIDE);
}

function put(value: number): void {
  if (length === words.length) {
    const longer = new Int32Array(2 * length);
    longer.set(words);
    words = longer;
  }
  words[length++] = value;
}
