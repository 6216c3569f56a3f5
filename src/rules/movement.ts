import { reverseOf } from "../engine/heading.ts";
import { choice, toggle, type ValuesOf } from "../engine/option.ts";
import type { Rule } from "../engine/rule.ts";
import { collide } from "./collisions.ts";
import { passPortals } from "./portals.ts";
import { REVERSALS, steer } from "./steering.ts";

export const movementOptions = {
  reverse: choice("Turning back", REVERSALS, "What a move into one's own neck does."),
  tailIsSolid: toggle("Solid tail", "The cell that a tail is leaving still kills."),
};

/** Every snake with a target goes there. One that is marked for death dies where it is. */
export const advanceSnakes: Rule = (state) => {
  for (const snake of state.snakes) {
    if (snake.survives) {
      if (snake.moves) state.advance(snake);
    } else if (snake.alive) {
      const neck = state.board.neighbour(snake.head, reverseOf(snake.heading));
      state.kill(snake, snake.moves ? snake.target : neck);
    }
  }
};

/** The move that most modes share: steer, pass any portal, then die or advance. */
export function moveOrCrash(options: ValuesOf<typeof movementOptions>): Rule[] {
  return [steer(options.reverse), passPortals, collide(options.tailIsSolid), advanceSnakes];
}
