import { MOVE_COUNT } from "./cell-graph.ts";
import { Chambers } from "./chambers.ts";
import { type Evaluator, MAX_FLOOD } from "./evaluator.ts";
import { type SearchState, US } from "./search-state.ts";

/** For each cell that a snake could fill, of those that it reaches first. */
const FILLABLE = 60;
/** For each open side of such a cell. A compact room is easier to fill than a ragged one. */
const SIDE = 10;
const RIVAL = 1000;
const NOBODY = 255;

/** For games in which tails never move, so that the snake with the most room to fill wins. */
export class TrailEvaluator implements Evaluator {
  work = 0;
  private readonly state: SearchState;
  private readonly chambers: Chambers;
  private readonly owners: Uint8Array;
  /** The steps to each cell that has been reached, and otherwise 0. */
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private readonly sides: Int32Array;
  private queued = 0;

  constructor(state: SearchState) {
    const { size } = state.graph;
    this.state = state;
    this.owners = new Uint8Array(size).fill(NOBODY);
    this.steps = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.sides = new Int32Array(state.count);
    this.chambers = new Chambers(state.graph, this.owners);
  }

  value(): number {
    const { state } = this;
    this.partition(state.living);
    this.work = 3 * this.queued;
    let rivals = 0;
    let theirs = 0;
    for (let snake = US + 1; snake < state.count; snake++) {
      if (!state.isAlive(snake)) continue;
      rivals++;
      theirs += this.scoreOf(snake);
    }
    return Math.round(this.scoreOf(US) - theirs / (state.count - 1 || 1) - RIVAL * rivals);
  }

  /** Deactivates the rivals that are walled off from us. Nothing that they do can matter. */
  dropUnreachableRivals(): void {
    const { state } = this;
    this.partition(1 << US);
    if (this.queued >= MAX_FLOOD) return;
    for (let snake = US + 1; snake < state.count; snake++) {
      let isNear = false;
      for (let move = 0; move < MOVE_COUNT; move++) {
        const cell = state.graph.next(state.headOf(snake), move);
        isNear ||= this.owners[cell] === US && state.isOpen(cell);
      }
      if (!isNear) state.deactivate(snake);
    }
  }

  private scoreOf(snake: number): number {
    const fillable = this.chambers.fillableFrom(this.state.headOf(snake));
    return FILLABLE * fillable + SIDE * (this.sides[snake] ?? 0);
  }

  /**
   * A Voronoi partition: gives each cell to whichever of some snakes is there first, and to nobody
   * in a tie.
   */
  private partition(snakes: number): void {
    const { owners, steps, queue, sides } = this;
    const { graph, now, entered, holdTimes, holders } = this.state;
    const { links } = graph;
    let end = this.queueHeads(snakes);
    for (let at = 0; at < end && end < MAX_FLOOD; at++) {
      const from = queue[at] ?? 0;
      const owner = owners[from] ?? NOBODY;
      const step = (steps[from] ?? 0) + 1;
      let open = 0;
      for (let link = from * MOVE_COUNT; link < (from + 1) * MOVE_COUNT; link++) {
        const cell = links[link] ?? 0;
        const known = steps[cell] ?? 0;
        if (known === 0) {
          if ((entered[cell] ?? 0) + (holdTimes[holders[cell] ?? 0] ?? 0) > now) continue;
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
  private queueHeads(snakes: number): number {
    const { state, owners, steps, queue } = this;
    for (let at = 0; at < this.queued; at++) {
      const cell = queue[at] ?? 0;
      steps[cell] = 0;
      owners[cell] = NOBODY;
    }
    let end = 0;
    for (let snake = 0; snake < state.count; snake++) {
      this.sides[snake] = 0;
      if ((snakes & (1 << snake)) === 0) continue;
      const head = state.headOf(snake);
      steps[head] = 1;
      owners[head] = snake;
      queue[end++] = head;
    }
    return end;
  }
}
