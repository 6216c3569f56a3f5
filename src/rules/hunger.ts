/** Health, which falls at every step and is filled up by food. The recipe's traits give the amounts. */
import { number } from "../engine/option.ts";
import { withState } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { countWork } from "../engine/work.ts";
import { health } from "./common-fields.ts";
import { stackOnTail } from "./eating.ts";

export const hungerOptions = {
  hazardDamagePerTurn: number("Hazard damage", -100, 100, "Health that a hazard costs."),
};

function changeHealth({ traits: { fullHealth } }: GameState, player: SnakeState, by: number): void {
  const now = player.get(health);
  if (now === null || fullHealth === null) return;
  player.set(health, Math.max(0, Math.min(fullHealth, now + by)));
}

export const drainHealth = withState([health], (state) => {
  for (const player of state.living) changeHealth(state, player, -1);
});

export const restoreHealthOnMeal = withState([health], ({ hasMeal, players, traits }) => {
  if (!hasMeal) return;
  for (const player of players) if (player.meal) player.set(health, traits.fullHealth);
});

/** Each hazard under a head costs health, unless there is food there too. Less than 0 heals. */
export const applyHazardDamage = withState([health], (state) => {
  if (state.board.plan.hazards.length === 0) return;
  for (const player of state.living) {
    if (player.meal || state.grid.hasFood(player.head)) continue;
    for (let depth = state.board.hazardDepthAt(player.head); depth > 0; depth--) {
      countWork(1);
      changeHealth(state, player, -state.traits.hazardDamage);
      if (player.get(health) !== 0) continue;
      player.markForDeath("hazard");
      state.kill(player, player.head);
      break;
    }
  }
});

/** There is no food and no hunger, and every snake grows at every step. */
export const constrict = withState([health], (state) => {
  state.grid.clearFood();
  for (const player of state.living) {
    player.set(health, state.traits.fullHealth);
    const isStacked = player.length > 1 && player.body.at(player.length - 2) === player.body.tail;
    if (isStacked) continue;
    stackOnTail(state, player);
    if (state.traits.scoreIsLength) player.score = player.length;
  }
});
