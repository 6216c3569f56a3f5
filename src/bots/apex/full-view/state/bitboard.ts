/** A set of cells, as one bit for each. Its last word is spare, so that a loop may read ahead. */
export type Bitboard = Int32Array;

/** An empty set for the cells below `size`. Any further bit that it has lies in the spare word. */
export function emptyBitboard(size: number): Bitboard {
  return new Int32Array(Math.ceil(size / 32) + 1);
}

export function has(cells: Bitboard, cell: number): boolean {
  return ((cells[cell >> 5] ?? 0) & (1 << cell)) !== 0;
}

export function add(cells: Bitboard, cell: number): void {
  cells[cell >> 5] = (cells[cell >> 5] ?? 0) | (1 << cell);
}

export function remove(cells: Bitboard, cell: number): void {
  cells[cell >> 5] = (cells[cell >> 5] ?? 0) & ~(1 << cell);
}

/** For so few words, a loop is several times as fast as `set`. */
export function copy(from: Bitboard, to: Bitboard): void {
  for (let word = 0; word < from.length; word++) to[word] = from[word] ?? 0;
}

/** How many cells are in both sets. */
export function countCommon(one: Bitboard, other: Bitboard): number {
  let count = 0;
  for (let word = one.length - 2; word >= 0; word--) {
    count += popCount((one[word] ?? 0) & (other[word] ?? 0));
  }
  return count;
}

function popCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * The cells of a word that lie beside any cell of it, or of the words before and after it.
 * @param stride The bits from one row to the next: at most 31.
 */
export function neighbours(before: number, word: number, after: number, stride: number): number {
  const sideways = (word << 1) | (before >>> 31) | (word >>> 1) | (after << 31);
  const upward = (word << stride) | (before >>> (32 - stride));
  const downward = (word >>> stride) | (after << (32 - stride));
  return sideways | upward | downward;
}
