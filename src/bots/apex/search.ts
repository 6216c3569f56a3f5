import type { Effort } from "./effort.ts";
import type { Judge } from "./judge.ts";
import { firstOf, lineAfter, MoveOrder, NO_WAYS, restOf } from "./move-order.ts";
import { isThreat, likelyWay } from "./rivals.ts";
import { MAX_STEPS, US, type World } from "./world.ts";

/** Less the steps that it takes, so that a quick win and a slow loss are preferred. */
const WIN = 100_000_000;
const DECIDED = WIN - 2 * MAX_STEPS;
/** Dying together with the last rival. Only a position that is all but lost is worse. */
const DRAW = -25_000;
const UNBOUNDED = 2 * WIN;
/** The work of one step, for each snake. */
const STEP_WORK = 8;

/** One of our moves, and the most that it is known to be worth. */
export interface Candidate {
  readonly way: number;
  value: number;
}

export function isLost({ value }: Candidate): boolean {
  return value < -DECIDED;
}

/**
 * Alpha-beta over simultaneous moves. It is paranoid: the rivals choose after us, knowing our move,
 * and all want the worst for us. So it never gambles on where another head will go.
 */
export class Search {
  private readonly world: World;
  private readonly judge: Judge;
  private readonly effort: Effort;
  private readonly order: MoveOrder;
  private readonly hasRivals: boolean;
  /** The first step is always searched in full, however little effort there is. */
  private mayStop = false;

  constructor(world: World, judge: Judge, effort: Effort) {
    this.world = world;
    this.judge = judge;
    this.effort = effort;
    this.order = new MoveOrder(world, effort.isTimed ? 1 << 19 : 1 << 13);
    this.hasRivals = world.living !== 1 << US;
  }

  /** Searches a step deeper each time, for as long as it may. The best of the ways comes first. */
  rank(ways: readonly number[], maxDepth: number): Candidate[] {
    const candidates = ways.map((way) => ({ way, value: 0 }));
    for (let depth = 1; depth <= maxDepth && !this.isStopped(); depth++) {
      this.reconsider(candidates, depth);
      this.mayStop = true;
      const open = candidates.filter((candidate) => !isLost(candidate));
      if (open.length === 0 || open.some(({ value }) => value > DECIDED)) break;
    }
    return candidates;
  }

  /** If it is stopped part of the way through, what it has learnt so far still counts. */
  private reconsider(candidates: Candidate[], depth: number): void {
    let best = -UNBOUNDED;
    for (const candidate of [...candidates]) {
      this.world.aim(US, candidate.way);
      const value = this.theirs(US + 1, depth, best, UNBOUNDED, lineAfter(0, candidate.way));
      if (this.isStopped()) break;
      candidate.value = value;
      if (value <= best) continue;
      best = value;
      candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
    }
    candidates.sort((a, b) => Number(isLost(a)) - Number(isLost(b)));
  }

  private ours(depth: number, alpha: number, beta: number, line: number): number {
    const { world, order } = this;
    if (!world.isAlive(US)) return this.hasRivals && world.living === 0 ? DRAW : world.now - WIN;
    if (this.hasRivals && world.living === 1 << US) return WIN - world.now;
    if (depth === 0) {
      const value = this.judge.value();
      this.effort.spend(this.judge.work);
      return value;
    }
    let best = -UNBOUNDED;
    let bestWay = 0;
    for (let ways = order.waysOf(US, line); ways !== NO_WAYS; ways = restOf(ways)) {
      const way = firstOf(ways);
      world.aim(US, way);
      const value = this.theirs(US + 1, depth, Math.max(alpha, best), beta, lineAfter(line, way));
      if (value > best) {
        best = value;
        bestWay = way;
      }
      if (best >= beta || this.isStopped()) break;
    }
    if (best > alpha) order.noteBest(US, line, bestWay, depth);
    return best;
  }

  /** Chooses for each rival from this one on, and then makes the step. */
  private theirs(rival: number, depth: number, alpha: number, beta: number, line: number): number {
    const { world, order } = this;
    if (rival === world.count) {
      world.step();
      this.effort.spend(STEP_WORK * world.count);
      const value = this.ours(depth - 1, alpha, beta, line);
      world.undo();
      return value;
    }
    if (!world.isAlive(rival)) return this.theirs(rival + 1, depth, alpha, beta, line);
    if (!isThreat(world, rival, depth)) {
      world.aim(rival, likelyWay(world, rival));
      return this.theirs(rival + 1, depth, alpha, beta, line);
    }
    let worst = UNBOUNDED;
    let worstWay = 0;
    for (let ways = order.waysOf(rival, line); ways !== NO_WAYS; ways = restOf(ways)) {
      const way = firstOf(ways);
      world.aim(rival, way);
      const next = lineAfter(line, way);
      const value = this.theirs(rival + 1, depth, alpha, Math.min(beta, worst), next);
      if (value < worst) {
        worst = value;
        worstWay = way;
      }
      if (worst <= alpha || this.isStopped()) break;
    }
    if (worst < beta) order.noteBest(rival, line, worstWay, depth);
    return worst;
  }

  private isStopped(): boolean {
    return this.mayStop && this.effort.isSpent;
  }
}
