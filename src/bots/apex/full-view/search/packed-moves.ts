/**
 * Up to four moves in one number, so that the search allocates nothing: two bits each, the first in
 * the lowest bits, under a leading 1.
 */
export type PackedMoves = number;

export const NO_MOVES: PackedMoves = 1;

export function withFirst(moves: PackedMoves, move: number): PackedMoves {
  return (moves << 2) | move;
}

export function countOf(moves: PackedMoves): number {
  return (31 - Math.clz32(moves)) >> 1;
}

/** Past the end it gives the first. */
export function moveAt(moves: PackedMoves, index: number): number {
  const rest = moves >> (2 * index);
  return (rest > NO_MOVES ? rest : moves) & 3;
}
