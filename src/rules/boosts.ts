import { NO_CELL } from "../engine/board.ts";
import { gameField, snakeField } from "../engine/fields.ts";
import { drawFreeCell } from "../engine/free-cell.ts";
import type { Item, ItemKind } from "../engine/grid.ts";
import { number, type ValuesOf } from "../engine/option.ts";
import { type Rule, withState } from "../engine/rule.ts";
import { booleanSchema } from "../util/schema.ts";

export const boostOptions = {
  boostChance: number("Boost chance", 0, 100, "Percent, at the start and at each meal."),
};

export const BOOST: ItemKind = { name: "boost", shownAs: "boost" };

export const boosted = snakeField({
  name: "boosted",
  schema: booleanSchema,
  initial: false,
  visibility: "public",
});

/** A boost is waiting for a free cell. */
const boostDue = gameField({
  name: "boostDue",
  schema: booleanSchema,
  initial: false,
  visibility: "private",
});

export function boostedTickMs(tickMs: number): number {
  return Math.max(1, Math.floor(tickMs / 2));
}

const isBoost = ({ kind }: Item): boolean => kind === BOOST;

/** A boost doubles the speed. Any meal ends that, and takes an uneaten boost away. */
export const takeBoosts = withState([BOOST, boosted], (state) => {
  for (const player of state.players) {
    if (!player.arrived || !state.grid.takeItem(BOOST, player.head)) continue;
    player.set(boosted, true);
    state.tickMs = boostedTickMs(state.normalTickMs);
    state.report("boosted", player, player.head);
  }
  if (!state.hasMeal) return;
  for (const player of state.players) player.set(boosted, false);
  state.tickMs = state.normalTickMs;
  state.grid.removeItems(isBoost);
});

/** At the start and after each meal, a boost appears with some chance. */
export function spawnBoost({ boostChance }: ValuesOf<typeof boostOptions>): Rule {
  return withState([BOOST, boostDue], (state) => {
    if (state.turn === 0 || state.hasMeal) {
      state.set(boostDue, boostChance > 0 && state.random.chance(boostChance));
    }
    const at = state.get(boostDue) ? drawFreeCell(state) : NO_CELL;
    if (at === NO_CELL) return;
    state.grid.addItem(BOOST, at);
    state.set(boostDue, false);
  });
}
