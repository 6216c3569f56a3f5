import { type Direction, DIRECTIONS, type Turn } from "../../../bot-api/index.ts";
import type { RandomSource } from "../../bot.ts";
import { AlphaBetaSearch, isLost } from "./alpha-beta.ts";
import { bestChanceMove } from "./best-chance-move.ts";
import { CellGraph } from "./cell-graph.ts";
import type { Evaluator } from "./evaluator.ts";
import { FoodEvaluator } from "./food-evaluator.ts";
import { searchRulesOf } from "./search-rules.ts";
import { SearchState, US } from "./search-state.ts";
import type { FullViewSkill } from "./skills.ts";
import { TrailEvaluator } from "./trail-evaluator.ts";
import { WorkBudget } from "./work-budget.ts";

/** How far it must see no death ahead, and how much health it must have, to just go straight on. */
const STRAIGHT_ON_DEPTH = 2;
const STRAIGHT_ON_HEALTH = 30;

/** Starts the bot for one game in which the whole board can be seen. */
export function startFullView(
  random: RandomSource,
  skill: FullViewSkill,
): (turn: Turn) => Direction {
  const fallback = skill.fallback.start(random);
  let graph: CellGraph | undefined;
  return (turn) => {
    const rules = searchRulesOf(turn);
    if (!rules || !turn.board) return fallback(turn);
    if (!graph?.fits(turn)) graph = new CellGraph(turn);
    const state = new SearchState(graph, rules, turn.board, turn.you.seat);
    const budget = new WorkBudget(skill.usesTime && turn.timeoutMs !== null ? null : skill.work);
    if (random() < skill.straightOnChance && mayGoStraightOn(state, turn, budget))
      return turn.you.heading;
    const move = choose(state, budget, skill, random);
    return move === undefined ? fallback(turn) : (DIRECTIONS[move] ?? turn.you.heading);
  };
}

function mayGoStraightOn(state: SearchState, { you }: Turn, budget: WorkBudget): boolean {
  if (you.health !== null && you.health < STRAIGHT_ON_HEALTH) return false;
  const ahead = DIRECTIONS.indexOf(you.heading);
  return !new AlphaBetaSearch(state, evaluatorFor(state), budget)
    .rank([ahead], STRAIGHT_ON_DEPTH)
    .some(isLost);
}

function choose(
  state: SearchState,
  budget: WorkBudget,
  skill: FullViewSkill,
  random: RandomSource,
): number | undefined {
  const moves = DIRECTIONS.map((_, move) => ({ move, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ move }) => move)
    .filter((move) => state.isOpen(state.graph.next(state.headOf(US), move)));
  if (moves.length < 2) return moves[0];
  const ranked = new AlphaBetaSearch(state, evaluatorFor(state), budget).rank(moves, skill.depth);
  if (!ranked.every(isLost) || state.living === 1 << US) return ranked[0]?.move;
  return bestChanceMove(
    state,
    ranked.map(({ move }) => move),
    budget,
  );
}

function evaluatorFor(state: SearchState): Evaluator {
  if (!state.rules.leavesTrails) return new FoodEvaluator(state);
  const evaluator = new TrailEvaluator(state);
  evaluator.dropUnreachableRivals();
  return evaluator;
}
