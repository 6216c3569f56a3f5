import type { Heading } from "../engine/heading.ts";
import type { Rule } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";

export const REVERSALS = ["ignored", "fatal"] as const;

export type Reversal = (typeof REVERSALS)[number];

/** Each player turns as commanded, or keeps its heading, and aims at the cell ahead. */
export function steer(reverse: Reversal): Rule {
  return (state) => {
    for (const player of state.living) {
      const wanted = player.command ?? player.heading;
      if (!player.isReverse(wanted)) aim(state, player, wanted);
      else if (reverse === "ignored") aim(state, player, player.heading);
      else player.markForDeath("self", player);
    }
  };
}

/** Like `steer`, but a reverse is a move like any other. */
export const steerFreely: Rule = (state) => {
  for (const player of state.living) aim(state, player, player.command ?? player.heading);
};

/** Turns a snake, and sets its target to where that leads on the board. */
export function aim({ board }: GameState, snake: SnakeState, heading: Heading): void {
  const next = board.adjacent(snake.head, heading);
  snake.heading = heading;
  snake.target = snake.entrance = next;
  if (board.isFloor(next)) return;
  snake.entrance = board.neighbour(snake.head, heading);
  snake.target = board.landing(snake.head, heading);
}
