import type { Cell, TwistGame } from "snakeyard/twist";

export const name = "Walls";
export const summary = "Every second meal leaves a wall somewhere, so plan your way round them.";

/** A new wall is at least so many steps from every head. */
const WARNING = 5;
/** With more walls than this allows, the oldest one falls. */
const CELLS_PER_WALL = 16;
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
  for (let tries = 0; tries < 40; tries++) {
    const cell = game.freeCell();
    if (!cell) return;
    if (game.headDistance(cell) < WARNING || !game.canBlock(cell)) continue;
    if (!standsAlone(game, cell)) continue;
    game.place("wall", cell);
    walls.push(cell);
    return;
  }
}

/** With two cells between them, walls can never make a pocket that has only one way in. */
function standsAlone(game: Game, cell: Cell): boolean {
  const { width, height } = game.position;
  for (let x = cell.x - 2; x <= cell.x + 2; x++) {
    for (let y = cell.y - 2; y <= cell.y + 2; y++) {
      const isOnBoard = x >= 0 && y >= 0 && x < width && y < height;
      if (isOnBoard && !game.isFloor({ x, y })) return false;
    }
  }
  return true;
}
