/**
 * Moves that lead to no neighbour, but across an edge or through a portal. Those that go from one
 * word of a bitboard to another by the same rotation are made at once.
 */
export interface Jump {
  readonly fromWord: number;
  readonly toWord: number;
  /** The bits that it leads from. */
  mask: number;
  readonly rotation: number;
}

export function addJump(jumps: Jump[], from: number, to: number): void {
  const [fromWord, toWord, rotation] = [from >> 5, to >> 5, (to - from) & 31];
  const known = jumps.find(
    (jump) => jump.fromWord === fromWord && jump.toWord === toWord && jump.rotation === rotation,
  );
  if (known) known.mask |= 1 << from;
  else jumps.push({ fromWord, toWord, mask: 1 << from, rotation });
}

/** Where a jump leads from these cells of its first word. */
export function landingsOf({ mask, rotation }: Jump, word: number): number {
  const from = word & mask;
  return (from << rotation) | (from >>> (32 - rotation));
}
