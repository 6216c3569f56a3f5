import {
  type Direction,
  DIRECTIONS,
  type Game,
  simulate,
  type Turn,
} from "../../../../bot-api/index.ts";
import type { WorkBudget } from "../work-budget.ts";
import { discounted } from "./discount.ts";
import type { PositionReader } from "./position-reader.ts";
import { type JointMove, moveOf, type SearchState, type Stepper } from "./search-state.ts";

/** The work of one step by the real rules, with its positions. */
const WORK = { step: 2000, cell: 2, listed: 20 };
/** With less than this allows, not even the first step could be searched. */
const MIN_STEPS = 12;
/**
 * A point that the real rules give counts for so many that the model expects. Otherwise, where the
 * model is too hopeful, the search would for ever put a meal off until the model's steps.
 */
const CERTAINTY = 2;

interface Node {
  readonly game: Game;
  readonly score: number;
  readonly foodCount: number;
  readonly children: Map<JointMove, SearchState>;
}

/** Whether `simulate` knows what the model does not: how enemies steer, or a built-in twist. */
export function isWorthSimulating({ twists = [], board }: Turn): boolean {
  const hasEnemies = board?.snakes.some(({ role }) => role === "enemy") ?? false;
  return hasEnemies || twists.some(({ id }) => id !== null);
}

/**
 * Steps by the real rules, twists and all, and remembers each result. That costs as much as a
 * hundred steps of the model, so only the first steps that are asked for are simulated. Iterative
 * deepening makes those the ones nearest the root, and the model goes on from there.
 */
export class Simulation implements Stepper {
  private readonly nodes = new Map<SearchState, Node>();
  private readonly reader: PositionReader;
  private readonly model: Stepper;
  private readonly budget: WorkBudget;
  private readonly seat: number;
  private readonly stepWork: number;
  private stepsLeft: number;

  /** @param work The most that it may spend. */
  constructor(
    turn: Turn,
    root: SearchState,
    { reader, model, budget }: { reader: PositionReader; model: Stepper; budget: WorkBudget },
    work: number,
  ) {
    this.reader = reader;
    this.model = model;
    this.budget = budget;
    this.seat = turn.you.seat;
    this.stepWork = stepWorkOf(turn);
    this.stepsLeft = Math.floor(work / this.stepWork);
    const game = this.stepsLeft >= MIN_STEPS ? simulate(turn) : null;
    const foodCount = turn.board?.food.length ?? 0;
    if (game) this.nodes.set(root, { game, score: turn.you.score, foodCount, children: new Map() });
  }

  step(before: SearchState, moves: JointMove): SearchState {
    const node = this.nodes.get(before);
    const known = node?.children.get(moves);
    if (known) return known;
    const maySimulate = node && !node.game.over && (this.stepsLeft > 0 || before.steps === 0);
    if (!maySimulate) return this.model.step(before, moves);

    this.stepsLeft--;
    this.budget.spend(this.stepWork);
    const game = node.game.clone();
    game.step(this.movesBySeat(moves));
    const position = game.position();
    // New food is last in the list. It falls by the simulation's own luck, so must not be chased.
    const meals = game.events().filter(({ type }) => type === "ate").length;
    const food = position.food.slice(0, Math.max(0, node.foodCount - meals));
    const state = this.reader.read({ ...position, food });
    state.steps = before.steps + 1;
    state.snakes.forEach((snake, number) => (snake.points = before.snake(number).points));
    const score = position.snakes[this.seat]?.score ?? 0;
    state.us.points += discounted(
      this.reader.rules.goal,
      CERTAINTY * (score - node.score),
      state.steps,
    );
    node.children.set(moves, state);
    this.nodes.set(state, { game, score, foodCount: food.length, children: new Map() });
    return state;
  }

  /** A snake that is not searched goes straight on. */
  private movesBySeat(moves: JointMove): (Direction | null)[] {
    const { seats } = this.reader;
    return Array.from({ length: Math.max(...seats) + 1 }, (_, seat) =>
      seats.includes(seat) ? (DIRECTIONS[moveOf(moves, seats.indexOf(seat))] ?? null) : null,
    );
  }
}

function stepWorkOf({ width, height, twists = [], board }: Turn): number {
  const lists = board ? [board.food, board.walls, board.hazards, board.items] : [];
  const bodies = board?.snakes.map(({ body }) => body) ?? [];
  const listed = [...lists, ...bodies].reduce((sum, { length }) => sum + length, 0);
  return WORK.step + (1 + twists.length) * (WORK.cell * width * height + WORK.listed * listed);
}
