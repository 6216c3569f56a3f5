/** Brainy's turn, in which snakes pass through each other and mistakes cost length. */
import { NO_CELL } from "../engine/board.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { Rule, GameState } from "../engine/state.ts";
import type { EventType } from "../engine/types.ts";
import { aim } from "./steering.ts";

const MISTAKE_LOSS = 1;
const BITE_GAIN = 1;

/** A reverse or a missing command confuses a snake, and a wall stops it. Both cost a segment. */
export const obeyOrStumble: Rule = (state) => {
  const { board } = state;
  for (const player of state.players) {
    if (!player.alive) continue;
    const { command } = player;
    if (command === null || player.isReverse(command)) {
      player.confused = true;
      change(state, player, -MISTAKE_LOSS, "confused");
      continue;
    }
    const landing = board.landing(player.head, command);
    player.hitWall = board.isWall(landing) || board.isDeadlyHazard(landing);
    if (player.hitWall) change(state, player, -MISTAKE_LOSS, "bumped", landing);
    else aim(state, player, command);
  }
};

interface BiteOptions {
  bittenLoss: number;
  selfBiteLoss: number;
  ghostTurns: number;
}

/**
 * Each head that moved bites others, bites itself or takes a point. Ghosts do none of this, and
 * count down. A new ghost is marked only at the end, since it can still be bitten in this turn.
 */
export function makeContact(options: BiteOptions): Rule {
  return (state) => {
    let newGhostSeats = 0;
    for (const player of state.players) {
      if (!player.arrived || player.ghostTurns > 0) continue;
      if (bites(state, player, options)) newGhostSeats |= 1 << player.index;
      else takePoint(state, player);
    }
    for (const player of state.players) {
      if (newGhostSeats & (1 << player.index)) player.ghostTurns = options.ghostTurns;
      else if (player.alive && player.ghostTurns > 0) player.ghostTurns--;
    }
  };
}

function bites(state: GameState, biter: SnakeState, options: BiteOptions): boolean {
  const { head } = biter;
  if (state.grid.segmentsAt(head) === 1) return false;

  let hasBitten = false;
  for (const other of state.players) {
    const canBeBitten = other !== biter && other.alive && other.ghostTurns === 0;
    if (!canBeBitten || !other.body.covers(head)) continue;
    hasBitten = other.bitten = true;
    change(state, other, -options.bittenLoss, "bitten", head);
  }
  if (hasBitten) change(state, biter, BITE_GAIN, "bit");
  else if (biter.body.covers(head, 1)) change(state, biter, -options.selfBiteLoss, "bit-self");
  else return false;
  return true;
}

function takePoint(state: GameState, player: SnakeState): void {
  if (!state.grid.takeFood(player.head)) return;
  state.stepsSinceMeal = 0;
  change(state, player, 1, "ate");
}

function change(
  state: GameState,
  snake: SnakeState,
  by: number,
  why: EventType,
  at = snake.head,
): void {
  snake.lengthChange += by;
  state.report(why, snake, at, by);
}

/** Sums up gains and losses. A snake that would be left with only its head is worn out. */
export const settleLengths: Rule = (state) => {
  for (const player of state.players) {
    if (!player.alive) continue;
    if (player.length + player.lengthChange <= 1) {
      wearOut(state, player);
      continue;
    }
    if (player.lengthChange > 0) state.lengthen(player, player.leftSpot);
    for (let lost = 0; lost > player.lengthChange; lost--) state.shorten(player);
    player.score = player.length;
  }
};

function wearOut(state: GameState, player: SnakeState): void {
  const fatalSpot = player.head;
  if (player.leftSpot !== NO_CELL) state.retreat(player);
  player.score = 0;
  player.markForDeath("worn-out");
  state.bury(player, fatalSpot);
}
