/**
 * Barriers and labyrinths. Both stand clear of the edges, since a snake can't back out of a dead
 * end. A board that is too small for them all gets as many as fit.
 */
import { listOf } from "../util/lists.ts";
import type { Rule, GameState } from "../engine/state.ts";
import type { Cell } from "../engine/types.ts";
import { putFood } from "./food-supply.ts";
import { building, cellsOf, type Plot, type Site } from "./site.ts";

const BARRIER = ["###", "###", "###"];

// prettier-ignore
const LABYRINTH = [
  "#######",
  "...*..#",
  "#####.#",
  "#..*..#",
  "#.#####",
  "#..*...",
  "#######",
];

export function raiseBarriers(options: { barriers: number; labyrinths: number }): Rule {
  const pictures = [
    ...listOf(options.labyrinths, () => LABYRINTH),
    ...listOf(options.barriers, () => BARRIER),
  ];
  return building(pictures.length, (state, site) => {
    const walls = pictures.flatMap((picture) => build(state, site, picture));
    state.rebuildBoard(state.board.with({ walls }));
  });
}

/** Places a square picture, turned or mirrored by lot. Each `*` becomes a point; returns the `#`s. */
function build(state: GameState, site: Site, picture: readonly string[]): Cell[] {
  const plot = claimSquare(site, picture.length);
  if (!plot) return [];
  const symbolAt = orient(state, picture);
  const cellsWith = (symbol: string): Cell[] =>
    cellsOf(plot).filter(({ x, y }) => symbolAt({ x: x - plot.x, y: y - plot.y }) === symbol);
  for (const cell of cellsWith("*")) putFood(state, state.board.indexOf(cell), "apple");
  return cellsWith("#");
}

/** Its corridor is floor, but nothing else may be built there, so the whole square is claimed. */
function claimSquare(site: Site, side: number): Plot | null {
  const withGap = (gap: number): Plot | null =>
    site.claim({ width: side, height: side, gap, edgeGap: gap });
  return withGap(2) ?? withGap(1);
}

function orient(
  { random }: GameState,
  picture: readonly string[],
): (cell: Cell) => string | undefined {
  const transposed = random.chance(50);
  const rows = random.chance(50) ? picture : picture.toReversed();
  return ({ x, y }) => (transposed ? rows[x]?.[y] : rows[y]?.[x]);
}
