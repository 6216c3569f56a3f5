import { type CellIndex, NO_CELL, Terrain } from "../engine/board.ts";
import { DOWN, type Heading, LEFT, reverseOf, RIGHT, UP } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { type Direction, DIRECTIONS } from "../engine/types.ts";
import { exitOf } from "../rules/portals.ts";
import { listOf } from "../util/lists.ts";

/** Every set of directions, indexed by a bit for each, so that an answer allocates nothing. */
const DIRECTION_SETS = listOf(1 << DIRECTIONS.length, (bits) =>
  Object.freeze(DIRECTIONS.filter((_, heading) => bits & (1 << heading))),
);

export function safeMoves(state: GameState, player: SnakeState): readonly Direction[] {
  let bits = 0;
  if (player.alive) {
    // Written out, as this is what a search calls most.
    const { head } = player;
    bits =
      (safeBit(state, head, UP) << UP) |
      (safeBit(state, head, DOWN) << DOWN) |
      (safeBit(state, head, LEFT) << LEFT) |
      (safeBit(state, head, RIGHT) << RIGHT);
    if (!state.traits.mayReverse && player.length > 1) bits &= ~(1 << reverseOf(player.heading));
  }
  return DIRECTION_SETS[bits] ?? [];
}

function safeBit(state: GameState, head: CellIndex, heading: Heading): number {
  const { board } = state;
  const next = board.adjacent(head, heading);
  return Number(
    board.isFloor(next) ? !state.grid.isBlocked(next) : isSafeOffFloor(state, head, heading),
  );
}

function isSafeOffFloor(state: GameState, head: CellIndex, heading: Heading): boolean {
  const { board, grid } = state;
  const landing = board.landing(head, heading);
  switch (board.terrainAt(landing)) {
    case Terrain.floor:
      return !grid.isBlocked(landing);
    case Terrain.random:
      return true;
    case Terrain.outside:
      return board.edges === "portal" && isExitClear(state);
    default:
      return false;
  }
}

function isExitClear(state: GameState): boolean {
  const exit = exitOf(state);
  return exit === NO_CELL || !state.grid.isBlocked(exit);
}
