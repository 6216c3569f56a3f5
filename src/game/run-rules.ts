import type { Rule } from "../engine/rule.ts";
import type { GameState } from "../engine/state.ts";

const WRITTEN_OUT = 12;

/**
 * Runs rules in order, until one ends the game. The first calls are written out: in a run of like
 * games each then has one target, which V8 calls directly or inlines.
 */
// prettier-ignore
export function runRules(rules: readonly Rule[], state: GameState): void {
  rules[0]?.(state); if (state.over) return;
  rules[1]?.(state); if (state.over) return;
  rules[2]?.(state); if (state.over) return;
  rules[3]?.(state); if (state.over) return;
  rules[4]?.(state); if (state.over) return;
  rules[5]?.(state); if (state.over) return;
  rules[6]?.(state); if (state.over) return;
  rules[7]?.(state); if (state.over) return;
  rules[8]?.(state); if (state.over) return;
  rules[9]?.(state); if (state.over) return;
  rules[10]?.(state); if (state.over) return;
  rules[11]?.(state);
  for (let index = WRITTEN_OUT; index < rules.length && !state.over; index++) rules[index]?.(state);
}
