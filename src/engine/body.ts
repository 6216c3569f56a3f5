import { NO_CELL, type CellIndex } from "./board.ts";

const SMALLEST_RING = 8;

/** A snake's segments, head first, in a ring: either end changes in constant time. */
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

  static of(spots: readonly CellIndex[]): Body {
    return new Body(ringFor(spots), 0, spots.length);
  }

  clone(): Body {
    return new Body(this.ring.slice(), this.headIndex, this.length);
  }

  get tail(): CellIndex {
    return this.at(this.length - 1);
  }

  /** The spot of a segment, counted from the head. */
  at(segment: number): CellIndex {
    return this.ring[(this.headIndex + segment) & (this.ring.length - 1)] ?? NO_CELL;
  }

  /** Whether a segment in a range lies on a spot. This walks the body, so ask the grid first. */
  covers(spot: CellIndex, first = 0, end = this.length): boolean {
    for (let segment = first; segment < end; segment++) {
      if (this.at(segment) === spot) return true;
    }
    return false;
  }

  spots(): CellIndex[] {
    const spots: CellIndex[] = [];
    for (let segment = 0; segment < this.length; segment++) spots.push(this.at(segment));
    return spots;
  }

  addHead(spot: CellIndex): void {
    this.makeRoom();
    this.headIndex = (this.headIndex - 1) & (this.ring.length - 1);
    this.ring[this.headIndex] = this.head = spot;
    this.length++;
  }

  addTail(spot: CellIndex): void {
    this.makeRoom();
    if (this.length === 0) this.head = spot;
    this.ring[(this.headIndex + this.length++) & (this.ring.length - 1)] = spot;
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
    this.ring = ringFor(this.spots());
    this.headIndex = 0;
  }
}

/** A ring that starts with these spots and has room for at least one more. */
function ringFor(spots: readonly CellIndex[]): CellIndex[] {
  let capacity = SMALLEST_RING;
  while (capacity <= spots.length) capacity *= 2;
  const ring = spots.slice();
  while (ring.length < capacity) ring.push(NO_CELL);
  return ring;
}
