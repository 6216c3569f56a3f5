import { type Bitboard, neighbours } from "../state/bitboard.ts";
import type { CellGraph } from "../state/cell-graph.ts";
import { landingsOf } from "../state/jumps.ts";
import { type SearchState, US } from "../state/search-state.ts";

/** The flood keeps its bitboards interleaved in one array, which V8 checks only once. */
const PLANES = 8;
const UNCLAIMED = 0;
const FOOD = 1;
/** Each of these is two planes: for the side that wins ties, and then for the other. */
const FRONTIER = 2;
const CLAIMED = 4;
const LANDINGS = 6;

/** What one side can reach before the other. */
export interface Region {
  readonly cells: Bitboard;
  /** The steps to its nearest food, or 0 if it has none. */
  mealSteps: number;
}

/**
 * A Voronoi partition between us and all the rivals, by a flood fill on bitboards. Tails move on
 * as it spreads.
 */
export class Territory {
  readonly ours: Region;
  readonly theirs: Region;
  private readonly graph: CellGraph;
  private readonly maxSteps: number;
  private readonly planes: Int32Array;

  /** @param maxSteps What lies further from every head goes to nobody. */
  constructor(graph: CellGraph, maxSteps: number) {
    this.graph = graph;
    this.maxSteps = maxSteps;
    this.ours = { cells: graph.emptyBitboard(), mealSteps: 0 };
    this.theirs = { cells: graph.emptyBitboard(), mealSteps: 0 };
    this.planes = new Int32Array(PLANES * graph.cells.length);
  }

  /**
   * @param winsTies Whether we get the cells that both sides reach at once.
   * @returns The work that it took.
   */
  partition(state: SearchState, winsTies: boolean): number {
    const { planes } = this;
    const first = winsTies ? this.ours : this.theirs;
    const second = winsTies ? this.theirs : this.ours;
    this.start(state, winsTies);
    first.mealSteps = second.mealSteps = 0;
    let steps = 1;
    for (; steps <= this.maxSteps && this.spread(first, second, steps); steps++) {
      this.moveTails(state, steps);
    }
    const words = first.cells.length - 1;
    for (let word = 0; word < words; word++) {
      first.cells[word] = planes[word * PLANES + CLAIMED] ?? 0;
      second.cells[word] = planes[word * PLANES + CLAIMED + 1] ?? 0;
    }
    return (steps + 3) * (words + 1 + (this.graph.jumps.length >> 1));
  }

  private start({ open, food, snakes, terrain }: SearchState, winsTies: boolean): void {
    const { planes } = this;
    for (let word = 0, at = 0; word < open.length; word++, at += PLANES) {
      const barred = (terrain.deepHazards[word] ?? 0) & ~(food[word] ?? 0);
      planes[at + UNCLAIMED] = (open[word] ?? 0) & ~barred;
      planes[at + FOOD] = food[word] ?? 0;
      planes[at + FRONTIER] = planes[at + FRONTIER + 1] = 0;
      planes[at + CLAIMED] = planes[at + CLAIMED + 1] = 0;
    }
    for (let number = 0; number < snakes.length; number++) {
      const snake = snakes[number];
      if (snake?.isAlive) this.add(FRONTIER + ((number === US) === winsTies ? 0 : 1), snake.head);
    }
  }

  /** Takes both frontiers one step on, and says whether either is left. Side A wins ties. */
  private spread(first: Region, second: Region, steps: number): boolean {
    const { planes } = this;
    const { stride, jumps } = this.graph;
    const hasJumps = jumps.length > 0;
    if (hasJumps) this.jump();
    let beforeA = 0;
    let beforeB = 0;
    let wordA = planes[FRONTIER] ?? 0;
    let wordB = planes[FRONTIER + 1] ?? 0;
    let mealsA = 0;
    let mealsB = 0;
    let all = 0;
    for (let at = 0, end = planes.length - PLANES; at < end; at += PLANES) {
      const afterA = planes[at + PLANES + FRONTIER] ?? 0;
      const afterB = planes[at + PLANES + FRONTIER + 1] ?? 0;
      const unclaimed = planes[at + UNCLAIMED] ?? 0;
      const food = planes[at + FOOD] ?? 0;
      let a = neighbours(beforeA, wordA, afterA, stride);
      let b = neighbours(beforeB, wordB, afterB, stride);
      if (hasJumps) {
        a |= planes[at + LANDINGS] ?? 0;
        b |= planes[at + LANDINGS + 1] ?? 0;
      }
      a &= unclaimed;
      b &= unclaimed & ~a;
      planes[at + UNCLAIMED] = unclaimed & ~(a | b);
      planes[at + FRONTIER] = a;
      planes[at + FRONTIER + 1] = b;
      planes[at + CLAIMED] = (planes[at + CLAIMED] ?? 0) | a;
      planes[at + CLAIMED + 1] = (planes[at + CLAIMED + 1] ?? 0) | b;
      mealsA |= a & food;
      mealsB |= b & food;
      all |= a | b;
      beforeA = wordA;
      beforeB = wordB;
      wordA = afterA;
      wordB = afterB;
    }
    if (mealsA !== 0 && first.mealSteps === 0) first.mealSteps = steps;
    if (mealsB !== 0 && second.mealSteps === 0) second.mealSteps = steps;
    return all !== 0;
  }

  private jump(): void {
    const { planes } = this;
    for (let at = LANDINGS; at < planes.length; at += PLANES) planes[at] = planes[at + 1] = 0;
    for (const jump of this.graph.jumps) {
      const from = jump.fromWord * PLANES + FRONTIER;
      const to = jump.toWord * PLANES + LANDINGS;
      planes[to] = (planes[to] ?? 0) | landingsOf(jump, planes[from] ?? 0);
      planes[to + 1] = (planes[to + 1] ?? 0) | landingsOf(jump, planes[from + 1] ?? 0);
    }
  }

  private moveTails({ snakes }: SearchState, steps: number): void {
    for (const snake of snakes) {
      if (!snake.isAlive || steps <= snake.growth) continue;
      const freed = snake.tailIndex + steps - 1 - snake.growth;
      if (freed <= snake.headIndex) this.add(UNCLAIMED, snake.path[freed] ?? 0);
    }
  }

  private add(plane: number, cell: number): void {
    const at = (cell >> 5) * PLANES + plane;
    this.planes[at] = (this.planes[at] ?? 0) | (1 << cell);
  }
}
