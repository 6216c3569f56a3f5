/** What a twist can do to the board. Each says whether it changed anything. */
import { type CellIndex, NO_CELL } from "../../engine/board.ts";
import { drawFreeCell } from "../../engine/free-cell.ts";
import type { ItemDetails, ItemKind } from "../../engine/grid.ts";
import type { GameState } from "../../engine/state.ts";
import { countWork } from "../../engine/work.ts";
import { BOOST } from "../../rules/boosts.ts";
import { putFood } from "../../rules/food-spawning.ts";
import type { COMMON_KINDS } from "./twist-info.ts";

export function place(
  state: GameState,
  kind: ItemKind | (typeof COMMON_KINDS)[number],
  at: CellIndex,
  details?: ItemDetails,
): boolean {
  const { board, grid } = state;
  const cell = board.cellOf(at);
  // A hazard that only drains health is a zone, and may lie under anything.
  const isZone = kind === "hazard" && !board.hazardsKill;
  if (isZone ? board.plan.hazards.length >= 4 * board.width * board.height : !isVacant(state, at)) {
    return false;
  }
  if (typeof kind === "object") grid.addItem(kind, at, details);
  else if (kind === "boost") grid.addItem(BOOST, at);
  else if (kind === "wall") state.addToBoard({ walls: [cell] });
  else if (kind === "hazard") state.addToBoard({ hazards: [cell] });
  else if (kind !== "portal") putFood(state, at, kind);
  else return placePortal(state, at, details?.to ? board.indexOf(details.to) : NO_CELL);
  return true;
}

/** Makes the food up to an apple for each player. */
export function supplyFood(state: GameState): void {
  while (state.grid.food.length < state.players.length) {
    const at = drawFreeCell(state);
    if (at === NO_CELL) return;
    putFood(state, at, "apple");
  }
}

function placePortal(state: GameState, at: CellIndex, to: CellIndex): boolean {
  const { board, grid } = state;
  const cell = board.cellOf(at);
  if (to === NO_CELL) state.addToBoard({ portals: [{ ...cell, kind: "random" }] });
  else if (to !== at && !grid.hasSolidItem(to)) {
    state.addToBoard({ portals: [{ ...cell, kind: "static", to: board.cellOf(to) }] });
  }
  return !state.board.isFloor(at);
}

/** Plain floor with nothing on it, where no portal comes out. It need not be within reach. */
function isVacant({ board, grid }: GameState, at: CellIndex): boolean {
  const { portals } = board.plan;
  countWork(portals.length);
  const isDestination = portals.some(({ to }) => to && board.indexOf(to) === at);
  return board.isFloor(at) && grid.isEmpty(at) && !isDestination;
}

/** Takes the topmost thing off a cell. Of items, only boosts and these kinds can go. */
export function remove(state: GameState, at: CellIndex, ownKinds: Iterable<ItemKind>): boolean {
  const { board, grid } = state;
  const kinds = grid.hasItems(at) ? grid.kindsAt(at) : [];
  const own = [...ownKinds].find((kind) => kinds.includes(kind));
  if (own) return grid.takeItem(own, at);
  if (grid.takeFood(at) || grid.takeItem(BOOST, at)) return true;

  const cell = board.cellOf(at);
  countWork(board.plan.portals.length);
  const portal = board.plan.portals.find((one) => board.indexOf(one) === at);
  const otherMouth = portal?.kind === "tunnel" && portal.to ? [portal.to] : [];
  if (portal) state.removeFromBoard({ portals: [cell, ...otherMouth] });
  else if (board.isWall(at)) state.removeFromBoard({ walls: [cell] });
  else if (board.hazardDepthAt(at) > 0) state.removeFromBoard({ hazards: [cell] });
  else return false;
  return true;
}
