import { type CellIndex, NO_CELL, Terrain } from "../engine/board.ts";
import { snakeField } from "../engine/fields.ts";
import { type CellFilter, drawFreeCell } from "../engine/free-cell.ts";
import type { ItemKind } from "../engine/grid.ts";
import type { Heading } from "../engine/heading.ts";
import { number, type ValuesOf } from "../engine/option.ts";
import { type Rule, withState } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { booleanSchema } from "../util/schema.ts";

export const portalOptions = {
  tunnelPoints: number("Tunnel points", -1000, 1000, "Scored at each passage."),
};

/** Where a head comes out that crosses a portal edge. */
export const EDGE_EXIT: ItemKind = { name: "exit", shownAs: "portal" };

const crossesEdge = snakeField({
  name: "crossesEdge",
  schema: booleanSchema,
  initial: false,
  visibility: "private",
  isTransient: true,
});

/** `NO_CELL` if there is none. */
export function exitOf({ grid }: GameState): CellIndex {
  return grid.findItem(EDGE_EXIT)?.at ?? NO_CELL;
}

/** Redirects the heads that aim at a portal whose other end the board does not know. */
export const passPortals = withState([EDGE_EXIT, crossesEdge], (state) => {
  if (state.board.edges === "portal") crossPortalEdges(state);
  if (state.board.hasPortals) enterRandomPortals(state);
});

/** A head that crosses a portal edge aims at the exit portal. With none, it waits. */
function crossPortalEdges(state: GameState): void {
  for (const player of state.players) {
    if (!player.moves || state.board.terrainAt(player.target) !== Terrain.outside) continue;
    player.target = exitOf(state);
    player.set(crossesEdge, true);
  }
}

/** Where the edges are portals there is one exit, which moves on after each use. */
export const placeExitPortal = withState([EDGE_EXIT, crossesEdge], (state) => {
  if (state.board.edges !== "portal") return;
  const before = exitOf(state);
  if (before !== NO_CELL && !state.players.some(cameOutOfExit)) return;
  const at = drawFreeCell(state);
  if (at === NO_CELL) return;
  if (before !== NO_CELL) state.grid.takeItem(EDGE_EXIT, before);
  state.grid.addItem(EDGE_EXIT, at);
});

const cameOutOfExit = (player: SnakeState): boolean => player.get(crossesEdge) && player.arrived;

/** A head that enters a random portal aims at a free cell, with a free one beyond if it can. */
function enterRandomPortals(state: GameState): void {
  for (let next = nextAtRandomPortal(state); next; next = nextAtRandomPortal(state)) {
    const { head, heading } = next;
    const destination = drawDestination(state, heading);
    // In Brainy heads can share a cell. Only their seats tell them apart, so they share the draw.
    for (const player of state.players) {
      if (player.moves && player.head === head && player.heading === heading) {
        player.target = destination;
      }
    }
  }
}

/** Not inlined: V8 allocates a closure's context on every call of the function that holds it. */
function drawDestination(state: GameState, heading: Heading): CellIndex {
  const hasRoomAhead: CellFilter = (_, at) =>
    isUnclaimed(state, at) && state.isFree(state.board.neighbour(at, heading));
  const roomy = drawFreeCell(state, hasRoomAhead);
  return roomy === NO_CELL ? drawFreeCell(state, isUnclaimed) : roomy;
}

const isUnclaimed: CellFilter = (state, at) => !state.snakes.some(({ target }) => target === at);

/** In board order, so that the draws don't depend on who sits where. */
function nextAtRandomPortal({ board, players }: GameState): SnakeState | null {
  let next: SnakeState | null = null;
  for (const player of players) {
    if (!player.moves || board.terrainAt(player.target) !== Terrain.random) continue;
    if (!next || (player.head - next.head || player.heading - next.heading) < 0) next = player;
  }
  return next;
}

export function scoreTunnels({ tunnelPoints }: ValuesOf<typeof portalOptions>): Rule {
  return ({ players, board }) => {
    if (!board.hasPortals) return;
    for (const player of players) {
      if (player.arrived && board.terrainAt(player.entrance) === Terrain.tunnel) {
        player.score += tunnelPoints;
      }
    }
  };
}
