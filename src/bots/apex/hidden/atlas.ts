import { type Cell, type Direction, DIRECTIONS, type Turn } from "../../../bot-api/index.ts";

/** A cell as one number, or `OFF_BOARD`. */
export type Place = number;
export const OFF_BOARD = -1;

export const FORWARD: Record<Direction, Cell> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The board starts with as much food as falls in about so many turns. */
const OPENING_TURNS = 150;
/** Others eat too, so a cell that is left for longer than this gets no richer. */
const RIPE_TURNS = 300;

/** The map that a snake draws of a hidden board: what is solid, where food lay, and when it looked. */
export class Atlas {
  readonly size: number;
  readonly food = new Set<Place>();
  private readonly width: number;
  private readonly height: number;
  private readonly wraps: boolean;
  private readonly solid: Uint8Array;
  private readonly seenAt: Int32Array;
  private readonly neighbours: (readonly Place[] | undefined)[];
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

  takeIn({ turn, view }: Turn): void {
    this.now = turn;
    for (const { x, y, kind } of view.cells) {
      const place = this.placeAt(x, y);
      if (place === OFF_BOARD) continue;
      this.seenAt[place] = turn;
      // Nobody can see where a portal leads, so it is no part of any route.
      if (kind === "wall" || kind === "hazard" || kind === "portal") this.solid[place] = 1;
      if (kind === "food") this.food.add(place);
      else this.food.delete(place);
    }
  }

  placeAt(x: number, y: number): Place {
    const { width, height } = this;
    if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
    if (!this.wraps) return OFF_BOARD;
    return (((y % height) + height) % height) * width + (((x % width) + width) % width);
  }

  cellOf(place: Place): Cell {
    return { x: place % this.width, y: Math.floor(place / this.width) };
  }

  beside(place: Place, direction: Direction): Place {
    const { x, y } = FORWARD[direction];
    return this.placeAt((place % this.width) + x, Math.floor(place / this.width) + y);
  }

  around(place: Place): readonly Place[] {
    return (this.neighbours[place] ??= DIRECTIONS.map((side) => this.beside(place, side)));
  }

  /** A cell that was never seen counts as floor. */
  isFloor(place: Place): boolean {
    return place !== OFF_BOARD && this.solid[place] === 0;
  }

  /** The turns since a place was last in view. */
  age(place: Place): number {
    return this.now - (this.seenAt[place] ?? 0);
  }

  /** From 0 to 1, in proportion to the chance that food has fallen on a place unseen. */
  promise(place: Place): number {
    return this.isFloor(place) ? Math.min(1, this.age(place) / RIPE_TURNS) : 0;
  }
}
