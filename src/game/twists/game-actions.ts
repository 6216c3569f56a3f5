/** What a twist can do to the game as a whole. Each says whether it changed anything. */
import type { Field } from "../../engine/fields.ts";
import type { GameState } from "../../engine/state.ts";
import { boosted, boostedTickMs } from "../../rules/boosts.ts";
import { supplyFood } from "./board-actions.ts";
import { pauseMs, suppliesFood, twistTickMs } from "./twist-fields.ts";

export function setIfNew<Value>(
  state: GameState,
  field: Field<"game", Value>,
  value: Value,
): boolean {
  const isNew = state.get(field) !== value;
  state.set(field, value);
  return isNew;
}

export function setTickMs(state: GameState, tickMs: number): boolean {
  if (!setIfNew(state, twistTickMs, tickMs)) return false;
  const isBoosted = state.players.some((player) => player.get(boosted));
  state.normalTickMs = tickMs;
  state.tickMs = isBoosted ? boostedTickMs(tickMs) : tickMs;
  return true;
}

/** Of several pauses in one step, the longest counts. */
export function pause(state: GameState, ms: number): boolean {
  return setIfNew(state, pauseMs, Math.max(ms, state.get(pauseMs)));
}

export function startSupplyingFood(state: GameState): boolean {
  if (state.traits.hasEating || !setIfNew(state, suppliesFood, true)) return false;
  supplyFood(state);
  return true;
}
