import { type Cell, DIRECTIONS, type TwistGame } from "snakeyard/twist";

export const name = "Statues";
export const summary = "Each meal leaves your shape in stone, so keep clear until it crumbles.";
export const items = { statue: { shape: "stone", color: "#8d939c", solid: true } };

/** A new stone is at least so many steps from every head. */
const WARNING = 5;
/** A statue starts to crumble so many steps after the meal, tail first, at a stone a step. */
const LIFETIME = 50;
/** Of a longer snake, only the front turns to stone. */
const LONGEST_STATUE = 30;
const MOST_STONES = 120;

/** A cell of a statue. It turns to stone once the snake has left it. */
interface Stone extends Cell {
  stepsLeft: number;
  isSet: boolean;
}

type Game = TwistGame<{ stones?: Stone[] }>;

export function start(game: Game): void {
  // A game that starts from a given position may have stones already.
  game.memory.stones = game.position.items
    .filter(({ kind }) => kind === "statue")
    .slice(0, MOST_STONES)
    .map(({ x, y }) => ({ x, y, stepsLeft: LIFETIME, isSet: true }));
}

export function afterStep(game: Game): void {
  const stones = (game.memory.stones ?? []).slice(0, MOST_STONES);
  for (const { type, snake } of game.events) {
    if (type !== "ate") continue;
    const body = game.position.snakes[snake]?.body.slice(0, LONGEST_STATUE) ?? [];
    for (const [index, { x, y }] of body.reverse().entries()) {
      if (stones.length < MOST_STONES) {
        stones.push({ x, y, stepsLeft: LIFETIME + index, isSet: false });
      }
    }
  }
  game.memory.stones = stones.filter((stone) => {
    stone.stepsLeft--;
    return stone.isSet ? stands(game, stone) : sets(game, stone);
  });
}

/** Says whether the stone is still wanted. One that would close a way is left out. */
function sets(game: Game, stone: Stone): boolean {
  if (stone.stepsLeft <= 0) return false;
  if (game.kindAt(stone) === "snake" || game.headDistance(stone) < WARNING) return true;
  const mayTouch = (side: Cell): boolean =>
    game.isFloor(side) || ["statue", "wall"].includes(game.kindAt(side));
  stone.isSet = game.canBlock(stone) && sidesOf(game, stone).every(mayTouch);
  return stone.isSet && game.place("statue", stone);
}

/** A stone waits a while for its neighbours, rather than leave a hole that food could fall into. */
function stands(game: Game, stone: Stone): boolean {
  if (stone.stepsLeft > 0) return true;
  const openSides = sidesOf(game, stone).filter((side) => game.isFloor(side));
  if (openSides.length < 2 && stone.stepsLeft > -2 * LIFETIME) return true;
  game.remove(stone);
  return false;
}

function sidesOf(game: Game, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => game.nextCell(cell, direction));
}
