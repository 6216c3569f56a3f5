import type { Rule } from "../engine/rule.ts";
import { keepTail } from "./eating.ts";

/** The tail never moves, and each step survived is a point. */
export const leaveTrails: Rule = (state) => {
  for (const player of state.players) {
    if (player.arrived) keepTail(state, player);
    if (player.alive) player.score++;
  }
};
