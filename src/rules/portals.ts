import { NO_CELL, type CellIndex, Terrain } from "../engine/board.ts";
import { drawFreeSpot, type Suits } from "../engine/free-spots.ts";
import type { Heading } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { Rule, GameState } from "../engine/state.ts";

/** A head that crosses a portal edge aims at the exit portal. With none, it waits. */
export const crossPortalEdges: Rule = (state) => {
  if (state.board.edges !== "portal") return;
  for (const player of state.players) {
    if (!player.moves || state.board.terrainAt(player.target) !== Terrain.outside) continue;
    player.target = state.exitPortal;
    player.warps = player.takesExitPortal = true;
  }
};

/** Where the edges are portals there is one exit, which moves on after each use. */
export const placeExitPortal: Rule = (state) => {
  if (state.board.edges !== "portal") return;
  if (state.exitPortal !== NO_CELL && !state.players.some(cameOutOfExit)) return;
  const spot = drawFreeSpot(state);
  if (spot !== NO_CELL) state.exitPortal = spot;
};

const cameOutOfExit = (player: SnakeState): boolean => player.takesExitPortal && player.arrived;

/** A head that enters a random portal aims at a free cell, with a free one beyond if it can. */
export const enterRandomPortals: Rule = (state) => {
  if (!state.board.hasPortals) return;
  for (let entrant = nextEntrant(state); entrant; entrant = nextEntrant(state)) {
    const { head, heading } = entrant;
    const wayOut = drawWayOut(state, heading);
    // In Brainy heads can share a cell. Only their seats tell them apart, so they share the draw.
    for (const player of state.players) {
      if (!player.moves || player.head !== head || player.heading !== heading) continue;
      player.target = wayOut;
      player.warps = true;
    }
  }
};

/** Apart from the rule, since V8 makes room for a closure on every call of what holds one. */
function drawWayOut(state: GameState, heading: Heading): CellIndex {
  const hasRoomAhead: Suits = (_, spot) =>
    isUnclaimed(state, spot) && state.isFree(state.board.neighbour(spot, heading));
  const roomy = drawFreeSpot(state, hasRoomAhead);
  return roomy === NO_CELL ? drawFreeSpot(state, isUnclaimed) : roomy;
}

const isUnclaimed: Suits = (state, spot) => !state.snakes.some(({ target }) => target === spot);

/** In board order, so that the draws don't depend on who sits where. */
function nextEntrant({ board, players }: GameState): SnakeState | null {
  let next: SnakeState | null = null;
  for (const player of players) {
    if (!player.moves || board.terrainAt(player.target) !== Terrain.random) continue;
    if (!next || (player.head - next.head || player.heading - next.heading) < 0) next = player;
  }
  return next;
}

export function scoreTunnels(points: number): Rule {
  return (state) => {
    for (const player of state.players) {
      if (player.takesTunnel && player.arrived) player.score += points;
    }
  };
}
