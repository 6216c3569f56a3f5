import { reverseOf } from "../engine/heading.ts";
import type { Rule } from "../engine/state.ts";
import { collide } from "./collisions.ts";
import { crossPortalEdges, enterRandomPortals } from "./portals.ts";
import { type Reversal, steer } from "./steering.ts";

/** Every snake with a target goes there. A doomed one dies where it is. */
export const advanceSnakes: Rule = (state) => {
  for (const snake of state.snakes) {
    if (snake.survives) {
      if (snake.moves) state.advance(snake);
    } else if (snake.alive) {
      const neck = state.board.neighbour(snake.head, reverseOf(snake.heading));
      state.bury(snake, snake.moves ? snake.target : neck);
    }
  }
};

/** The move that most modes share: steer, pass any portal, then die or advance. */
export function slither(options: { reverse: Reversal; tailIsSolid: boolean }): Rule[] {
  return [
    steer(options.reverse),
    crossPortalEdges,
    enterRandomPortals,
    collide(options.tailIsSolid),
    advanceSnakes,
  ];
}

/** The tail never moves, and each step survived is a point. */
export const leaveTrails: Rule = (state) => {
  for (const player of state.players) {
    if (player.arrived) state.lengthen(player, player.leftSpot);
    if (player.alive) player.score++;
  }
};
