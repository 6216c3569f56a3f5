import { type Cell, type Direction, DIRECTIONS, type Turn } from "../../../bot-api/index.ts";
import { STEP_OFFSETS } from "../../offsets.ts";

/** A cell as one number, or `OFF_BOARD`. */
export type MapIndex = number;
export const OFF_BOARD = -1;

/** The board starts with as much food as falls in about so many turns. */
const OPENING_TURNS = 150;
/** Others eat too, so a cell that is left for longer than this gets no likelier to have food. */
const SATURATION_TURNS = 300;

/** What a snake has seen of a hidden board: what is solid, where food lay, and when it looked. */
export class ExploredMap {
  readonly size: number;
  readonly food = new Set<MapIndex>();
  private readonly width: number;
  private readonly height: number;
  private readonly wraps: boolean;
  private readonly solid: Uint8Array;
  private readonly seenAt: Int32Array;
  private readonly neighbours: (readonly MapIndex[] | undefined)[];
  private now = 0;

  constructor({ width, height, edges }: Turn) {
    this.width = width;
    this.height = height;
    this.wraps = edges === "wrap";
    this.size = width * height;
    this.neighbours = new Array<undefined>(this.size).fill(undefined);
    this.solid = new Uint8Array(this.size);
    this.seenAt = new Int32Array(this.size).fill(-OPENING_TURNS);
  }

  update({ turn, view }: Turn): void {
    this.now = turn;
    for (const { x, y, kind } of view.cells) {
      const place = this.indexAt(x, y);
      if (place === OFF_BOARD) continue;
      this.seenAt[place] = turn;
      // Nobody can see where a portal leads, so it is no part of any route.
      if (kind === "wall" || kind === "hazard" || kind === "portal") this.solid[place] = 1;
      if (kind === "food") this.food.add(place);
      else this.food.delete(place);
    }
  }

  indexAt(x: number, y: number): MapIndex {
    const { width, height } = this;
    if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
    if (!this.wraps) return OFF_BOARD;
    return (((y % height) + height) % height) * width + (((x % width) + width) % width);
  }

  cellOf(place: MapIndex): Cell {
    return { x: place % this.width, y: Math.floor(place / this.width) };
  }

  beside(place: MapIndex, direction: Direction): MapIndex {
    const { x, y } = STEP_OFFSETS[direction];
    return this.indexAt((place % this.width) + x, Math.floor(place / this.width) + y);
  }

  around(place: MapIndex): readonly MapIndex[] {
    return (this.neighbours[place] ??= DIRECTIONS.map((side) => this.beside(place, side)));
  }

  /** A cell that was never seen counts as floor. */
  isFloor(place: MapIndex): boolean {
    return place !== OFF_BOARD && this.solid[place] === 0;
  }

  /** The turns since a place was last in view. */
  age(place: MapIndex): number {
    return this.now - (this.seenAt[place] ?? 0);
  }

  /** From 0 to 1, in proportion to the chance that food has fallen on a place unseen. */
  foodChance(place: MapIndex): number {
    return this.isFloor(place) ? Math.min(1, this.age(place) / SATURATION_TURNS) : 0;
  }
}
