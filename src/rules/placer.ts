import type { Board, CellIndex } from "../engine/board.ts";
import type { Rule } from "../engine/rule.ts";
import type { GameState } from "../engine/state.ts";
import type { Cell } from "../engine/types.ts";
import { InputError } from "../util/errors.ts";
import { counted } from "../util/text.ts";
import { laneOf } from "./straight-runs.ts";

/** A rectangle, from its bottom left cell. */
export interface Rect extends Cell {
  width: number;
  height: number;
}

interface PlacementRequest {
  width: number;
  height: number;
  /** The cells of floor to leave between it and anything built. At least 1. */
  gap: number;
  /** The cells of floor to leave between it and the edges. */
  edgeGap: number;
  accepts?: (rect: Rect) => boolean;
}

/**
 * Finds random places for terrain. Nothing touches anything else, not even at a corner, and nothing
 * spans the board. So there is a way round everything, and all the floor stays connected.
 */
export class Placer {
  private readonly state: GameState;
  private readonly board: Board;
  private readonly built: Set<CellIndex>;
  /** The snakes, and the lanes ahead of them. */
  private readonly reserved: Set<CellIndex>;

  constructor(state: GameState) {
    const { board, snakes } = state;
    const { walls, hazards, portals } = board.plan;
    this.state = state;
    this.board = board;
    this.built = new Set([...walls, ...hazards, ...portals].map((cell) => board.indexOf(cell)));
    this.reserved = new Set(
      snakes.flatMap((one) => [...one.body.toArray(), ...laneOf(board, one)]),
    );
  }

  /** Takes a rectangle drawn from all that meet the demands. Null if there is none. */
  claim({ width, height, gap, edgeGap, accepts }: PlacementRequest): Rect | null {
    if (width >= this.board.width || height >= this.board.height) return null;
    const columns = Math.max(0, this.board.width - width - 2 * edgeGap + 1);
    const rows = Math.max(0, this.board.height - height - 2 * edgeGap + 1);
    const found = this.state.random.search(columns * rows, (index) => {
      const x = edgeGap + (index % columns);
      const rect = { x, y: edgeGap + Math.floor(index / columns), width, height };
      const isClear = !this.touches(this.reserved, rect, 0) && !this.touches(this.built, rect, gap);
      return isClear && (accepts?.(rect) ?? true) ? rect : null;
    });
    for (const cell of found ? cellsOf(found) : []) this.built.add(this.board.indexOf(cell));
    return found;
  }

  /** Whether a snake or its lane lies within one cell of a rectangle. */
  isBesideSnake(rect: Rect): boolean {
    return this.touches(this.reserved, rect, 1);
  }

  /** The error for a board that is too small for what an option asks. */
  noRoomFor(count: number, noun: string, option: string): InputError {
    const { width, height } = this.board;
    return new InputError(
      `There is no room for ${counted(count, noun)} on a ${width}×${height} board. Lower options.${option}, or raise options.width and options.height.`,
    );
  }

  private touches(cells: Set<CellIndex>, rect: Rect, gap: number): boolean {
    const right = Math.min(this.board.width, rect.x + rect.width + gap);
    const top = Math.min(this.board.height, rect.y + rect.height + gap);
    for (let y = Math.max(0, rect.y - gap); y < top; y++) {
      for (let x = Math.max(0, rect.x - gap); x < right; x++) {
        if (cells.has(this.board.indexAt(x, y))) return true;
      }
    }
    return false;
  }
}

export function cellsOf(rect: Rect): Cell[] {
  const cells: Cell[] = [];
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) cells.push({ x, y });
  }
  return cells;
}

/** A rule that builds `count` things, unless the board is a level's: that one is played as drawn. */
export function placementRule(
  count: number,
  build: (state: GameState, placer: Placer) => void,
): Rule {
  return (state) => {
    const isLevel = state.board.plan.starts.length > 0;
    if (count > 0 && !isLevel) build(state, new Placer(state));
  };
}
