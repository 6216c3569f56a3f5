/**
 * Barriers and labyrinths. Both stand clear of the edges, since a snake can't back out of a dead
 * end. A board that is too small for them all gets as many as fit.
 */
import { number, type ValuesOf } from "../engine/option.ts";
import type { Rule } from "../engine/rule.ts";
import type { GameState } from "../engine/state.ts";
import type { Cell } from "../engine/types.ts";
import { listOf } from "../util/lists.ts";
import { putFood } from "./food-spawning.ts";
import { cellsOf, placementRule, type Placer, type Rect } from "./placer.ts";

export const barrierOptions = {
  barriers: number("Barriers", 0, 200, "Blocks of 3×3. Fewer if they don't fit."),
  labyrinths: number("Labyrinths", 0, 50, "Winding corridors. Fewer if they don't fit."),
};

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

export function placeBarriers(options: ValuesOf<typeof barrierOptions>): Rule {
  const pictures = [
    ...listOf(options.labyrinths, () => LABYRINTH),
    ...listOf(options.barriers, () => BARRIER),
  ];
  return placementRule(pictures.length, (state, placer) => {
    const walls = pictures.flatMap((picture) => build(state, placer, picture));
    state.addToBoard({ walls });
  });
}

/**
 * Places a square picture, turned or mirrored at random. Puts an apple on each `*`, and returns the
 * cells of the `#`s.
 */
function build(state: GameState, placer: Placer, picture: readonly string[]): Cell[] {
  const rect = claimSquare(placer, picture.length);
  if (!rect) return [];
  const symbolAt = orient(state, picture);
  const cellsWith = (symbol: string): Cell[] =>
    cellsOf(rect).filter(({ x, y }) => symbolAt({ x: x - rect.x, y: y - rect.y }) === symbol);
  for (const cell of cellsWith("*")) putFood(state, state.board.indexOf(cell), "apple");
  return cellsWith("#");
}

/** Its corridor is floor, but nothing else may be built there, so the whole square is claimed. */
function claimSquare(placer: Placer, side: number): Rect | null {
  const withGap = (gap: number): Rect | null =>
    placer.claim({ width: side, height: side, gap, edgeGap: gap });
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
