import { distance, type TwistGame } from "snakeyard/twist";

export const name = "Walls";
export const summary = "Every second meal leaves a wall somewhere.";

/** A new wall is at least so many steps from every head. */
const WARNING = 5;

export function afterStep(game: TwistGame<{ meals?: number }>): void {
  for (const event of game.events) {
    if (event.type !== "ate") continue;
    game.memory.meals = (game.memory.meals ?? 0) + 1;
    if (game.memory.meals % 2 === 0) buildWall(game);
  }
}

function buildWall(game: TwistGame): void {
  const heads = game.position.snakes.flatMap(({ alive, body }) => (alive ? body.slice(0, 1) : []));
  for (let tries = 0; tries < 30; tries++) {
    const cell = game.freeCell();
    if (!cell || heads.some((head) => distance(head, cell) < WARNING)) continue;
    if (game.canBlock(cell) && game.place("wall", cell)) return;
  }
}
