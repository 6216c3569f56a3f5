import { type Board, NOWHERE, type Spot } from "./board.ts";

/**
 * The bookkeeping of a breadth-first search: a queue that takes each spot once. Its memory is
 * reused, so a small search costs the same on any board and allocates nothing.
 */
class Flood {
  private visits = new Float64Array(0);
  private queue = new Int32Array(0);
  private search = 0;
  private taken = 0;
  /** How many spots have been added. */
  size = 0;

  restart(board: Board): this {
    if (this.queue.length < board.spotCount) {
      this.visits = new Float64Array(board.spotCount);
      this.queue = new Int32Array(board.spotCount);
    }
    this.search++;
    this.taken = this.size = 0;
    return this;
  }

  has(spot: Spot): boolean {
    return this.visits[spot] === this.search;
  }

  add(spot: Spot): void {
    if (this.has(spot)) return;
    this.visits[spot] = this.search;
    this.queue[this.size++] = spot;
  }

  /** The oldest spot not yet taken, or `NOWHERE` when there is none. */
  take(): Spot {
    return this.taken < this.size ? (this.queue[this.taken++] ?? NOWHERE) : NOWHERE;
  }
}

const shared = new Flood();

/** Begins a search, and so ends the one before: searches can't be nested. */
export function startFlood(board: Board): Flood {
  return shared.restart(board);
}
