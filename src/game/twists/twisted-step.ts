/** A mode's step with the twists' hooks in their places. */
import { headingOf } from "../../engine/heading.ts";
import type { Rule } from "../../engine/rule.ts";
import type { GameState } from "../../engine/state.ts";
import { countWork } from "../../engine/work.ts";
import { MAX_TICK_MS } from "../../modes/board-options.ts";
import type { Recipe } from "../../modes/mode.ts";
import { takeBoosts } from "../../rules/boosts.ts";
import { eat, stackOnTail } from "../../rules/eating.ts";
import { supplyFood } from "./board-actions.ts";
import {
  forcedMove,
  pauseMs,
  suppliesFood,
  TWIST_GAME_FIELDS,
  twistTickMs,
} from "./twist-fields.ts";
import { levelIndexOf, type TwistRun } from "./twist-run.ts";

/** The mode's own rules, and those for food and boosts, which a twist may place in any mode. */
export function rulesBetweenHooks({ step, traits }: Recipe): Rule[] {
  return [
    ...step,
    ...(traits.hasEating ? [] : [eat(stackOnTail)]),
    ...(step.includes(takeBoosts) ? [] : [takeBoosts]),
  ];
}

export function playTwistedStep(
  state: GameState,
  run: TwistRun,
  rules: readonly Rule[],
  ending: readonly Rule[],
): void {
  const level = levelIndexOf(state);
  endPause(state);
  state.normalTickMs = state.get(twistTickMs) ?? state.normalTickMs;
  for (const player of state.players) {
    player.command = player.alive ? (headingOf(player.get(forcedMove)) ?? player.command) : null;
    player.set(forcedMove, null);
  }
  run.call("beforeStep");
  keepingExtraPoints(state, () => applyRules(state, rules));
  if (levelIndexOf(state) === level) {
    if (state.get(suppliesFood)) supplyFood(state);
    reportContacts(state);
    run.call("afterStep");
  } else {
    run.close();
    for (const field of TWIST_GAME_FIELDS) state.set(field, field.initial);
    run.call("start");
  }
  beginPause(state);
  applyRules(state, ending);
}

/** It follows the hooks, since a meal or a boost sets the pace afresh. */
export function beginPause(state: GameState): void {
  state.set(pauseMs, Math.min(state.get(pauseMs), MAX_TICK_MS - state.tickMs));
  state.tickMs += state.get(pauseMs);
}

export function endPause(state: GameState): void {
  // A given position may name a pause that its `tickMs` does not hold.
  if (state.tickMs > state.get(pauseMs)) state.tickMs -= state.get(pauseMs);
  state.set(pauseMs, 0);
}

function applyRules(state: GameState, rules: readonly Rule[]): void {
  countWork(state.snakes.length * rules.length);
  for (const rule of rules) if (!state.over) rule(state);
}

/** Where the score is the length, the mode's rules would overwrite what twists have added. */
function keepingExtraPoints(state: GameState, play: () => void): void {
  const players = state.traits.scoreIsLength ? state.living : [];
  const extras = players.map((player) => ({ player, points: player.score - player.length }));
  for (const { player, points } of extras) player.score -= points;
  play();
  for (const { player, points } of extras) player.score += points;
}

/** Reports each head that has arrived on an item, and names the solid item that a snake died on. */
function reportContacts(state: GameState): void {
  const { board, grid } = state;
  for (const { type, snake: index, at } of state.events) {
    const snake = state.snakes[index];
    if (type !== "died" || snake?.deathCause !== "wall") continue;
    const solid = grid.kindsAt(board.indexOf(at)).find(({ isSolid }) => isSolid);
    if (solid) snake.deathReason = `hit the ${solid.name}`;
  }
  for (const { arrived, head, index } of state.players) {
    if (!arrived || !grid.hasItems(head)) continue;
    for (const { name: kind, shownAs } of grid.kindsAt(head)) {
      if (shownAs !== "item") continue;
      state.events = [
        ...state.events,
        { type: "touched", snake: index, at: board.cellOf(head), kind },
      ];
    }
  }
}
