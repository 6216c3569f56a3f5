import type { Evaluator } from "./evaluator.ts";
import { firstOf, lineAfter, MoveOrder, NO_MOVES, restOf } from "./move-order.ts";
import { isThreat, likelyMove } from "./rival-moves.ts";
import { MAX_STEPS, type SearchState, US } from "./search-state.ts";
import type { WorkBudget } from "./work-budget.ts";

/** Less the steps that it takes, so that a quick win and a slow loss are preferred. */
const WIN = 100_000_000;
const DECIDED = WIN - 2 * MAX_STEPS;
/** Dying together with the last rival. Only a position that is all but lost is worse. */
const DRAW = -25_000;
const UNBOUNDED = 2 * WIN;
/** The work of one step, for each snake. */
const STEP_WORK = 8;

/** One of our moves, and the most that it is known to be worth. */
export interface RankedMove {
  readonly move: number;
  value: number;
}

export function isLost({ value }: RankedMove): boolean {
  return value < -DECIDED;
}

/**
 * Alpha-beta over simultaneous moves. It is paranoid: the rivals choose after us, knowing our move,
 * and all want the worst for us. So it never gambles on where another head will go.
 */
export class AlphaBetaSearch {
  private readonly state: SearchState;
  private readonly evaluator: Evaluator;
  private readonly budget: WorkBudget;
  private readonly order: MoveOrder;
  private readonly hasRivals: boolean;
  /** The first step is always searched in full, however small the budget. */
  private mayStop = false;

  constructor(state: SearchState, evaluator: Evaluator, budget: WorkBudget) {
    this.state = state;
    this.evaluator = evaluator;
    this.budget = budget;
    this.order = new MoveOrder(state, budget.isTimed ? 1 << 19 : 1 << 13);
    this.hasRivals = state.living !== 1 << US;
  }

  /** Iterative deepening, while the budget lasts. The best of the moves comes first. */
  rank(moves: readonly number[], maxDepth: number): RankedMove[] {
    const candidates = moves.map((move) => ({ move, value: 0 }));
    for (let depth = 1; depth <= maxDepth && !this.isStopped(); depth++) {
      this.searchToDepth(candidates, depth);
      this.mayStop = true;
      const open = candidates.filter((candidate) => !isLost(candidate));
      if (open.length === 0 || open.some(({ value }) => value > DECIDED)) break;
    }
    return candidates;
  }

  /** If it is stopped part of the way through, what it has learnt so far still counts. */
  private searchToDepth(candidates: RankedMove[], depth: number): void {
    let best = -UNBOUNDED;
    for (const candidate of [...candidates]) {
      this.state.aim(US, candidate.move);
      const value = this.theirs(US + 1, depth, best, UNBOUNDED, lineAfter(0, candidate.move));
      if (this.isStopped()) break;
      candidate.value = value;
      if (value <= best) continue;
      best = value;
      candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
    }
    candidates.sort((a, b) => Number(isLost(a)) - Number(isLost(b)));
  }

  private ours(depth: number, alpha: number, beta: number, line: number): number {
    const { state, order } = this;
    if (!state.isAlive(US)) return this.hasRivals && state.living === 0 ? DRAW : state.now - WIN;
    if (this.hasRivals && state.living === 1 << US) return WIN - state.now;
    if (depth === 0) {
      const value = this.evaluator.value();
      this.budget.spend(this.evaluator.work);
      return value;
    }
    let best = -UNBOUNDED;
    let bestMove = 0;
    for (let moves = order.movesOf(US, line); moves !== NO_MOVES; moves = restOf(moves)) {
      const move = firstOf(moves);
      state.aim(US, move);
      const value = this.theirs(US + 1, depth, Math.max(alpha, best), beta, lineAfter(line, move));
      if (value > best) {
        best = value;
        bestMove = move;
      }
      if (best >= beta || this.isStopped()) break;
    }
    if (best > alpha) order.noteBest(US, line, bestMove, depth);
    return best;
  }

  /** Chooses for each rival from this one on, and then makes the step. */
  private theirs(rival: number, depth: number, alpha: number, beta: number, line: number): number {
    const { state, order } = this;
    if (rival === state.count) {
      state.step();
      this.budget.spend(STEP_WORK * state.count);
      const value = this.ours(depth - 1, alpha, beta, line);
      state.undo();
      return value;
    }
    if (!state.isAlive(rival)) return this.theirs(rival + 1, depth, alpha, beta, line);
    if (!isThreat(state, rival, depth)) {
      state.aim(rival, likelyMove(state, rival));
      return this.theirs(rival + 1, depth, alpha, beta, line);
    }
    let worst = UNBOUNDED;
    let worstMove = 0;
    for (let moves = order.movesOf(rival, line); moves !== NO_MOVES; moves = restOf(moves)) {
      const move = firstOf(moves);
      state.aim(rival, move);
      const next = lineAfter(line, move);
      const value = this.theirs(rival + 1, depth, alpha, Math.min(beta, worst), next);
      if (value < worst) {
        worst = value;
        worstMove = move;
      }
      if (worst <= alpha || this.isStopped()) break;
    }
    if (worst < beta) order.noteBest(rival, line, worstMove, depth);
    return worst;
  }

  private isStopped(): boolean {
    return this.mayStop && this.budget.isSpent;
  }
}
