import type { TwistGame } from "snakeyard/twist";

export const name = "Lantern";
export const summary =
  "You see only round your head and the fruit, so eat to make your lantern flare.";

/** How many cells people see: at the least, and just after a meal. */
const DIM = 4;
const BRIGHT = 8;
const STEPS_PER_CELL = 3;

type Game = TwistGame<{ oil?: number }>;

export function start(game: Game): void {
  refill(game);
}

export function afterStep(game: Game): void {
  if (game.events.some(({ type }) => type === "ate")) refill(game);
  else burn(game, (game.memory.oil ?? 0) - 1);
}

function refill(game: Game): void {
  burn(game, (BRIGHT - DIM) * STEPS_PER_CELL);
}

function burn(game: Game, oil: number): void {
  game.memory.oil = Math.max(0, oil);
  game.light(DIM + Math.ceil(game.memory.oil / STEPS_PER_CELL));
}
