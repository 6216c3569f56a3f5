import { MOVE_COUNT } from "./cell-graph.ts";
import { type SearchState, US } from "./search-state.ts";

/** Beyond so many steps, only the nearest rival is searched. */
const NEAR = 4;

/** Whether all of a rival's moves are worth trying, with so many steps left to search. */
export function isThreat(state: SearchState, rival: number, depth: number): boolean {
  if (state.count === 2) return true;
  const ours = state.headOf(US);
  const gap = state.graph.distance(ours, state.headOf(rival));
  if (gap <= Math.min(NEAR, 2 * depth)) return true;
  for (let other = US + 1; other < state.count; other++) {
    if (other === rival || !state.isAlive(other)) continue;
    const otherGap = state.graph.distance(ours, state.headOf(other));
    if (otherGap < gap || (otherGap === gap && other < rival)) return false;
  }
  return true;
}

/** A fair guess at the move of a rival that is not searched: to food, or else into the open. */
export function likelyMove(state: SearchState, rival: number): number {
  const { graph } = state;
  let likeliest = 0;
  let highest = -1;
  for (let move = 0; move < MOVE_COUNT; move++) {
    const cell = graph.next(state.headOf(rival), move);
    if (!state.isOpen(cell)) continue;
    let score = state.food[cell] === 1 ? 2 : (state.hazardDamages[cell] ?? 0) > 0 ? 0 : 1;
    for (let onward = 0; onward < MOVE_COUNT; onward++) {
      if (state.isOpen(graph.next(cell, onward))) score += 1;
    }
    if (score > highest) [likeliest, highest] = [move, score];
  }
  return likeliest;
}
