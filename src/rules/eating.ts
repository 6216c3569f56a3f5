/** The one way to eat. Rules that come later in the step read each snake's `meal`. */
import type { Rule } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";

/** How a snake gains one segment. */
export type Growth = (state: GameState, snake: SnakeState) => void;

/** The tail stays where it was before the move, unless an earlier rule has built there since. */
export const keepTail: Growth = (state, snake) => {
  const { vacated } = snake;
  const isOpen = state.board.isFloor(vacated) && !state.grid.hasSolidItem(vacated);
  state.lengthen(snake, isOpen ? vacated : snake.body.tail);
};

/** The tail has moved on, and stays put in the next step instead. */
export const stackOnTail: Growth = (state, snake) => state.lengthen(snake, snake.body.tail);

/** Every player that arrived on food eats it. */
export function eat(grow: Growth): Rule {
  return (state) => {
    for (const player of state.living) {
      const mayEat = state.hasMeal || state.grid.hasFood(player.head);
      if (mayEat && player.arrived) eatAtHead(state, player, grow);
    }
  };
}

export function eatAtHead(state: GameState, player: SnakeState, grow: Growth): void {
  const meal = state.takeMeal(player);
  if (!meal) return;
  const { foodSegments, scoreIsLength } = state.traits;
  const segments = foodSegments[meal.kind];
  for (let grown = 0; grown < segments; grown++) grow(state, player);
  player.score = scoreIsLength ? player.length : player.score + meal.points;
  state.report("ate", player, meal.at, scoreIsLength ? segments : meal.points);
}
