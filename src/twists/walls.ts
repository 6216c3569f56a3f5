import { type Cell, DIRECTIONS, turnLeft, type TwistGame } from "snakeyard/twist";

export const name = "Walls";
export const summary = "Every second meal leaves a wall somewhere, so plan your way round them.";

/** A new wall is at least so many steps from every head. */
const WARNING = 5;
/** With more walls than this allows, the oldest one falls. */
const CELLS_PER_WALL = 12;
const MOST_WALLS = 100;

type Game = TwistGame<{ meals?: number; walls?: Cell[] }>;

export function start(game: Game): void {
  game.supplyFood();
}

export function afterStep(game: Game): void {
  for (const event of game.events) {
    if (event.type !== "ate") continue;
    game.memory.meals = (game.memory.meals ?? 0) + 1;
    if (game.memory.meals % 2 === 0) buildWall(game);
  }
}

function buildWall(game: Game): void {
  const { width, height } = game.position;
  const walls = (game.memory.walls ??= []);
  if (walls.length >= Math.min(MOST_WALLS, (width * height) / CELLS_PER_WALL)) {
    game.remove(walls.shift() ?? null);
  }
  for (let tries = 0; tries < 30; tries++) {
    const cell = game.freeCell();
    if (!cell) return;
    if (game.headDistance(cell) < WARNING || !game.canBlock(cell)) continue;
    if (!standsAlone(game, cell, width, height)) continue;
    game.place("wall", cell);
    walls.push(cell);
    return;
  }
}

/** A wall that touches nothing solid leaves no dead end behind when it, or its neighbour, goes. */
function standsAlone(game: Game, cell: Cell, width: number, height: number): boolean {
  const isClear = (near: Cell): boolean =>
    near.x < 0 || near.y < 0 || near.x >= width || near.y >= height || game.isFloor(near);
  return DIRECTIONS.every((direction) => {
    const side = game.nextCell(cell, direction);
    return isClear(side) && isClear(game.nextCell(side, turnLeft(direction)));
  });
}
