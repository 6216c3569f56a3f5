/**
 * `lanes.ts` limits the snake to one-way lanes, and `trail.ts` explains why that makes it safe. For
 * each meal it runs a beam search, and has a safe route to fall back on.
 */
import { sameCell, type Turn } from "../../bot-api/index.ts";
import type { BuiltInBot } from "../bot.ts";
import { careful } from "../careful.ts";
import { beamSearchRoute } from "./beam-search.ts";
import { type Lane, Lanes } from "./lanes.ts";
import { isAloneOnEmptyBoard, routeProblemOf } from "./route-problem.ts";
import { safeRoute } from "./safe-route.ts";

export const solver: BuiltInBot = {
  name: "solver",
  start(random) {
    const playCarefully = careful.start(random);
    let layouts: Lanes[] | undefined;
    /** The rest of the route, last step first. */
    let ahead: Lane[] = [];
    let foodCount = 0;
    return (turn) => {
      if (!isAloneOnEmptyBoard(turn)) return playCarefully(turn);
      layouts ??= [false, true].map((reversed) => new Lanes(turn.width, turn.height, reversed));
      const next = ahead.at(-1);
      if (!next || !sameCell(next.from, turn.you.head) || turn.board?.food.length !== foodCount) {
        ahead = plan(turn, layouts).reverse();
        foodCount = turn.board?.food.length ?? 0;
      }
      return ahead.pop()?.direction ?? playCarefully(turn);
    };
  },
};

/** A route to the next meal. It is empty if there is no safe one. */
function plan(turn: Turn, layouts: readonly Lanes[]): Lane[] {
  // The layout that the body fits goes first, so that the other has a route to beat.
  const problems = layouts
    .map((lanes) => routeProblemOf(turn, lanes))
    .sort((a, b) => a.trail.tangledAt - b.trail.tangledAt);
  const fitting = problems.find(({ trail }) => !trail.isTangled);
  // Timed food may land on a route, and hold up the tail that the route was counting on.
  if (fitting && turn.options.replenish === "timed") return safeRoute(fitting);
  return beamSearchRoute(problems) ?? (fitting ? safeRoute(fitting) : []);
}
