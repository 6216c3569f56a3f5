import type { Position, Turn } from "../../../bot-api/index.ts";
import type { ItemPlan } from "../../item-sense.ts";
import { evaluatorFor } from "./evaluation/index.ts";
import { TrailEvaluator } from "./evaluation/trail-evaluator.ts";
import type { SearchProblem } from "./search/alpha-beta.ts";
import { TranspositionTable } from "./search/transposition-table.ts";
import type { FullViewSkill } from "./skills.ts";
import { CellGraph } from "./state/cell-graph.ts";
import { PositionReader } from "./state/position-reader.ts";
import type { SearchRules } from "./state/search-rules.ts";
import { windowOf } from "./state/search-window.ts";
import { isWorthSimulating, Simulation } from "./state/simulation.ts";
import { StepModel } from "./state/step-model.ts";
import { WorkBudget } from "./work-budget.ts";

/** A flood on bitboards needs a row and its spare cell to fit in 31 bits. Trails are flooded by cell. */
const WINDOW_SIDE = { bitboards: 30, trails: 48 };
const TABLE_SIZE = { counted: 1 << 15, timed: 1 << 19 };
/**
 * Code runs tens of times slower until it has been compiled. So a game's first search gets only so
 * much work, and each later one a fifth more than the last, until it has all.
 */
const WARM_UP = { first: 25_000, growth: 1.2 };
/** The share of the work that may go on simulating twists. */
const SIMULATED_SHARE = 0.5;

/** Sets up each turn's search for one game, and keeps what lasts from one to the next. */
export class SearchPlanner {
  private readonly skill: FullViewSkill;
  private graph: CellGraph | undefined;
  private table: TranspositionTable | undefined;
  private warmWork = WARM_UP.first;

  constructor(skill: FullViewSkill) {
    this.skill = skill;
  }

  problemOf(turn: Turn, board: Position, rules: SearchRules, plan: ItemPlan): SearchProblem {
    const { skill } = this;
    const work = Math.min(skill.work, this.warmWork);
    const budget = new WorkBudget(skill.usesTime && turn.timeoutMs !== null ? null : work);
    this.warmWork = work * WARM_UP.growth;
    this.table ??= new TranspositionTable(budget.isTimed ? TABLE_SIZE.timed : TABLE_SIZE.counted);

    const simulates = isWorthSimulating(turn);
    // The model would feed a snake on a key, and the real rules would not.
    const food = simulates ? board.food : board.food.concat(plan.treats);
    const graph = this.graphOf(turn, rules);
    const reader = new PositionReader(graph, rules, board, turn.you.seat, plan.harmful);
    const root = reader.read({ ...board, food });
    const model = new StepModel(rules, budget);
    const rivals = board.snakes.filter(({ alive }) => alive).length - 1;
    const evaluator = evaluatorFor(root, rules, budget, skill.weights, rivals === 0);
    // Under a twist, walls may fall.
    if (evaluator instanceof TrailEvaluator && !turn.twists) evaluator.dropUnreachableRivals(root);
    return {
      root,
      turn: turn.turn,
      isWonByOutliving: rules.goal === "survival" && rivals > 0 && root.livingRivals === rivals,
      stepper: simulates
        ? new Simulation(turn, root, { reader, model, budget }, SIMULATED_SHARE * work)
        : model,
      evaluator,
      table: this.table,
      budget,
    };
  }

  private graphOf(turn: Turn, { leavesTrails }: SearchRules): CellGraph {
    const window = windowOf(turn, leavesTrails ? WINDOW_SIDE.trails : WINDOW_SIDE.bitboards);
    if (!this.graph?.fits(turn, window)) this.graph = new CellGraph(turn, window);
    return this.graph;
  }
}
