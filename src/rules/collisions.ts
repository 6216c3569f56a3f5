import type { CellIndex } from "../engine/board.ts";
import type { Rule } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";

/** A bit for each snake whose tail stays in the way even though it moves. */
type SolidTails = number;

/** Marks each player that runs into something for death. All are judged before anybody has moved. */
export function collide(tailIsSolid: boolean): Rule {
  return (state) => {
    for (const player of state.players) {
      if (!player.moves) continue;
      markIfOnObstacle(state, player, player.target);
      if (player.survives) checkHeads(state, player);
    }
    // Who eats must be settled first, because an eater's tail stays in the way.
    let solidTails: SolidTails = tailIsSolid ? ~0 : 0;
    for (const player of state.players) if (willEat(state, player)) solidTails |= 1 << player.index;
    for (const player of state.players) {
      if (player.moves && player.survives) checkBodies(state, player, solidTails);
    }
  };
}

export function markIfOnObstacle(state: GameState, player: SnakeState, at: CellIndex): void {
  if (state.board.isFloor(at) && !state.grid.hasSolidItem(at)) return;
  if (state.isSolid(at)) player.markForDeath("wall");
  else if (state.board.isDeadlyHazard(at)) player.markForDeath("hazard");
}

function checkHeads(state: GameState, player: SnakeState): void {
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
  return segmentsStaying(state, player.target, 0) === 0;
}

function checkBodies(state: GameState, player: SnakeState, solidTails: SolidTails): void {
  const { target } = player;
  if (segmentsStaying(state, target, solidTails) === 0) return;
  if (staysOn(player, target, solidTails)) player.markForDeath("self", player);
  for (const other of state.snakes) {
    if (state.blocks(other) && staysOn(other, target, solidTails)) {
      player.markForDeath("snake", other);
    }
  }
}

function segmentsStaying(state: GameState, at: CellIndex, solidTails: SolidTails): number {
  let segments = state.grid.segmentsAt(at);
  if (segments === 0) return 0;
  for (const snake of state.snakes) {
    if (tailMovesOff(snake, solidTails) && snake.body.tail === at) segments--;
  }
  return segments;
}

function tailMovesOff(snake: SnakeState, solidTails: SolidTails): boolean {
  return snake.moves && (solidTails & (1 << snake.index)) === 0;
}

function staysOn(snake: SnakeState, at: CellIndex, solidTails: SolidTails): boolean {
  return snake.body.covers(at, 0, snake.length - (tailMovesOff(snake, solidTails) ? 1 : 0));
}
