/** Health, which falls at every step and is filled up by food. */
import type { SnakeState } from "../engine/snake.ts";
import type { Rule, GameState } from "../engine/state.ts";

export const FULL_HEALTH = 100;

function changeHealth(player: SnakeState, by: number): void {
  player.health = Math.max(0, Math.min(FULL_HEALTH, (player.health ?? 0) + by));
}

export const growHungry: Rule = (state) => {
  for (const player of state.players) if (player.alive) changeHealth(player, -1);
};

/** Each hazard under a head costs health, unless there is food there too. Less than 0 heals. */
export function sufferHazards(damage: number): Rule {
  return (state) => {
    if (state.board.plan.hazards.length === 0) return;
    for (const player of state.players) {
      if (!player.alive || state.grid.hasFood(player.head)) continue;
      for (let depth = state.board.hazardDepthAt(player.head); depth > 0; depth--) {
        changeHealth(player, -damage);
        if (player.health !== 0) continue;
        player.markForDeath("hazard");
        state.bury(player, player.head);
        break;
      }
    }
  };
}

/** Everybody on a food eats it, even if about to die. The new segment is stacked on the tail. */
export const feed: Rule = (state) => {
  for (const player of state.players) {
    if (!player.alive || !state.grid.hasFood(player.head)) continue;
    player.health = FULL_HEALTH;
    stackSegment(state, player);
    state.stepsSinceMeal = 0;
    state.report("ate", player, player.head, 1);
  }
  if (state.stepsSinceMeal > 0) return;
  for (const player of state.players) if (player.alive) state.grid.takeFood(player.head);
};

/** There is no food and no hunger, and every snake grows at every step. */
export const constrict: Rule = (state) => {
  for (let food = state.grid.food[0]; food; food = state.grid.food[0])
    state.grid.takeFood(food.spot);
  for (const player of state.players) {
    if (!player.alive) continue;
    player.health = FULL_HEALTH;
    const isStacked = player.length > 1 && player.body.at(player.length - 2) === player.body.tail;
    if (!isStacked) stackSegment(state, player);
  }
};

function stackSegment(state: GameState, player: SnakeState): void {
  state.lengthen(player, player.body.tail);
  player.score = player.length;
}
