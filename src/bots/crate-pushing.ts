import {
  type Cell,
  type Direction,
  DIRECTIONS,
  distance,
  isOpen,
  nextCell,
  opposite,
  sameCell,
  type Turn,
} from "../bot-api/index.ts";

/**
 * The cells to make for, so as to bring crates nearer to targets: the one behind a crate, or the
 * crate's own once the head is behind it.
 */
export function pushingCells(
  turn: Turn,
  crates: readonly Cell[],
  targets: readonly Cell[],
): Cell[] {
  return crates.flatMap((crate) =>
    pushesOf(turn, crate, targets).flatMap((push) => {
      const behind = nextCell(turn, opposite(push), crate);
      if (sameCell(behind, turn.you.head)) return [crate];
      return isOpen(turn, behind) ? [behind] : [];
    }),
  );
}

function pushesOf(turn: Turn, crate: Cell, targets: readonly Cell[]): readonly Direction[] {
  const [target] = targets.toSorted((a, b) => distance(a, crate) - distance(b, crate));
  if (!target || !turn.board) return [];
  const { food, boosts, items, snakes } = turn.board;
  const isOn = (cell: Cell, things: readonly Cell[]): boolean =>
    things.some((thing) => sameCell(thing, cell));
  // A snake in the way will move on, and is worth waiting for.
  const isFloor = (cell: Cell): boolean =>
    isOpen(turn, cell) ||
    isOn(cell, turn.you.body) ||
    snakes.some(({ alive, body }) => alive && isOn(cell, body));
  const wanted = DIRECTIONS.filter((push) => {
    const to = nextCell(turn, push, crate);
    if (distance(to, target) >= distance(crate, target)) return false;
    const isClear = sameCell(to, target) || ![food, boosts, items].some((all) => isOn(to, all));
    return isClear && isFloor(to) && isFloor(nextCell(turn, opposite(push), crate));
  });
  // Any push is better than to wait for ever.
  if (wanted.length === 0) return DIRECTIONS;
  return wanted.filter((push) => isOpen(turn, nextCell(turn, push, crate)));
}
