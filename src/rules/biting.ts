/** Brainy's turn, in which snakes pass through each other and mistakes cost length. */
import { NO_CELL } from "../engine/board.ts";
import { snakeField } from "../engine/fields.ts";
import { number, type ValuesOf } from "../engine/option.ts";
import { type Rule, withState } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import type { EventType } from "../engine/types.ts";
import { wholeNumber } from "../util/schema.ts";
import { bitten, confused, ghostTurns, hitWall } from "./common-fields.ts";
import { eatAtHead, type Growth, keepTail } from "./eating.ts";
import { aim } from "./steering.ts";

const MISTAKE_LOSS = 1;
const BITE_GAIN = 1;

export const bitingOptions = {
  bittenLoss: number("Loss when bitten", 0, 100, "Segments that each bite costs."),
  selfBiteLoss: number("Loss for a self-bite", 0, 100, "Segments that biting oneself costs."),
  ghostTurns: number("Ghost turns", 0, 1000, "Turns as a ghost after biting."),
};

type BitingOptions = ValuesOf<typeof bitingOptions>;

/** Segments won less segments lost, until `applyLengthChanges`. */
const lengthChange = snakeField({
  name: "lengthChange",
  schema: wholeNumber(-10_000, 10_000),
  initial: 0,
  visibility: "private",
  isTransient: true,
});

/** A reverse or a missing command confuses a snake, and a wall stops it. Both cost a segment. */
export const steerOrPenalise = withState([confused, hitWall, lengthChange], (state) => {
  const { board } = state;
  for (const player of state.living) {
    const { command } = player;
    if (command === null || player.isReverse(command)) {
      player.set(confused, true);
      changeLength(state, player, -MISTAKE_LOSS, "confused");
      continue;
    }
    const landing = board.landing(player.head, command);
    if (state.isSolid(landing) || board.isDeadlyHazard(landing)) {
      player.set(hitWall, true);
      changeLength(state, player, -MISTAKE_LOSS, "bumped", landing);
    } else aim(state, player, command);
  }
});

const growLater: Growth = (_, snake) => snake.set(lengthChange, snake.get(lengthChange) + 1);

/**
 * Each head that moved bites others, bites itself or eats. Ghosts do none of this, and count down.
 * A new ghost is marked only at the end, since it can still be bitten in this turn.
 */
export function biteOrEat(options: BitingOptions): Rule {
  return withState([ghostTurns, bitten, lengthChange], (state) => {
    let newGhostSeats = 0;
    for (const player of state.players) {
      if (!player.arrived || player.get(ghostTurns) > 0) continue;
      if (bite(state, player, options)) newGhostSeats |= 1 << player.index;
      else eatAtHead(state, player, growLater);
    }
    for (const player of state.players) {
      if (newGhostSeats & (1 << player.index)) player.set(ghostTurns, options.ghostTurns);
      else if (player.alive) player.set(ghostTurns, Math.max(0, player.get(ghostTurns) - 1));
    }
  });
}

/** Returns whether it bit anybody, itself included. */
function bite(state: GameState, biter: SnakeState, options: BitingOptions): boolean {
  const { head } = biter;
  if (state.grid.segmentsAt(head) === 1) return false;

  let hasBitten = false;
  for (const other of state.players) {
    const canBeBitten = other !== biter && other.alive && other.get(ghostTurns) === 0;
    if (!canBeBitten || !other.body.covers(head)) continue;
    hasBitten = true;
    other.set(bitten, true);
    changeLength(state, other, -options.bittenLoss, "bitten", head);
  }
  if (hasBitten) changeLength(state, biter, BITE_GAIN, "bit");
  else if (biter.body.covers(head, 1))
    changeLength(state, biter, -options.selfBiteLoss, "bit-self");
  else return false;
  return true;
}

function changeLength(
  state: GameState,
  snake: SnakeState,
  by: number,
  why: EventType,
  at = snake.head,
): void {
  snake.set(lengthChange, snake.get(lengthChange) + by);
  state.report(why, snake, at, by);
}

/** A snake that would be left with only its head is worn out. */
export const applyLengthChanges = withState([lengthChange], (state) => {
  for (const player of state.living) {
    const length = player.length + player.get(lengthChange);
    if (length <= 1) wearOut(state, player);
    else {
      while (player.length < length) keepTail(state, player);
      while (player.length > length) state.shorten(player);
    }
    if (state.traits.scoreIsLength) player.score = length > 1 ? length : 0;
  }
});

function wearOut(state: GameState, player: SnakeState): void {
  const fatalCell = player.head;
  if (player.vacated !== NO_CELL) state.undoAdvance(player);
  player.markForDeath("worn-out");
  state.kill(player, fatalCell);
}
