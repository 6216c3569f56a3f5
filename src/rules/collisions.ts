import type { CellIndex } from "../engine/board.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { Rule, GameState } from "../engine/state.ts";

/** Dooms each player that runs into something. All are judged before anybody has moved. */
export function collide(tailIsSolid: boolean): Rule {
  return (state) => {
    for (const player of state.players) {
      if (!player.moves) continue;
      if (state.board.isWall(player.target)) player.markForDeath("wall");
      else if (state.board.isDeadlyHazard(player.target)) player.markForDeath("hazard");
      else judgeHeads(state, player);
    }
    // Who eats must be settled first, because an eater's tail stays in the way.
    for (const player of state.players) if (willEat(state, player)) player.lengthChange = 1;
    for (const player of state.players) {
      if (player.moves && player.survives) judgeBodies(state, player, tailIsSolid);
    }
  };
}

function judgeHeads(state: GameState, player: SnakeState): void {
  let met: SnakeState | null = null;
  for (const other of state.snakes) {
    if (other === player) continue;
    const swaps = other.target === player.head && other.head === player.target;
    if (!swaps && other.target !== player.target) continue;
    // Of several, blame goes by place and not by seat.
    if (!met || other.head < met.head) met = other;
  }
  if (met) player.markForDeath("head-on", met);
}

function willEat(state: GameState, player: SnakeState): boolean {
  if (!player.moves || !player.survives || !state.grid.hasFood(player.target)) return false;
  // Food may lie under an enemy, and can be reached only as its tail moves off.
  let segments = state.grid.segmentsAt(player.target);
  for (const snake of state.snakes) {
    if (snake.moves && snake.body.tail === player.target) segments--;
  }
  return segments === 0;
}

function judgeBodies(state: GameState, player: SnakeState, tailIsSolid: boolean): void {
  const { target } = player;
  let segments = state.grid.segmentsAt(target);
  if (segments === 0) return;
  for (const snake of state.snakes) {
    if (tailGivesWay(snake, tailIsSolid) && snake.body.tail === target) segments--;
  }
  if (segments === 0) return;

  if (staysOn(player, target, tailIsSolid)) player.markForDeath("self", player);
  for (const other of state.snakes) {
    if (state.blocks(other) && staysOn(other, target, tailIsSolid))
      player.markForDeath("snake", other);
  }
}

function tailGivesWay(snake: SnakeState, tailIsSolid: boolean): boolean {
  return !tailIsSolid && snake.moves && snake.lengthChange === 0;
}

function staysOn(snake: SnakeState, spot: CellIndex, tailIsSolid: boolean): boolean {
  return snake.body.covers(spot, 0, snake.length - (tailGivesWay(snake, tailIsSolid) ? 1 : 0));
}
