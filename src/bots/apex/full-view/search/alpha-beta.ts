import type { Evaluator } from "../evaluation/evaluator.ts";
import { MAX_STEPS, type SearchState, type Stepper, US } from "../state/search-state.ts";
import { MoveOrder } from "./move-order.ts";
import { countOf, moveAt } from "./packed-moves.ts";
import { Replies } from "./replies.ts";
import { keyAfter, keyOf, type TranspositionTable } from "./transposition-table.ts";
import type { WorkBudget } from "../work-budget.ts";

/** Less the steps that it takes, so that a quick win and a slow loss are preferred. */
const WIN = 1_000_000_000;
const DECIDED = WIN - 2 * MAX_STEPS;
/** Dying together with the last rival. Only a position that is all but lost is worse. */
const DRAW = -15_000;
const UNBOUNDED = WIN + 1;

/** Depth is counted in parts of a step. */
const STEP = 2;
/** A side that has only one move gives back so much of the step. */
const FORCED_EXTENSION = 1;
/**
 * From this depth up, any move but the likeliest is first tried a step less deep. Among several
 * rivals the search is shallow, and would then miss too many traps.
 */
const MIN_REDUCED_DEPTH = { duel: 2 * STEP, crowd: 3 * STEP };

/** What is searched, and with what. */
export interface SearchProblem {
  readonly root: SearchState;
  readonly turn: number;
  /** Whether to outlive the rivals that are searched is to win the game. */
  readonly isWonByOutliving: boolean;
  readonly stepper: Stepper;
  readonly evaluator: Evaluator;
  readonly table: TranspositionTable;
  readonly budget: WorkBudget;
}

/** One of our moves, and the most that it is known to be worth. */
export interface RankedMove {
  readonly move: number;
  value: number;
}

export function isLost({ value }: RankedMove): boolean {
  return value < -DECIDED;
}

/**
 * Alpha-beta over simultaneous moves, with late move reductions for both sides. It is paranoid: the
 * rivals choose after us, knowing our move, and all want the worst for us. So it never gambles on
 * where another head will go.
 */
export class AlphaBetaSearch {
  private readonly problem: SearchProblem;
  private readonly order: MoveOrder;
  private readonly replies: Replies;
  private readonly minReducedDepth: number;
  /** No line is extended beyond so many steps. */
  private maxSteps = 0;
  /** The first step is always searched in full, however small the budget. */
  private mayStop = false;

  constructor(problem: SearchProblem) {
    this.problem = problem;
    this.order = new MoveOrder(problem.root);
    this.replies = new Replies(problem.root, this.order);
    this.minReducedDepth = MIN_REDUCED_DEPTH[problem.root.livingRivals > 1 ? "crowd" : "duel"];
  }

  /** Iterative deepening, while the budget lasts. The best of the moves comes first. */
  rank(moves: readonly number[], maxSteps: number): RankedMove[] {
    const candidates = moves.map((move) => ({ move, value: 0 }));
    for (let steps = 1; steps <= maxSteps && !this.isStopped(); steps++) {
      this.maxSteps = Math.min(maxSteps, 3 * steps - 2);
      this.searchRoot(candidates, steps * STEP);
      this.mayStop = true;
      if (candidates.every(isLost) || candidates.some(({ value }) => value > DECIDED)) break;
    }
    return candidates;
  }

  /** If it is stopped part of the way through, what it has learnt so far still counts. */
  private searchRoot(candidates: RankedMove[], depth: number): void {
    const { root, turn } = this.problem;
    const key = keyOf(root, turn);
    let best = -UNBOUNDED;
    for (const candidate of [...candidates]) {
      const { move } = candidate;
      // A null window shows cheaply whether a later move is better, and most are not.
      const isFirst = best === -UNBOUNDED;
      const bound = this.theirs(root, key, move, depth, best, isFirst ? UNBOUNDED : best + 1);
      if (this.isStopped()) break;
      candidate.value = bound;
      if (bound <= best) continue;
      candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
      const value = isFirst ? bound : this.theirs(root, key, move, depth, best, UNBOUNDED);
      // Until then its value is only a lower bound, which must not count as a loss.
      candidate.value = best = this.isStopped() ? Math.max(bound, -DECIDED) : value;
    }
    candidates.sort((a, b) => Number(isLost(a)) - Number(isLost(b)));
  }

  private ours(state: SearchState, given: number, alpha: number, beta: number): number {
    const { evaluator, table, turn, isWonByOutliving } = this.problem;
    const hasOutlived = isWonByOutliving && state.livingRivals === 0;
    if (!state.us.isAlive) return hasOutlived ? DRAW : state.steps - WIN;
    if (hasOutlived) return WIN - state.steps;
    if (given <= 0 || state.steps >= this.maxSteps) return evaluator.valueOf(state);

    const key = keyOf(state, turn);
    const moves = this.order.movesOf(state, US, table.get(key));
    const count = countOf(moves);
    const depth = count === 1 ? given + FORCED_EXTENSION : given;
    let best = -UNBOUNDED;
    let bestMove = 0;
    for (let index = 0; index < count && best < beta; index++) {
      const move = moveAt(moves, index);
      const floor = Math.max(alpha, best);
      let value = UNBOUNDED;
      if (depth >= this.minReducedDepth && best > -DECIDED) {
        value = this.theirs(state, key, move, depth - STEP, floor, floor + 1);
      }
      if (value > floor) value = this.theirs(state, key, move, depth, floor, beta);
      if (this.isStopped()) return 0;
      if (value <= best) continue;
      best = value;
      bestMove = move;
    }
    if (best > alpha) {
      table.set(key, bestMove);
      this.order.noteBest(state, US, bestMove, depth);
    }
    return best;
  }

  private theirs(
    state: SearchState,
    stateKey: number,
    ourMove: number,
    given: number,
    alpha: number,
    beta: number,
  ): number {
    const { stepper, table } = this.problem;
    const key = keyAfter(stateKey, ourMove);
    const count = this.replies.list(state, table.get(key));
    const depth = count === 1 && state.livingRivals > 0 ? given + FORCED_EXTENSION : given;
    let worst = UNBOUNDED;
    let worstReply = 0;
    for (let index = 0; index < count && worst > alpha; index++) {
      const reply = this.replies.at(state, index, ourMove);
      const next = stepper.step(state, reply);
      const ceiling = Math.min(beta, worst);
      let value = -UNBOUNDED;
      if (depth >= this.minReducedDepth && worst < DECIDED) {
        value = this.ours(next, depth - 2 * STEP, ceiling - 1, ceiling);
      }
      if (value < ceiling) value = this.ours(next, depth - STEP, alpha, ceiling);
      if (this.isStopped()) return 0;
      if (value >= worst) continue;
      worst = value;
      worstReply = reply;
    }
    if (worst < beta) {
      table.set(key, worstReply);
      this.replies.noteBest(state, worstReply, depth);
    }
    return worst;
  }

  private isStopped(): boolean {
    return this.mayStop && this.problem.budget.isSpent;
  }
}
