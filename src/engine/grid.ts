import type { Board, CellIndex } from "./board.ts";
import { listOf, removeAt } from "../util/lists.ts";
import type { FoodKind } from "./types.ts";

export interface FoodItem {
  readonly spot: CellIndex;
  readonly kind: FoodKind;
  readonly points: number;
}

// One number for each spot: two flags, and above them the count of segments.
const FOOD = 1;
const BOOST = 2;
const SEGMENT = 4;

const blankGrids = new WeakMap<Board, number[]>();

/**
 * What lies on each spot and may be gone a step later: segments, food and boosts. It is a plain
 * array because V8 copies a small one several times faster than it allocates a typed array.
 */
export class Grid {
  private readonly spots: number[];
  private readonly foodItems: FoodItem[];
  private readonly boostSpots: CellIndex[];

  private constructor(spots: number[], food: FoodItem[], boosts: CellIndex[]) {
    this.spots = spots;
    this.foodItems = food;
    this.boostSpots = boosts;
  }

  static blank(board: Board): Grid {
    let blank = blankGrids.get(board);
    if (!blank) blankGrids.set(board, (blank = listOf(board.indexCount, () => 0)));
    return new Grid(blank.slice(), [], []);
  }

  clone(): Grid {
    return new Grid(this.spots.slice(), this.foodItems.slice(), this.boostSpots.slice());
  }

  /** Oldest first. */
  get food(): readonly FoodItem[] {
    return this.foodItems;
  }

  get boosts(): readonly CellIndex[] {
    return this.boostSpots;
  }

  isEmpty(spot: CellIndex): boolean {
    return this.spots[spot] === 0;
  }

  segmentsAt(spot: CellIndex): number {
    return this.valueAt(spot) >> 2;
  }

  addSegment(spot: CellIndex): void {
    this.spots[spot] = this.valueAt(spot) + SEGMENT;
  }

  removeSegment(spot: CellIndex): void {
    this.spots[spot] = this.valueAt(spot) - SEGMENT;
  }

  hasFood(spot: CellIndex): boolean {
    return (this.valueAt(spot) & FOOD) !== 0;
  }

  addFood(item: FoodItem): void {
    if (this.hasFood(item.spot)) return;
    this.spots[item.spot] = this.valueAt(item.spot) | FOOD;
    this.foodItems.push(item);
  }

  /** Removes the food on a spot and returns it, if there is any. */
  takeFood(spot: CellIndex): FoodItem | null {
    if (!this.hasFood(spot)) return null;
    this.spots[spot] = this.valueAt(spot) & ~FOOD;
    let index = 0;
    while (this.foodItems[index]?.spot !== spot) index++;
    const item = this.foodItems[index] ?? null;
    removeAt(this.foodItems, index);
    return item;
  }

  hasBoost(spot: CellIndex): boolean {
    return (this.valueAt(spot) & BOOST) !== 0;
  }

  addBoost(spot: CellIndex): void {
    if (this.hasBoost(spot)) return;
    this.spots[spot] = this.valueAt(spot) | BOOST;
    this.boostSpots.push(spot);
  }

  /** Removes the boost on a spot, and says whether there was one. */
  takeBoost(spot: CellIndex): boolean {
    if (!this.hasBoost(spot)) return false;
    this.spots[spot] = this.valueAt(spot) & ~BOOST;
    removeAt(this.boostSpots, this.boostSpots.indexOf(spot));
    return true;
  }

  clearBoosts(): void {
    for (let spot = this.boostSpots[0]; spot !== undefined; spot = this.boostSpots[0]) {
      this.takeBoost(spot);
    }
  }

  private valueAt(spot: CellIndex): number {
    return this.spots[spot] ?? 0;
  }
}
