import { type Cell, DIRECTIONS, distance, type TwistGame } from "snakeyard/twist";

export const name = "Poison";
export const summary =
  "Steer round the toadstools: each costs a quarter of your points and length.";
export const items = { toadstool: { shape: "mushroom", color: "#9b4fd1" } };

/** A new toadstool is at least so many steps from every head. */
const WARNING = 5;
const CELLS_PER_TOADSTOOL = 40;
const MOST_TOADSTOOLS = 24;

export function start(game: TwistGame): void {
  for (let count = 0; count < MOST_TOADSTOOLS; count++) sprout(game);
}

export function afterStep(game: TwistGame): void {
  for (const { type, snake, at } of game.events) {
    if (type === "touched") {
      sicken(game, snake);
      if (game.kindAt(at) === "toadstool") game.remove(at);
      sprout(game);
    } else if (type === "ate") {
      // The oldest moves to guard the newest fruit.
      game.remove(toadstools(game)[0] ?? null);
      sprout(game, game.position.food.at(-1));
      sprout(game);
    }
  }
}

function sicken(game: TwistGame, snake: number): void {
  const { score = 0, body = [] } = game.position.snakes[snake] ?? {};
  // In Brainy a lone head is worn out, and poison is not meant to kill.
  game.grow(snake, -Math.min(Math.ceil(body.length / 4), Math.max(0, body.length - 2)));
  // Where the score is the length, that has cost the points already.
  if (score > 0 && game.position.snakes[snake]?.score === score) {
    game.score(snake, -Math.ceil(score / 4));
  }
}

/** Toadstools stand apart and in the open, so there is always a way round. */
function sprout(game: TwistGame, near?: Cell): void {
  const { width, height } = game.position;
  const others = toadstools(game);
  if (others.length >= Math.min(MOST_TOADSTOOLS, (width * height) / CELLS_PER_TOADSTOOL)) return;
  for (let tries = 0; tries < 12; tries++) {
    const cell = near
      ? { x: near.x + game.random(5) - 2, y: near.y + game.random(5) - 2 }
      : game.freeCell();
    if (!cell || !game.canBlock(cell) || game.headDistance(cell) < WARNING) continue;
    if (!DIRECTIONS.every((side) => game.isFloor(game.nextCell(cell, side)))) continue;
    if (others.some((other) => distance(other, cell) < 3)) continue;
    game.place("toadstool", cell);
    return;
  }
}

function toadstools(game: TwistGame): Cell[] {
  return game.position.items.filter(({ kind }) => kind === "toadstool");
}
