/** Just enough of WebAssembly's binary format to add instructions to a module. */

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

export const PAGE_BYTES = 65_536;
export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
  dataCount: 12,
};
export const KIND = { function: 0, memory: 2, global: 3 };
export const TYPE = { i32: 0x7f, i64: 0x7e, f64: 0x7c, function: 0x60, none: 0x40 };
export const OP = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  branchTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  globalGet: 0x23,
  globalSet: 0x24,
  tableSet: 0x26,
  i32Store: 0x36,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  i32LessThan: 0x48,
  i64LessThan: 0x53,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i64Add: 0x7c,
  i64Sub: 0x7d,
  i64ShiftRight: 0x88,
  i32FromI64: 0xa7,
  i64FromU32: 0xad,
  i64FromF64: 0xb0,
  f64FromI64: 0xb9,
  prefix: 0xfc,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
  tableGrow: 0xfc0f,
  tableFill: 0xfc11,
};

/** A module as its sections. Custom ones are dropped. */
export class ModuleSections {
  /** @param {Uint8Array} wasm */
  constructor(wasm) {
    const reader = new Reader(wasm.subarray(HEADER.length));
    /** @type {Map<number, Uint8Array>} */
    this.sections = new Map();
    while (!reader.done) this.sections.set(reader.byte(), reader.sized());
    this.sections.delete(SECTION.custom);
    /** Imports come first in the index space of their kind. */
    this.imports = WebAssembly.Module.imports(new WebAssembly.Module(Buffer.from(wasm)));
  }

  /** @param {number} id */
  open(id) {
    return new Reader(this.sections.get(id) ?? Uint8Array.of(0));
  }

  /** @param {"function" | "global"} kind */
  importsOf(kind) {
    return this.imports.filter((one) => one.kind === kind);
  }

  /**
   * Adds to a section that is a list, and returns how many items it had.
   * @param {number} id
   * @param {(Uint8Array | number[])[]} items
   */
  append(id, items) {
    const reader = this.open(id);
    const count = reader.number();
    const old = reader.bytes.subarray(reader.at);
    this.sections.set(id, joined(number(count + items.length), old, ...items));
    return count;
  }

  /**
   * @param {string} name
   * @param {number[]} params
   * @param {number[]} results
   * @param {number[][]} instructions
   */
  addExportedFunction(name, params, results, instructions) {
    const signature = [TYPE.function, params.length, ...params, results.length, ...results];
    const type = this.append(SECTION.type, [signature]);
    const index = this.importsOf("function").length + this.append(SECTION.function, [number(type)]);
    this.append(SECTION.code, [sized(joined([0], ...instructions, [OP.end]))]);
    this.append(SECTION.export, [joined(sized(name), [KIND.function], number(index))]);
  }

  toBytes() {
    return joined(HEADER, ...[...this.sections].map(([id, bytes]) => joined([id], sized(bytes))));
  }
}

/** @param {Reader} reader Of one function's code. */
export function readBody(reader) {
  let locals = 0;
  reader.list(() => {
    locals += reader.number();
    reader.byte();
  });
  const declarations = reader.bytes.subarray(0, reader.at);
  const instructions = [];
  while (!reader.done) instructions.push(reader.instruction());
  return { locals, declarations, instructions };
}

/**
 * @param {string} name
 * @param {string} text
 */
export function customSection(name, text) {
  return joined([SECTION.custom], sized(joined(sized(name), Buffer.from(text))));
}

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  byte() {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new Error("The module ends too soon.");
    return byte;
  }

  /** An unsigned number. It also steps over a signed one. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
  }

  /** Bytes that come after their count. */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  name() {
    return Buffer.from(this.sized()).toString();
  }

  /**
   * @template Item
   * @param {() => Item} read
   */
  list(read) {
    return Array.from({ length: this.number() }, read);
  }

  /** An instruction that is not known here is an error, as it might do work that goes uncounted. */
  instruction() {
    const start = this.at;
    const first = this.byte();
    const op = first === OP.prefix ? (first << 8) + this.number() : first;
    let operand = 0;
    if (op === 0x43 || op === 0x44) this.at += op === 0x43 ? 4 : 8;
    else {
      const count = op === OP.branchTable ? this.number() + 1 : operandCount(op);
      for (let index = 0; index < count; index++) operand = this.number();
    }
    return { op, operand, bytes: this.bytes.subarray(start, this.at) };
  }
}

/** @type {[first: number, last: number, operands: number][]} */
const OPERANDS = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x06, 0x09, 1], // try, catch, throw, rethrow
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x18, 0x18, 1], // delegate
  [0x19, 0x1b, 0], // catch_all, drop, select
  [0x1c, 0x1c, 2], // select with a type
  [0x20, 0x26, 1], // locals, globals, table.get, table.set
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x40, 1], // memory.size, memory.grow
  [0x41, 0x42, 1], // whole constants
  [0x45, 0xc4, 0], // arithmetic
  [0xd0, 0xd0, 1], // ref.null
  [0xd1, 0xd1, 0], // ref.is_null
  [0xfc00, 0xfc07, 0], // saturating conversions
  [0xfc0a, 0xfc0a, 2], // memory.copy
  [0xfc0b, 0xfc0b, 1], // memory.fill
  [0xfc0f, 0xfc11, 1], // table.grow, table.size, table.fill
];

/** @param {number} op */
function operandCount(op) {
  const range = OPERANDS.find(([first, last]) => op >= first && op <= last);
  if (!range) throw new Error(`The instruction 0x${op.toString(16)} is unknown.`);
  return range[2];
}

/**
 * Encodes a number that is not negative. The result reads the same as signed or unsigned.
 * @param {number} value
 * @returns {number[]}
 */
export function number(value) {
  return value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...number(value >>> 7)];
}

/** @param {...(Uint8Array | number[])} parts */
export function joined(...parts) {
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** @param {Uint8Array | string} content */
export function sized(content) {
  const bytes = Buffer.from(content);
  return joined(number(bytes.length), bytes);
}

/** @param {Uint8Array[]} items */
export function list(items) {
  return joined(number(items.length), ...items);
}
