/** Reads QuickJS's call stack straight from its memory. */
import type { Pointer } from "./wasm-module.ts";

/** A place in a script. Both count from 1, and the column is in code points. */
export interface SourcePosition {
  readonly line: number;
  readonly column: number;
}

/** Offsets in the structs of `quickjs.c`, as the pinned version is built. */
const JS_RUNTIME = { currentFrame: 148 };
const JS_STACK_FRAME = { previous: 0, callee: 8, pc: 28 };
const JS_OBJECT = { bytecode: 32 };
const JS_BYTECODE = { code: 20, codeBytes: 24, fileAtom: 68, tableBytes: 76, table: 80 };
/** How one byte of a line table packs a step in the code and a step in lines. */
const PC2LINE = { base: -1, range: 5, firstOp: 1 };

/** Both bound the host's work, which is not on the bot's budget. */
const MAX_FRAMES = 5000;
const MAX_POSITIONS = 100;

/** The file of a function that is written in JavaScript. */
export function fileAtomOf(words: Int32Array, value: Pointer): number {
  return wordAt(words, bytecodeOf(words, value) + JS_BYTECODE.fileAtom);
}

/** The running calls of functions from one file, innermost first. */
export function readCallStack(
  words: Int32Array,
  runtime: Pointer,
  fileAtom: number,
): SourcePosition[] {
  const positions: SourcePosition[] = [];
  let frame = wordAt(words, runtime + JS_RUNTIME.currentFrame);
  for (let depth = 0; frame !== 0 && depth < MAX_FRAMES; depth++) {
    const bytecode = bytecodeOf(words, frame + JS_STACK_FRAME.callee);
    const field = (offset: number): number => wordAt(words, bytecode + offset);
    // The saved address is just past the opcode. A built-in has no bytecode, and fails these tests.
    const pc = wordAt(words, frame + JS_STACK_FRAME.pc) - field(JS_BYTECODE.code) - 1;
    if (field(JS_BYTECODE.fileAtom) === fileAtom && pc >= 0 && pc < field(JS_BYTECODE.codeBytes)) {
      const start = field(JS_BYTECODE.table);
      const table = new Uint8Array(words.buffer).subarray(
        start,
        start + field(JS_BYTECODE.tableBytes),
      );
      if (positions.push(positionIn(table, pc)) === MAX_POSITIONS) break;
    }
    frame = wordAt(words, frame + JS_STACK_FRAME.previous);
  }
  return positions;
}

function bytecodeOf(words: Int32Array, value: Pointer): Pointer {
  return wordAt(words, wordAt(words, value) + JS_OBJECT.bytecode);
}

function wordAt(words: Int32Array, address: Pointer): number {
  return words[address / 4] ?? 0;
}

/** The last position that a function's line table has at or before an offset in its code. */
function positionIn(table: Uint8Array, pc: number): SourcePosition {
  let at = 0;
  const unsigned = (): number => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = table[at++] ?? 0;
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  };
  const signed = (): number => {
    const zigzag = unsigned();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  };

  let line = unsigned() + 1;
  let column = unsigned() + 1;
  for (let reached = 0; at < table.length;) {
    const packed = (table[at++] ?? 0) - PC2LINE.firstOp;
    reached += packed < 0 ? unsigned() : Math.floor(packed / PC2LINE.range);
    if (reached > pc) break;
    line += packed < 0 ? signed() : (packed % PC2LINE.range) + PC2LINE.base;
    column += signed();
  }
  return { line, column };
}
