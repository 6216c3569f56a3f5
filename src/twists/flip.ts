import { type Cell, distance, type TwistGame } from "snakeyard/twist";

export const name = "Flip";
export const summary = "Each meal makes your tail your head, if it has room, so watch both ends.";

/** The time to find one's head again. It is shared out, so that a crowded game does not stutter. */
const PAUSE_MS = 400;
/** A head comes out at least so many steps from every other. */
const WARNING = 4;

export function start(game: TwistGame): void {
  game.supplyFood();
}

export function afterStep(game: TwistGame): void {
  for (const { type, snake } of game.events) {
    if (type !== "ate") continue;
    const tail = game.position.snakes[snake]?.body.at(-1);
    // A snake whose tail is shut in, or hunted, stays as it is.
    if (!tail || isNearRival(game, snake, tail) || game.waysOut(snake, tail).length === 0) continue;
    game.reverse(snake);
    // A key that was pressed for the old head must not crash the new one.
    const [way] = game.waysOut(snake, tail);
    if (way) game.steer(snake, way);
    game.pause(PAUSE_MS / game.moves.length);
  }
}

function isNearRival(game: TwistGame, snake: number, cell: Cell): boolean {
  return game.position.snakes.some(
    ({ alive, body: [head] }, other) =>
      alive && other !== snake && head && distance(head, cell) < WARNING,
  );
}
