import { type Direction, DIRECTIONS, opposite, type Turn } from "../../../bot-api/index.ts";
import type { RandomSource } from "../../bot.ts";
import { carefulMoves } from "../../careful.ts";
import { leastBadMove, pick } from "../../choose-move.ts";
import { ItemSense } from "../../item-sense.ts";
import { LongPlanWatch } from "./long-plan.ts";
import { SearchPlanner } from "./search-planner.ts";
import { AlphaBetaSearch, isLost, type SearchProblem } from "./search/alpha-beta.ts";
import { bestChanceMove } from "./search/best-chance-move.ts";
import type { FullViewSkill } from "./skills.ts";
import { searchRulesOf, type SearchRules } from "./state/search-rules.ts";

/** How far it must see no death ahead, and how much health it must have, to just go straight on. */
const STRAIGHT_ON_DEPTH = 2;
const STRAIGHT_ON_HEALTH = 30;
/** How far the search looks for a death behind a move that `careful` has chosen. */
const ADVICE_DEPTH = 8;

/** Starts the bot for one game in which the whole board can be seen. */
export function startFullView(
  random: RandomSource,
  skill: FullViewSkill,
): (turn: Turn) => Direction {
  const playForPoints = skill.forPoints?.start(random);
  const planner = new SearchPlanner(skill);
  const items = new ItemSense();
  const longPlan = new LongPlanWatch();
  return (turn) => {
    const rules = searchRulesOf(turn);
    if (rules.goal === "points" && playForPoints) return playForPoints(turn);
    if (!turn.board || !turn.you.alive) return leastBadMove(turn);
    const plan = items.plan(turn);
    const takesAdvice = rules.goal === "points" && longPlan.isNeeded(turn, plan);
    const advice = (): Direction => pick(carefulMoves(plan, random), random) ?? leastBadMove(turn);
    // The search has nothing to say of what lies behind such a portal.
    if (turn.board.portals.some(({ kind }) => kind === "next-level")) return advice();
    const problem = planner.problemOf(turn, turn.board, rules, plan);
    const moves = items.mines.dodging(turn, shuffled(openMoves(problem, turn, rules), random));
    if (moves.length < 2) return moves[0] ?? advice();

    const { heading, health } = turn.you;
    if (random() < skill.straightOnChance && (health ?? Infinity) >= STRAIGHT_ON_HEALTH) {
      if (moves.includes(heading) && survives(problem, heading, STRAIGHT_ON_DEPTH)) return heading;
    }
    if (takesAdvice) {
      const advised = advice();
      if (moves.includes(advised) && survives(problem, advised, ADVICE_DEPTH)) return advised;
    }
    return bestOf(problem, moves, skill.depth);
  };
}

function openMoves({ root }: SearchProblem, { you }: Turn, rules: SearchRules): Direction[] {
  const exits = root.exitsOf(root.us.head);
  const barred = rules.mayReverse || you.length === 1 ? null : opposite(you.heading);
  return DIRECTIONS.filter((direction, move) => (exits >> move) & 1 && direction !== barred);
}

function shuffled(moves: readonly Direction[], random: RandomSource): Direction[] {
  return moves
    .map((move) => ({ move, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ move }) => move);
}

function survives(problem: SearchProblem, move: Direction, steps: number): boolean {
  return !new AlphaBetaSearch(problem).rank([DIRECTIONS.indexOf(move)], steps).some(isLost);
}

function bestOf(problem: SearchProblem, moves: readonly Direction[], steps: number): Direction {
  const numbers = moves.map((move) => DIRECTIONS.indexOf(move));
  const ranked = new AlphaBetaSearch(problem).rank(numbers, steps);
  const order = ranked.map(({ move }) => move);
  const mustGamble = ranked.every(isLost) && problem.root.livingRivals > 0;
  return DIRECTIONS[mustGamble ? bestChanceMove(problem, order) : (order[0] ?? 0)] ?? "up";
}
