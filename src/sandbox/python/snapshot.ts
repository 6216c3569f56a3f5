/** A copy of a VM's memory, as the blocks in which it differs from one that all bots share. */

/** Reference counts change all over the heap, so small blocks keep far less than pages would. */
const BLOCK_WORDS = 64;

export interface MemorySnapshot {
  readonly base: Int32Array;
  readonly byteLength: number;
  /** The index of each block's first word. */
  readonly starts: Int32Array;
  readonly blocks: Int32Array;
}

/** @param base Is no longer than the memory, which is zero beyond it unless it has been written. */
export function takeSnapshot(memory: Int32Array, base: Int32Array): MemorySnapshot {
  const starts: number[] = [];
  for (let start = 0; start < memory.length; start += BLOCK_WORDS) {
    const end = start + BLOCK_WORDS;
    let at = start;
    if (start < base.length) while (at < end && memory[at] === base[at]) at++;
    else while (at < end && memory[at] === 0) at++;
    if (at < end) starts.push(start);
  }
  const blocks = new Int32Array(starts.length * BLOCK_WORDS);
  starts.forEach((start, index) => {
    blocks.set(memory.subarray(start, start + BLOCK_WORDS), index * BLOCK_WORDS);
  });
  return { base, byteLength: memory.byteLength, starts: Int32Array.from(starts), blocks };
}

/** @param memory Has the snapshot's length, and is zero beyond the base. */
export function restoreSnapshot(memory: Int32Array, snapshot: MemorySnapshot): void {
  const { base, starts, blocks } = snapshot;
  memory.set(base);
  let from = 0;
  for (const start of starts) {
    for (let at = start; at < start + BLOCK_WORDS; at++) memory[at] = blocks[from++] ?? 0;
  }
}
