import { sameCell, type Turn } from "../../bot-api/index.ts";
import type { BuiltInBot } from "../bot.ts";
import { careful } from "../careful.ts";
import { type Lane, Lanes } from "./lanes.ts";
import { isSolitaire, puzzleOf } from "./puzzle.ts";
import { quickRoute } from "./search.ts";
import { sureRoute } from "./sure-route.ts";

export const solver: BuiltInBot = {
  name: "solver",
  start(random) {
    const playCarefully = careful.start(random);
    let layouts: Lanes[] | undefined;
    /** The rest of the route, last step first. */
    let ahead: Lane[] = [];
    let foodCount = 0;
    return (turn) => {
      if (!isSolitaire(turn)) return playCarefully(turn);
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
  // Timed food may land on a route, and hold up the tail that the route was counting on.
  const isForeseeable = turn.options.replenish !== "timed";
  const puzzles = layouts
    .map((lanes) => puzzleOf(turn, lanes))
    .sort((a, b) => a.trail.tangledAt - b.trail.tangledAt);
  const [puzzle] = puzzles;
  if (!puzzle) return [];
  return (isForeseeable && puzzle.food.length > 0 ? quickRoute(puzzle) : null) ?? sureRoute(puzzle);
}
