import type { Rule } from "../engine/rule.ts";
import type { GameState } from "../engine/state.ts";

const WRITTEN_OUT = 12;

const isOver = (state: GameState): boolean => state.over;

/**
 * Runs rules in order, until one ends the game. The first calls are written out: in a run of like
 * games each then has one target, which V8 calls directly or inlines.
 */
// prettier-ignore
export function runRules(rules: readonly Rule[], state: GameState): void {
  rules[0]?.(state); if (isOver(state)) return;
  rules[1]?.(state); if (isOver(state)) return;
  rules[2]?.(state); if (isOver(state)) return;
  rules[3]?.(state); if (isOver(state)) return;
  rules[4]?.(state); if (isOver(state)) return;
  rules[5]?.(state); if (isOver(state)) return;
  rules[6]?.(state); if (isOver(state)) return;
  rules[7]?.(state); if (isOver(state)) return;
  rules[8]?.(state); if (isOver(state)) return;
  rules[9]?.(state); if (isOver(state)) return;
  rules[10]?.(state); if (isOver(state)) return;
  rules[11]?.(state);
  for (let index = WRITTEN_OUT; index < rules.length && !isOver(state); index++) rules[index]?.(state);
}
