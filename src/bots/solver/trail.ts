/**
 * What makes the solver safe: whenever it eats, its whole body lies on a cycle through every square.
 * From there it could follow that cycle until the board is full, wherever food appears and however
 * much the snake grows.
 *
 * No cycle is stored. A body on the lanes lies on one exactly if neither hand has drawn a loop: it
 * came back to a post only by the way that it left. Then the blocks that it joined can be made up to
 * a tree, and the corners that it joined fence none of them off. A loop, or a step off the lanes, is
 * a tangle. Between meals a tangle does no harm, and it is gone once the tail has left its start.
 */
import type { Lane, Lanes, Square } from "./lanes.ts";

/** Earlier than any tail. */
const NEVER = -1_000_000;

/** Where a snake has been, and when. The present is time 0, and a plan goes on from there. */
export class Trail {
  head: Square;
  time: number;
  /** When the latest tangle began. */
  tangledAt = NEVER;
  /** The last time at each square and each post. */
  private readonly times: Int32Array;

  private constructor(idCount: number, start: Square, time: number) {
    this.times = new Int32Array(idCount).fill(NEVER);
    this.head = start;
    this.time = time;
    this.stamp();
  }

  /** @param body Tail first, with no square twice. */
  static of(lanes: Lanes, [tail, ...body]: readonly [Square, ...Square[]]): Trail {
    const trail = new Trail(lanes.idCount, tail, -body.length);
    for (const square of body) {
      const lane = trail.head.exits.find(({ to }) => to === square);
      trail.moveTo(square, lane ? trail.tangleOf(lane) : trail.time);
    }
    return trail;
  }

  lastAt(id: number): number {
    return this.times[id] ?? NEVER;
  }

  /** When the loop began that a lane would close. Earlier than any tail if it closes none. */
  tangleOf({ post, oncoming }: Lane): number {
    if (post === null) return NEVER;
    const left = this.lastAt(post);
    return left === this.lastAt(oncoming) ? NEVER : left;
  }

  get isTangled(): boolean {
    return this.tangledAt !== NEVER;
  }

  /** Whether it can take a lane with no tangle or crash, even if the tail never moves. */
  canKeepTo(lane: Lane): boolean {
    return this.lastAt(lane.to.id) === NEVER && this.tangleOf(lane) === NEVER;
  }

  follow(lane: Lane): void {
    this.moveTo(lane.to, this.tangleOf(lane));
  }

  clone(): Trail {
    return new Trail(this.times.length, this.head, this.time).copyFrom(this);
  }

  copyFrom(other: Trail): this {
    this.times.set(other.times);
    this.head = other.head;
    this.time = other.time;
    this.tangledAt = other.tangledAt;
    return this;
  }

  private moveTo(square: Square, tangledAt: number): void {
    this.tangledAt = Math.max(this.tangledAt, tangledAt);
    this.head = square;
    this.time++;
    this.stamp();
  }

  private stamp(): void {
    const { id, block, corner } = this.head;
    this.times[id] = this.times[block] = this.times[corner] = this.time;
  }
}
