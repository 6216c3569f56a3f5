import { type Cell, distance, type TwistGame } from "snakeyard/twist";

export const name = "Warp";
export const summary = "Fruit comes in pairs: eat one, and you come out at the nearest other one.";

/** The time to find one's head again. It is shared out, so that a crowded game does not stutter. */
const PAUSE_MS = 400;
/** A head comes out at least so many steps from every other. */
const WARNING = 4;
/** A fruit's twin is put at least so many steps away, if there is room. */
const APART = 6;

type Game = TwistGame<{ oldFood?: number }>;

export function start(game: Game): void {
  game.supplyFood();
  makePair(game);
}

export function beforeStep(game: Game): void {
  game.memory.oldFood = game.position.food.length;
}

export function afterStep(game: Game): void {
  const meals = game.events.filter(({ type }) => type === "ate");
  // The mode has put out new food by now, last in the list. Nobody has seen it, so it is no way out.
  let exits = Math.max(0, (game.memory.oldFood ?? 0) - meals.length);
  for (const { snake, at } of meals) {
    const [exit] = game.position.food
      .slice(0, exits)
      .sort((a, b) => distance(a, at) - distance(b, at));
    if (exit && warp(game, snake, exit)) exits--;
  }
  makePair(game);
}

/** A snake that would come out in a trap, or in front of another, stays where it is. */
function warp(game: Game, snake: number, exit: Cell): boolean {
  const [way] = game.waysOut(snake, exit);
  if (!way || isNearRival(game, snake, exit) || !game.teleport(snake, exit)) return false;
  game.remove(exit);
  game.steer(snake, way);
  game.pause(PAUSE_MS / game.moves.length);
  return true;
}

function isNearRival(game: Game, snake: number, cell: Cell): boolean {
  return game.position.snakes.some(
    ({ alive, body: [head] }, other) =>
      alive && other !== snake && head && distance(head, cell) < WARNING,
  );
}

function makePair(game: Game): void {
  const { food } = game.position;
  const single = food.at(-1);
  if (!single || food.length % 2 === 0) return;
  let cell = game.freeCell();
  for (let tries = 0; tries < 10 && cell && distance(cell, single) < APART; tries++) {
    cell = game.freeCell();
  }
  game.place(single.kind, cell);
}
