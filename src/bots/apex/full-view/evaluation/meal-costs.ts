import { has } from "../state/bitboard.ts";
import { MOVE_COUNT } from "../state/cell-graph.ts";
import type { SearchState } from "../state/search-state.ts";
import { FULL_HEALTH, type Meal, type Terrain } from "../state/terrain.ts";

/** Only the food that is nearest to us is mapped. */
const MAX_MEALS = 6;

export interface MappedMeal extends Meal {
  /** The health that it takes to get there from each cell, if no snake is in the way: up to 100. */
  readonly costs: Uint8Array;
}

/** These reach further than a flood fill does, and know what hazards take. */
export function mapMealCosts({ terrain, us }: SearchState): MappedMeal[] {
  const { graph } = terrain;
  return terrain.meals
    .toSorted((a, b) => graph.distance(us.head, a.cell) - graph.distance(us.head, b.cell))
    .slice(0, MAX_MEALS)
    .map(({ cell, points }) => ({ cell, points, costs: costsTo(cell, terrain) }));
}

/** Bellman–Ford with a queue, from the meal outward. */
function costsTo(meal: number, { graph, floor, damages }: Terrain): Uint8Array {
  const costs = new Uint8Array(graph.size).fill(FULL_HEALTH);
  const queue = [meal];
  costs[meal] = 0;
  for (const cell of queue) {
    const damage = cell === meal ? 0 : Math.max(0, damages[cell] ?? 0);
    const cost = (costs[cell] ?? 0) + 1 + damage;
    for (let move = 0; move < MOVE_COUNT; move++) {
      const from = graph.next(cell, move);
      if (!has(floor, from) || (costs[from] ?? 0) <= cost) continue;
      // A portal may lead only one way. Opposite moves differ in their lowest bit.
      if (graph.next(from, move ^ 1) !== cell) continue;
      costs[from] = cost;
      queue.push(from);
    }
  }
  return costs;
}
