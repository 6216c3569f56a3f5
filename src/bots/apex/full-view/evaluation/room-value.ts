import { add, type Bitboard, countCommon, has } from "../state/bitboard.ts";
import { MOVE_COUNT } from "../state/cell-graph.ts";
import type { Terrain } from "../state/terrain.ts";
import type { Weights } from "./weights.ts";

/** The side of the board that the weights are for. Room on any other is scaled to match. */
export const STANDARD_SIDE = 11;
/** The rim counts in full up to one share of the safe cells. In a maze, all is rim, and it can't. */
const RIM_SHARE = { open: 0.55, maze: 0.85 };

/** What the cells that a side reaches first are worth to it, on one board. */
export class RoomValue {
  private readonly weights: Weights;
  private readonly safe: Bitboard;
  private readonly rim: Bitboard;
  private readonly rimWeight: number;
  private readonly scale: number;
  /** More room than this is worth no more. */
  private readonly ampleRoom: number;

  constructor(terrain: Terrain, weights: Weights) {
    const { floor, hazards } = terrain;
    const safe = floor.map((word, at) => word & ~(hazards[at] ?? 0));
    const rim = rimOf(safe, terrain);
    const rimShare = countCommon(rim, rim) / (countCommon(safe, safe) || 1);
    const openness = (RIM_SHARE.maze - rimShare) / (RIM_SHARE.maze - RIM_SHARE.open);
    const peak = weights.rootOfRoom / (2 * weights.room);
    this.weights = weights;
    this.safe = safe;
    this.rim = rim;
    this.scale = STANDARD_SIDE / Math.sqrt(countCommon(floor, floor) || 1);
    this.rimWeight = weights.rim * this.scale * Math.max(0, Math.min(1, openness));
    this.ampleRoom = peak * peak;
  }

  /** @param open The cells that no body has yet to leave. */
  of(cells: Bitboard, open: Bitboard, length: number): number {
    const { weights, scale } = this;
    const safeCells = countCommon(cells, this.safe);
    const vacating =
      weights.vacatingShare < 1 ? countCommon(cells, cells) - countCommon(cells, open) : 0;
    const counted = Math.max(0, safeCells - (1 - weights.vacatingShare) * vacating);
    const room = Math.min(this.ampleRoom, counted * scale * scale);
    const allCells = safeCells < length ? countCommon(cells, cells) : length;
    return (
      weights.rootOfRoom * Math.sqrt(room) +
      weights.room * room +
      this.rimWeight * countCommon(cells, this.rim) +
      weights.shortfall * Math.max(0, 1 - allCells / length)
    );
  }
}

/** Those of some cells that lie beside any other. */
function rimOf(cells: Bitboard, { graph }: Terrain): Bitboard {
  const rim = graph.emptyBitboard();
  for (let cell = 0; cell < graph.outside; cell++) {
    for (let move = 0; move < MOVE_COUNT; move++) {
      if (has(cells, cell) && !has(cells, graph.next(cell, move))) add(rim, cell);
    }
  }
  return rim;
}
