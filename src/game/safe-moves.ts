import { type CellIndex, NO_CELL, Terrain } from "../engine/board.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { isFatalDamage } from "../engine/traits.ts";
import { type Direction, DIRECTIONS } from "../engine/types.ts";
import { health } from "../rules/common-fields.ts";
import { exitOf } from "../rules/portals.ts";
import { listOf } from "../util/lists.ts";

/** Every set of directions, indexed by a bit for each, so that an answer allocates nothing. */
const DIRECTION_SETS = listOf(1 << DIRECTIONS.length, (bits) =>
  Object.freeze(DIRECTIONS.filter((_, heading) => bits & (1 << heading))),
);

export function safeMoves(state: GameState, player: SnakeState): readonly Direction[] {
  let bits = 0;
  if (player.alive) {
    const { board, grid } = state;
    const { head } = player;
    bits = board.floorAround(head) & ~grid.blockedAround(head, board.stride);
    if (board.hasPortals || board.edges !== "solid") bits |= passageBits(state, head);
    const reverse = 1 << reverseOf(player.heading);
    if (bits & reverse && player.length > 1 && !state.traits.mayReverse) bits &= ~reverse;
    if (board.plan.hazards.length > 0 && state.traits.hazardDamage > 0) {
      bits &= ~fatalHazardBits(state, player);
    }
  }
  return DIRECTION_SETS[bits] ?? [];
}

function fatalHazardBits({ board, grid, traits }: GameState, player: SnakeState): number {
  let bits = 0;
  for (const heading of HEADINGS) {
    const landing = board.landing(player.head, heading);
    const damage = traits.hazardDamage * board.hazardDepthAt(landing);
    if (isFatalDamage(damage, player.get(health)) && !grid.hasFood(landing)) bits |= 1 << heading;
  }
  return bits;
}

/** The safe moves that cross an edge or enter a portal. */
function passageBits(state: GameState, head: CellIndex): number {
  let bits = 0;
  for (const heading of HEADINGS) {
    if (state.board.isFloor(state.board.adjacent(head, heading))) continue;
    if (isSafeOffFloor(state, head, heading)) bits |= 1 << heading;
  }
  return bits;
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
