import { has } from "../state/bitboard.ts";
import { MOVE_COUNT } from "../state/cell-graph.ts";
import { Chambers } from "./chambers.ts";
import type { Evaluator } from "./evaluator.ts";
import { type SearchState, US } from "../state/search-state.ts";
import type { WorkBudget } from "../work-budget.ts";

/** For each cell that a snake could fill, of those that it reaches first. */
const FILLABLE = 60;
/** For each open side of such a cell. A compact room is easier to fill than a ragged one. */
const SIDE = 10;
const RIVAL = 1000;
const NOBODY = 255;
/** The work for each cell that is given out. */
const CELL_WORK = 6;

/** For games in which tails never move, so that the snake with the most room to fill wins. */
export class TrailEvaluator implements Evaluator {
  private readonly budget: WorkBudget;
  private readonly chambers: Chambers;
  private readonly owners: Uint8Array;
  /** The steps to each cell that has been reached, and otherwise 0. */
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private readonly sides: Int32Array;
  private queued = 0;

  constructor({ terrain: { graph }, snakes }: SearchState, budget: WorkBudget) {
    this.budget = budget;
    this.owners = new Uint8Array(graph.size).fill(NOBODY);
    this.steps = new Int32Array(graph.size);
    this.queue = new Int32Array(graph.size);
    this.sides = new Int32Array(snakes.length);
    this.chambers = new Chambers(graph, this.owners);
  }

  valueOf(state: SearchState): number {
    const count = state.snakes.length;
    this.partition(state, count);
    this.budget.spend(CELL_WORK * this.queued);
    let theirs = 0;
    for (let snake = US + 1; snake < count; snake++) {
      if (state.snake(snake).isAlive) theirs += this.scoreOf(state, snake);
    }
    const ours = this.scoreOf(state, US);
    return Math.round(ours - theirs / (count - 1 || 1) - RIVAL * state.livingRivals);
  }

  /**
   * Takes out the rivals that are walled off from us, as nothing that they do can matter. Once all
   * are, the search is for the longest path, and is exact as soon as it sees to the end.
   */
  dropUnreachableRivals(state: SearchState): void {
    this.partition(state, US + 1);
    for (const rival of state.snakes) {
      if (rival === state.us) continue;
      let isNear = false;
      for (let move = 0; move < MOVE_COUNT; move++) {
        const cell = state.terrain.graph.next(rival.head, move);
        isNear ||= this.owners[cell] === US && has(state.open, cell);
      }
      if (isNear) continue;
      rival.isAlive = false;
      state.livingRivals--;
    }
  }

  /** Lines differ in length, so the cells that have been filled on the way count too. */
  private scoreOf(state: SearchState, snake: number): number {
    const fillable = state.steps + this.chambers.fillableFrom(state.snake(snake).head);
    return FILLABLE * fillable + SIDE * (this.sides[snake] ?? 0);
  }

  /**
   * A Voronoi partition: gives each cell to whichever of the first few snakes is there first, and to nobody
   * in a tie.
   */
  private partition(state: SearchState, snakes: number): void {
    const { owners, steps, queue, sides } = this;
    const { links } = state.terrain.graph;
    let end = this.queueHeads(state, snakes);
    for (let at = 0; at < end; at++) {
      const from = queue[at] ?? 0;
      const owner = owners[from] ?? NOBODY;
      const step = (steps[from] ?? 0) + 1;
      let open = 0;
      for (let link = from * MOVE_COUNT; link < (from + 1) * MOVE_COUNT; link++) {
        const cell = links[link] ?? 0;
        const known = steps[cell] ?? 0;
        if (known === 0) {
          if (!has(state.open, cell)) continue;
          steps[cell] = step;
          owners[cell] = owner;
          queue[end++] = cell;
        } else if (known === step && owners[cell] !== owner) owners[cell] = NOBODY;
        if (known !== 1) open++;
      }
      if (owner !== NOBODY) sides[owner] = (sides[owner] ?? 0) + open;
    }
    this.queued = end;
  }

  /** Clears the last flood fill, and starts another. A head is at step 1. */
  private queueHeads(state: SearchState, snakes: number): number {
    const { owners, steps, queue } = this;
    for (let at = 0; at < this.queued; at++) {
      const cell = queue[at] ?? 0;
      steps[cell] = 0;
      owners[cell] = NOBODY;
    }
    let end = 0;
    for (let snake = 0; snake < snakes; snake++) {
      this.sides[snake] = 0;
      const { isAlive, head } = state.snake(snake);
      if (!isAlive) continue;
      steps[head] = 1;
      owners[head] = snake;
      queue[end++] = head;
    }
    return end;
  }
}
