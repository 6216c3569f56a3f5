import { Terrain } from "../engine/board.ts";
import { type Heading, HEADINGS } from "../engine/heading.ts";
import { listOf } from "../util/lists.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { DIRECTIONS, type Direction } from "../engine/types.ts";
import { exitOf } from "../rules/portals.ts";

/** Every set of directions, indexed by a bit for each, so that an answer allocates nothing. */
const DIRECTION_SETS = listOf(1 << DIRECTIONS.length, (bits) =>
  Object.freeze(DIRECTIONS.filter((_, heading) => bits & (1 << heading))),
);

export function safeMoves(state: GameState, player: SnakeState): readonly Direction[] {
  let bits = 0;
  if (player.alive) {
    for (const heading of HEADINGS) bits |= Number(isSafe(state, player, heading)) << heading;
  }
  return DIRECTION_SETS[bits] ?? [];
}

function isSafe(state: GameState, player: SnakeState, heading: Heading): boolean {
  if (!state.traits.mayReverse && player.isReverse(heading)) return false;
  const { board, grid } = state;
  const landing = board.landing(player.head, heading);
  switch (board.terrainAt(landing)) {
    case Terrain.floor:
      return !grid.isBlocked(landing);
    case Terrain.random:
      return true;
    case Terrain.outside:
      return board.edges === "portal" && !grid.isBlocked(exitOf(state));
    default:
      return false;
  }
}
