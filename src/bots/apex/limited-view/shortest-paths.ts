import { type Direction, DIRECTIONS, opposite, type Turn } from "../../../bot-api/index.ts";
import type { ExploredMap, MapIndex } from "./explored-map.ts";

/** Paths are worked out to so many cells, which is all of the usual board. */
const MAX_CELLS = 1600;

/** The shortest ways from the head over the map, which never bite the snake's own body. */
export class ShortestPaths {
  /** Nearest first, without the head's own. */
  readonly places: MapIndex[] = [];
  readonly head: MapIndex;
  private readonly map: ExploredMap;
  private readonly steps: Int32Array;
  /** A bit for each of the `DIRECTIONS` that begins a shortest way. */
  private readonly firstMoves: Uint8Array;
  /** The step at which the body will have left each of its cells. */
  private readonly vacatedAt: Int32Array;
  private readonly ghostTurns: number;

  constructor(map: ExploredMap, { you }: Turn) {
    this.map = map;
    this.head = map.indexAt(you.head.x, you.head.y);
    this.steps = new Int32Array(map.size);
    this.firstMoves = new Uint8Array(map.size);
    this.vacatedAt = new Int32Array(map.size);
    this.ghostTurns = you.ghostTurns;
    you.body.toReversed().forEach(({ x, y }, fromTail) => {
      this.vacatedAt[map.indexAt(x, y)] = fromTail + 1;
    });

    DIRECTIONS.forEach((move, index) => {
      if (move !== opposite(you.heading)) this.reach(map.beside(this.head, move), 1, 1 << index);
    });
    for (const place of this.places) {
      if (this.places.length >= MAX_CELLS) break;
      const step = this.stepsTo(place) + 1;
      const firstMoves = this.firstMoves[place] ?? 0;
      for (const next of map.around(place)) this.reach(next, step, firstMoves);
    }
  }

  /**
   * Whether the head can be on a place after so many steps, at no cost. A ghost passes through
   * itself.
   */
  isClear(place: MapIndex, step: number): boolean {
    if (!this.map.isFloor(place)) return false;
    return step <= this.ghostTurns || step >= (this.vacatedAt[place] ?? 0);
  }

  /** Infinity where there is no way. */
  stepsTo(place: MapIndex): number {
    const steps = this.steps[place] ?? 0;
    return steps === 0 ? Infinity : steps;
  }

  movesTo(place: MapIndex): Direction[] {
    return DIRECTIONS.filter((_, index) => (this.firstMoves[place] ?? 0) & (1 << index));
  }

  private reach(place: MapIndex, step: number, firstMoves: number): void {
    if (place === this.head || !this.isClear(place, step) || this.stepsTo(place) < step) return;
    if (this.steps[place] === 0) this.places.push(place);
    this.steps[place] = step;
    this.firstMoves[place] = (this.firstMoves[place] ?? 0) | firstMoves;
  }
}
