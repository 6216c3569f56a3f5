import { numberList } from "../util/lists.ts";
import { type CellIndex, NO_CELL } from "./board.ts";
import { countWork } from "./work.ts";

const MIN_CAPACITY = 8;

/** A snake's segments, head first, in a ring buffer: either end changes in constant time. */
export class Body {
  /** Its length is a power of two, so that a mask wraps an index. */
  private ring: CellIndex[];
  private headIndex: number;
  length: number;
  /** Rules ask for it far more often than it changes. */
  head: CellIndex;

  private constructor(ring: CellIndex[], headIndex: number, length: number) {
    this.ring = ring;
    this.headIndex = headIndex;
    this.length = length;
    this.head = this.at(0);
  }

  static of(cells: readonly CellIndex[]): Body {
    return new Body(ringFor(cells), 0, cells.length);
  }

  clone(): Body {
    countWork(this.ring.length);
    return new Body(this.ring.slice(), this.headIndex, this.length);
  }

  get tail(): CellIndex {
    return this.at(this.length - 1);
  }

  /** The cell of a segment, counted from the head. */
  at(segment: number): CellIndex {
    return this.ring[(this.headIndex + segment) & (this.ring.length - 1)] ?? NO_CELL;
  }

  /** Whether a segment in a range lies on a cell. This walks the body, so ask the grid first. */
  covers(cell: CellIndex, first = 0, end = this.length): boolean {
    countWork(end - first);
    for (let segment = first; segment < end; segment++) {
      if (this.at(segment) === cell) return true;
    }
    return false;
  }

  toArray(): CellIndex[] {
    countWork(this.length);
    const cells: CellIndex[] = [];
    for (let segment = 0; segment < this.length; segment++) cells.push(this.at(segment));
    return cells;
  }

  addHead(at: CellIndex): void {
    this.makeRoom();
    this.length++;
    this.slide(at);
  }

  /** Moves the head onto a cell, and the rest after it. Returns the cell that the tail has left. */
  slide(to: CellIndex): CellIndex {
    const { ring, headIndex } = this;
    const mask = ring.length - 1;
    const vacated = ring[(headIndex + this.length - 1) & mask] ?? NO_CELL;
    ring[(this.headIndex = (headIndex - 1) & mask)] = this.head = to;
    return vacated;
  }

  addTail(at: CellIndex): void {
    this.makeRoom();
    if (this.length === 0) this.head = at;
    this.ring[(this.headIndex + this.length++) & (this.ring.length - 1)] = at;
  }

  removeHead(): CellIndex {
    const head = this.head;
    this.headIndex = (this.headIndex + 1) & (this.ring.length - 1);
    this.length--;
    this.head = this.at(0);
    return head;
  }

  removeTail(): CellIndex {
    return this.at(--this.length);
  }

  private makeRoom(): void {
    if (this.length < this.ring.length) return;
    this.ring = ringFor(this.toArray());
    this.headIndex = 0;
  }
}

/** A ring that starts with these cells and has room for at least one more. */
function ringFor(cells: readonly CellIndex[]): CellIndex[] {
  let capacity = MIN_CAPACITY;
  while (capacity <= cells.length) capacity *= 2;
  countWork(capacity);
  const ring = numberList(capacity, NO_CELL);
  for (let index = 0; index < cells.length; index++) ring[index] = cells[index] ?? NO_CELL;
  return ring;
}
