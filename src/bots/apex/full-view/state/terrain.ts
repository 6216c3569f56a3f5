import type { Position } from "../../../../bot-api/index.ts";
import { add, type Bitboard, has, remove } from "./bitboard.ts";
import type { CellGraph } from "./cell-graph.ts";
import type { SearchRules } from "./search-rules.ts";
import { nearestInside } from "./search-window.ts";

export const FULL_HEALTH = 100;
const DEEP_DAMAGE = 35;

/** A food as the search sees it. */
export interface Meal {
  readonly cell: number;
  readonly points: number;
}

/** The parts of a position that `StepModel` takes to stay as they are. */
export class Terrain {
  readonly graph: CellGraph;
  /** The cells where a head could live, if no snake were there. */
  readonly floor: Bitboard;
  /** The cells that take health, and how much. Less than 0 heals. */
  readonly hazards: Bitboard;
  readonly damages: Int16Array;
  /** Those that take too much to count as a way through. */
  readonly deepHazards: Bitboard;
  /** Some may have been eaten since. */
  readonly meals: readonly Meal[];

  constructor(graph: CellGraph, rules: SearchRules, board: Position) {
    this.graph = graph;
    this.floor = graph.cells.slice();
    this.hazards = graph.emptyBitboard();
    this.deepHazards = graph.emptyBitboard();
    this.damages = new Int16Array(graph.size);

    const solids = [
      board.walls,
      board.portals.filter(({ kind }) => kind !== "exit"),
      board.items.filter(({ solid }) => solid),
    ];
    for (const cells of solids) for (const cell of cells) remove(this.floor, graph.indexOf(cell));
    for (const cell of board.hazards) this.addHazard(graph.indexOf(cell), rules.hazardDamage);
    this.meals = rules.leavesTrails ? [] : this.mealsOf(board.food);
    // Food cancels a hazard, even a deadly one.
    for (const { cell } of this.meals) if (has(this.hazards, cell)) add(this.floor, cell);
  }

  pointsAt(cell: number): number {
    for (const meal of this.meals) if (meal.cell === cell) return meal.points;
    return 0;
  }

  /** If there is none in the window, one at its edge stands for the nearest that lies beyond. */
  private mealsOf(food: Position["food"]): Meal[] {
    const { graph } = this;
    const meals = food
      .map((one) => ({ cell: graph.indexOf(one), points: one.points }))
      .filter(({ cell }) => cell !== graph.outside);
    if (meals.length > 0 || food.length === 0) return meals;
    const cell = graph.indexOf(nearestInside(graph.window, food));
    return has(this.floor, cell) ? [{ cell, points: 1 }] : [];
  }

  private addHazard(cell: number, damage: number): void {
    const total = Math.max(-FULL_HEALTH, Math.min(FULL_HEALTH, (this.damages[cell] ?? 0) + damage));
    this.damages[cell] = total;
    if (total > 0) add(this.hazards, cell);
    if (total >= DEEP_DAMAGE) add(this.deepHazards, cell);
    if (total >= FULL_HEALTH - 1) remove(this.floor, cell);
  }
}
