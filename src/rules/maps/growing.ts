/** Maps whose hazards spread at random from one cell, and never stack. */
import * as v from "valibot";
import { type Board, isOnBoard } from "../../engine/board.ts";
import { gameField } from "../../engine/fields.ts";
import type { Random } from "../../engine/random.ts";
import { withState } from "../../engine/rule.ts";
import type { GameState } from "../../engine/state.ts";
import { type Cell, MAX_SIDE } from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import { fields, list, wholeNumber } from "../../util/schema.ts";
import { cellsOf } from "../placer.ts";
import { addHazards, cellsWhere, type GameMap, ringOf } from "./game-map.ts";
import { standardMapWith } from "./standard.ts";

const cell = fields({ x: wholeNumber(0, MAX_SIDE), y: wholeNumber(0, MAX_SIDE) });

/**
 * The origin, which may lie off the board, and then all that has grown. The board can't be relied
 * on for this, as the royale ruleset wipes it. Null until it has been read off a given position.
 */
const grownHazards = gameField<readonly Cell[] | null>({
  name: "grownHazards",
  schema: v.nullable(list(cell, 0, 4 * MAX_SIDE * MAX_SIDE)),
  initial: null,
  visibility: "private",
});

interface HazardGrowth {
  /** The turn on which the origin is seen. */
  readonly firstTurn: number;
  /** The turns from each growth to the next. */
  readonly interval: number;
  drawOrigin(board: Board, random: Random): Cell;
  /** @param count Which growth this is, from 1. */
  grow(state: GameState, origin: Cell, count: number, grown: readonly Cell[]): Cell[];
}

function growingMap(growth: HazardGrowth): GameMap {
  const grow = withState([grownHazards], (state) => {
    const count = (state.turn - growth.firstTurn) / growth.interval;
    if (count < 0 || !Number.isInteger(count)) return;
    const grown = count === 0 ? [] : (state.get(grownHazards) ?? state.board.plan.hazards);
    const [origin] = grown;
    const added = origin
      ? growth.grow(state, origin, count, grown).filter((one) => isOnBoard(state.board, one))
      : [growth.drawOrigin(state.board, state.random)];
    countWork(grown.length);
    state.set(grownHazards, grown.concat(added));
    addHazards(state, added);
  });
  return standardMapWith({ step: () => grow });
}

function between(random: Random, min: number, max: number): number {
  return min + random.below(Math.max(1, max - min + 1));
}

function cellsLeft({ board }: GameState, grown: readonly Cell[]): Cell[] {
  countWork(4 * grown.length);
  const taken = new Set(grown.map((one) => board.indexOf(one)));
  return cellsWhere(board, (one) => !taken.has(board.indexOf(one)));
}

function pickOne(cells: readonly Cell[], random: Random): Cell[] {
  return cells.length > 0 ? [random.pick(cells)] : [];
}

export const spiral = growingMap({
  firstTurn: 3,
  interval: 3,
  drawOrigin({ width, height }, random) {
    const along = (side: number): number => {
      const margin = Math.floor((3 * side) / 10);
      return between(random, margin, side - 1 - margin);
    };
    return { x: along(width), y: along(height) };
  },
  grow(_state, { x, y }, count) {
    let ring = 1;
    let place = count - 1;
    while (place >= 8 * ring && ring <= MAX_SIDE) place -= 8 * ring++;
    // Each side has 2 × ring cells, and ends on a corner.
    const offset = (place % (2 * ring)) + 1 - ring;
    const sides = [
      { x: x + offset, y: y + ring },
      { x: x + ring, y: y - offset },
      { x: x - offset, y: y - ring },
      { x: x - ring, y: y + offset },
    ];
    const side = sides[Math.floor(place / (2 * ring))];
    return side ? [side] : [];
  },
});

export const scatter = growingMap({
  firstTurn: 2,
  interval: 2,
  drawOrigin: ({ width, height }, random) => ({ x: random.below(width), y: random.below(height) }),
  grow: (state, _origin, _count, grown) => pickOne(cellsLeft(state, grown), state.random),
});

export const growBox = growingMap({
  firstTurn: 1,
  interval: 12,
  drawOrigin: ({ width, height }, random) => ({
    x: between(random, 2, width - 2),
    y: between(random, 2, height - 2),
  }),
  grow({ board, random }, origin, _count, grown) {
    let [left, right, bottom, top] = [origin.x, origin.x, origin.y, origin.y];
    for (const { x, y } of grown) {
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
    }
    const [width, height] = [right - left + 1, top - bottom + 1];
    const strips = [
      { x: left - 1, y: bottom, width: 1, height },
      { x: right + 1, y: bottom, width: 1, height },
      { x: left, y: bottom - 1, width, height: 1 },
      { x: left, y: top + 1, width, height: 1 },
    ].filter((strip) => isOnBoard(board, strip));
    return strips.length > 0 ? cellsOf(random.pick(strips)) : [];
  },
});

// The official origins of these two are off centre, and go by the width on both axes.

export const expandBox = growingMap({
  firstTurn: 1,
  interval: 20,
  drawOrigin: ({ width }, random) => ({
    x: between(random, 2, width - 2),
    y: between(random, 2, width - 2),
  }),
  grow: ({ board }, origin, count) => cellsWhere(board, (one) => ringOf(one, origin) === count),
});

export const expandScatter = growingMap({
  firstTurn: 1,
  interval: 2,
  drawOrigin: ({ width }, random) => ({
    x: between(random, 1, width - 1),
    y: between(random, 1, width - 1),
  }),
  grow(state, origin, _count, grown) {
    const left = cellsLeft(state, grown);
    const innermost = left.reduce((least, one) => Math.min(least, ringOf(one, origin)), Infinity);
    return pickOne(
      left.filter((one) => ringOf(one, origin) === innermost),
      state.random,
    );
  },
});
