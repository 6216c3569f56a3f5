import type { SearchRules } from "./search-rules.ts";

/** What a point is worth at once. */
export const POINT = 10_000;
/** Beyond so many steps, nothing. */
const HORIZON = 160;

function worthByStep(perStep: number): Int32Array {
  const table = new Int32Array(HORIZON);
  for (let steps = 0, worth = POINT; steps < HORIZON; steps++, worth *= perStep) {
    table[steps] = worth;
  }
  return table;
}

const WORTH = { survival: worthByStep(0.96), points: worthByStep(0.92) };

/** What points are worth so many steps ahead. Without a discount, no meal would be urgent. */
export function discounted(goal: SearchRules["goal"], points: number, steps: number): number {
  return points * (WORTH[goal][steps] ?? 0);
}
