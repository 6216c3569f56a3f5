import { numberList, removeAt } from "../util/lists.ts";
import { memoize } from "../util/memoize.ts";
import type { Board, CellIndex } from "./board.ts";
import { headingBits } from "./heading.ts";
import type { BoardItem, FoodKind } from "./types.ts";
import { countWork } from "./work.ts";

export interface FoodItem {
  readonly at: CellIndex;
  readonly kind: FoodKind;
  readonly points: number;
}

/** A kind of thing that lies on the floor, other than food. The rule that uses it declares it. */
export interface ItemKind {
  readonly name: string;
  /** Its kind in a view. A position lists it under `items`, `boosts` or `portals` to match. */
  readonly shownAs: "item" | "boost" | "portal";
  /** A solid item stops a snake as a wall does. */
  readonly isSolid?: boolean;
}

export type ItemDetails = Pick<BoardItem, "label" | "to">;

export interface Item {
  readonly at: CellIndex;
  readonly kind: ItemKind;
  readonly details?: Readonly<ItemDetails>;
}

// One number for each cell: three flags, and above them the count of segments.
const FOOD = 1;
const ITEM = 2;
const SOLID = 4;
const SEGMENT = 8;
const SEGMENT_SHIFT = 3;

const blankCellsOf = memoize((board: Board) => numberList(board.indexCount, 0));

/**
 * The layers that change in most steps: segments, food and items. It is a plain array because V8
 * copies a small one several times faster than it allocates a typed array.
 */
export class Grid {
  private readonly cells: number[];
  private foodList: FoodItem[];
  private itemList: Item[];
  /** The two lists are shared with clones, and copied on the first write. */
  private ownsLists = false;

  private constructor(cells: number[], food: FoodItem[], items: Item[]) {
    this.cells = cells;
    this.foodList = food;
    this.itemList = items;
  }

  static blank(board: Board): Grid {
    countWork(board.indexCount);
    return new Grid(blankCellsOf(board).slice(), [], []);
  }

  clone(): Grid {
    const { cells, foodList, itemList } = this;
    countWork(cells.length + foodList.length + itemList.length);
    this.ownsLists = false;
    return new Grid(cells.slice(), foodList, itemList);
  }

  /** Oldest first. */
  get food(): readonly FoodItem[] {
    return this.foodList;
  }

  /** Oldest first. */
  get items(): readonly Item[] {
    return this.itemList;
  }

  isEmpty(at: CellIndex): boolean {
    return this.cells[at] === 0;
  }

  /** Whether a segment or a solid item is there. */
  isBlocked(at: CellIndex): boolean {
    return this.valueAt(at) >= SOLID;
  }

  /** A bit for each heading in which the adjacent cell is blocked. */
  blockedAround(at: CellIndex, stride: number): number {
    const { cells } = this;
    return headingBits(
      (cells[at + stride] ?? 0) >= SOLID,
      (cells[at - stride] ?? 0) >= SOLID,
      (cells[at - 1] ?? 0) >= SOLID,
      (cells[at + 1] ?? 0) >= SOLID,
    );
  }

  segmentsAt(at: CellIndex): number {
    return this.valueAt(at) >> SEGMENT_SHIFT;
  }

  addSegment(at: CellIndex): void {
    this.cells[at] = this.valueAt(at) + SEGMENT;
  }

  removeSegment(at: CellIndex): void {
    this.cells[at] = this.valueAt(at) - SEGMENT;
  }

  moveSegment(from: CellIndex, to: CellIndex): void {
    const { cells } = this;
    cells[from] = (cells[from] ?? 0) - SEGMENT;
    cells[to] = (cells[to] ?? 0) + SEGMENT;
  }

  hasFood(at: CellIndex): boolean {
    return (this.valueAt(at) & FOOD) !== 0;
  }

  addFood(food: FoodItem): void {
    if (this.hasFood(food.at)) return;
    this.cells[food.at] = this.valueAt(food.at) | FOOD;
    this.ownLists();
    this.foodList.push(food);
  }

  /** Removes the food on a cell and returns it, if there is any. */
  takeFood(at: CellIndex): FoodItem | null {
    if (!this.hasFood(at)) return null;
    countWork(this.foodList.length);
    this.cells[at] = this.valueAt(at) & ~FOOD;
    let index = 0;
    while (this.foodList[index]?.at !== at) index++;
    const food = this.foodList[index] ?? null;
    this.ownLists();
    removeAt(this.foodList, index);
    return food;
  }

  clearFood(): void {
    for (const { at } of this.foodList) this.cells[at] = this.valueAt(at) & ~FOOD;
    if (this.foodList.length > 0) this.foodList = [];
  }

  hasItems(at: CellIndex): boolean {
    return (this.valueAt(at) & ITEM) !== 0;
  }

  hasSolidItem(at: CellIndex): boolean {
    return (this.valueAt(at) & SOLID) !== 0;
  }

  kindsAt(at: CellIndex): ItemKind[] {
    countWork(this.itemList.length);
    return this.itemList.filter((item) => item.at === at).map(({ kind }) => kind);
  }

  /** The oldest item of a kind. */
  findItem(kind: ItemKind): Item | null {
    countWork(this.itemList.length);
    for (const item of this.itemList) if (item.kind === kind) return item;
    return null;
  }

  addItem(kind: ItemKind, at: CellIndex, details?: ItemDetails): void {
    this.cells[at] = this.valueAt(at) | (kind.isSolid ? ITEM | SOLID : ITEM);
    this.ownLists();
    this.itemList.push({ at, kind, details });
  }

  /** Removes the item of a kind on a cell, and says whether there was one. */
  takeItem(kind: ItemKind, at: CellIndex): boolean {
    return this.hasItems(at) && this.removeOn(kind, at);
  }

  /** Removes every item that passes a test, and says whether there was any. */
  removeItems(test: (item: Item) => boolean): boolean {
    const before = this.itemList;
    countWork(3 * before.length);
    for (const { at } of before) this.cells[at] = this.valueAt(at) & ~(ITEM | SOLID);
    this.itemList = [];
    for (const item of before) if (!test(item)) this.addItem(item.kind, item.at, item.details);
    return this.itemList.length < before.length;
  }

  /** Not inlined: V8 allocates a closure's context on every call of the function that holds it. */
  private removeOn(kind: ItemKind, at: CellIndex): boolean {
    return this.removeItems((item) => item.kind === kind && item.at === at);
  }

  private ownLists(): void {
    if (this.ownsLists) return;
    this.foodList = this.foodList.slice();
    this.itemList = this.itemList.slice();
    this.ownsLists = true;
  }

  private valueAt(at: CellIndex): number {
    return this.cells[at] ?? 0;
  }
}
