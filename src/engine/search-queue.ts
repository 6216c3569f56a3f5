import { type Board, type CellIndex, NO_CELL } from "./board.ts";

/**
 * The queue of a breadth-first search, which takes each cell once. Its memory is
 * reused, so a small search costs the same on any board and allocates nothing.
 */
class SearchQueue {
  private visits = new Float64Array(0);
  private queue = new Int32Array(0);
  private search = 0;
  private taken = 0;
  /** How many cells have been added. */
  size = 0;

  restart(board: Board): this {
    if (this.queue.length < board.indexCount) {
      this.visits = new Float64Array(board.indexCount);
      this.queue = new Int32Array(board.indexCount);
    }
    this.search++;
    this.taken = this.size = 0;
    return this;
  }

  has(at: CellIndex): boolean {
    return this.visits[at] === this.search;
  }

  add(at: CellIndex): void {
    if (this.has(at)) return;
    this.visits[at] = this.search;
    this.queue[this.size++] = at;
  }

  /** The oldest cell not yet taken, or `NO_CELL` when there is none. */
  take(): CellIndex {
    return this.taken < this.size ? (this.queue[this.taken++] ?? NO_CELL) : NO_CELL;
  }
}

const shared = new SearchQueue();

/** Begins a search, and so ends the one before: searches can't be nested. */
export function startSearch(board: Board): SearchQueue {
  return shared.restart(board);
}
