import { type Cell, type Direction, DIRECTIONS, distance, type TwistGame } from "snakeyard/twist";

export const name = "Arrows";
export const summary = "An arrow turns you the way it points, so ride it or steer round it.";
export const items = {
  "up arrow": { shape: "arrow-up", color: "#1f9ad6" },
  "down arrow": { shape: "arrow-down", color: "#1f9ad6" },
  "left arrow": { shape: "arrow-left", color: "#1f9ad6" },
  "right arrow": { shape: "arrow-right", color: "#1f9ad6" },
};

/** A new arrow is at least so many steps from every head. */
const WARNING = 5;
const CELLS_PER_ARROW = 25;
const MOST_ARROWS = 40;

export function start(game: TwistGame): void {
  for (let count = 0; count < MOST_ARROWS; count++) layArrow(game);
}

export function afterStep(game: TwistGame): void {
  for (const { kind, snake, at } of game.events) {
    const direction = DIRECTIONS.find((one) => kind === `${one} arrow`);
    if (!direction) continue;
    // An arrow that would crash the snake, or turn it into its own neck, does nothing.
    if (game.waysOut(snake, at).includes(direction)) game.steer(snake, direction);
    // A used arrow goes elsewhere, so nobody is sent round in circles.
    if (game.kindAt(at) === kind) game.remove(at);
    layArrow(game);
    layArrow(game);
  }
}

function layArrow(game: TwistGame): void {
  const { width, height, items: lying } = game.position;
  const others = lying.filter(({ kind }) => kind in items);
  if (others.length >= Math.min(MOST_ARROWS, (width * height) / CELLS_PER_ARROW)) return;
  for (let tries = 0; tries < 12; tries++) {
    const cell = game.freeCell();
    const direction = DIRECTIONS[game.random(DIRECTIONS.length)];
    if (!cell || !direction || others.some((other) => distance(other, cell) < 3)) continue;
    if (game.headDistance(cell) < WARNING || !game.canBlock(cell)) continue;
    if (!isClearAhead(game, cell, direction)) continue;
    game.place(`${direction} arrow`, cell);
    return;
  }
}

/** There must be time to turn again before a wall. */
function isClearAhead(game: TwistGame, from: Cell, direction: Direction): boolean {
  let cell = from;
  for (let steps = 0; steps < 3; steps++) {
    cell = game.nextCell(cell, direction);
    if (!game.isFloor(cell)) return false;
  }
  return true;
}
