/**
 * Rewrites a WebAssembly module so that it can't run for ever or overflow the host's stack. It
 * gains counters, each with an exported getter and setter, and traps when `fuel` or `stackRoom` falls below zero.
 */
import { joined, list, number, OP, readBody, Reader, SECTION, sized, TYPE } from "./wasm-format.js";

const EXPORTED_COUNTERS = ["fuel", "stackRoom", "allocated"];
const COUNTERS = [...EXPORTED_COUNTERS, "scratch"];
/** Enough for the start function, which runs before the host can set a counter. */
const FIRST_COUNT = 1_000_000;
/** Copying or filling 2^5 bytes costs 1 fuel. */
const BULK_SHIFT = 5;
/** A frame on the host's stack, in bytes. It is an estimate, from V8's two compilers. */
const FRAME = { base: 192, perLocal: 8 };
/** The price of so many instructions with no branch, such as the rounds of a hash. */
const UNROLLED = { instructions: 160, fuel: 3 };
/** They change what no copy of the memory holds, so a function with one is made to trap. */
const FORBIDDEN = new Set([OP.memoryGrow, OP.tableSet, OP.tableGrow, OP.tableFill]);

/**
 * @typedef {ReturnType<typeof readBody>} Body
 * @typedef {object} Metering
 * @property {Map<string, string>} names What to call each export. Those left out are dropped.
 * @property {number[]} [beforeDispatch] Code to run, uncounted, before each bytecode instruction.
 * @property {boolean} [countsLooplessWork] Whether calls and long unrolled code cost fuel too.
 * @property {number} [stackLow] With this, frames come off the module's own `__stack_pointer` and
 * not off `stackRoom`, so that its own checks for deep recursion see them. It traps below this.
 */

/**
 * @param {import("./wasm-format.js").ModuleSections} module
 * @param {Metering} metering
 */
export function meter(module, metering) {
  const { names, beforeDispatch = [] } = metering;
  const counter = [TYPE.i64, 1, OP.i64Const, ...number(FIRST_COUNT), OP.end];
  const ownGlobals = module.append(
    SECTION.global,
    COUNTERS.map(() => counter),
  );
  const firstCounter = module.importsOf("global").length + ownGlobals;

  const exported = module.open(SECTION.export);
  const exports = exported
    .list(() => ({
      name: names.get(exported.name()) ?? "",
      kind: exported.byte(),
      index: exported.number(),
    }))
    .filter(({ name }) => name !== "");
  const entries = exports.map(({ name, kind, index }) =>
    joined(sized(name), [kind], number(index)),
  );
  module.sections.set(SECTION.export, list(entries));

  const firstBody = module.importsOf("function").length;
  const indexes = new Map(exports.map(({ name, index }) => [name, index]));
  COUNTERS.forEach((name, index) => indexes.set(name, firstCounter + index));
  const code = module.open(SECTION.code);
  const bodies = code.list(() => readBody(new Reader(code.sized())));
  const dispatch = longestBranchTable(bodies);
  dispatch.bytes = joined(beforeDispatch, dispatch.bytes);
  const mayRecurse = recursionTest(bodies, firstBody);
  const metered = bodies.map((body, index) =>
    sized(
      meterBody(body, indexes, metering, mayRecurse, firstBody + index === indexes.get("malloc")),
    ),
  );
  module.sections.set(SECTION.code, list(metered));
  for (const name of EXPORTED_COUNTERS) {
    addAccessors(module, name, firstCounter + COUNTERS.indexOf(name));
  }
}

/**
 * Such as `getFuel` and `setFuel`. An exported `WebAssembly.Global` is several times slower.
 * @param {import("./wasm-format.js").ModuleSections} module
 * @param {string} counter
 * @param {number} global Its index.
 */
function addAccessors(module, counter, global) {
  const name = counter.charAt(0).toUpperCase() + counter.slice(1);
  const get = [[OP.globalGet, ...number(global)], [OP.f64FromI64]];
  const set = [[OP.localGet, 0], [OP.i64FromF64], [OP.globalSet, ...number(global)]];
  module.addExportedFunction(`get${name}`, [], [TYPE.f64], get);
  module.addExportedFunction(`set${name}`, [TYPE.f64], [], set);
}

/**
 * In an interpreter, that is the switch over its opcodes.
 * @param {Body[]} bodies
 */
function longestBranchTable(bodies) {
  return bodies
    .flatMap(({ instructions }) => instructions.filter(({ op }) => op === OP.branchTable))
    .reduce((longest, table) => (table.bytes.length > longest.bytes.length ? table : longest));
}

/**
 * Tells the calls that could nest without end from the others, which need no counting.
 * @param {Body[]} bodies
 * @param {number} firstBody
 */
function recursionTest(bodies, firstBody) {
  const shallow = new Set(Array(firstBody).keys());
  const mayRecurse = (/** @type {{op: number, operand: number}} */ { op, operand }) =>
    op === OP.callIndirect || (op === OP.call && !shallow.has(operand));
  for (let known = -1; known < shallow.size;) {
    known = shallow.size;
    bodies.forEach(({ instructions }, index) => {
      if (!instructions.some(mayRecurse)) shallow.add(firstBody + index);
    });
  }
  return mayRecurse;
}

/**
 * @param {Body} body
 * @param {Map<string, number>} indexes Of the exports and the counters.
 * @param {Metering} metering
 * @param {ReturnType<typeof recursionTest>} mayRecurse
 * @param {boolean} isMalloc
 */
function meterBody(body, indexes, { countsLooplessWork, stackLow }, mayRecurse, isMalloc) {
  const { locals, declarations, instructions } = body;
  if (instructions.some(({ op }) => FORBIDDEN.has(op))) {
    return Uint8Array.of(0, OP.unreachable, OP.end);
  }
  const index = (/** @type {string} */ name) => number(indexes.get(name) ?? 0);
  const get = (/** @type {string} */ name) => [OP.globalGet, ...index(name)];
  const set = (/** @type {string} */ name) => [OP.globalSet, ...index(name)];
  const constant = (/** @type {number} */ value) => [OP.i64Const, ...number(value)];
  /** @type {(name: string, amount: number[]) => number[]} */
  const add = (name, amount) => [...get(name), ...amount, OP.i64Add, ...set(name)];
  /** @type {(name: string, amount: number[]) => number[]} */
  const spend = (name, amount) => [
    ...[...get(name), ...amount, OP.i64Sub, ...set(name)],
    ...[...get(name), ...constant(0), OP.i64LessThan, OP.if, TYPE.none, OP.unreachable, OP.end],
  ];

  const frameBytes = FRAME.base + FRAME.perLocal * locals;
  const [enter, leave] =
    stackLow === undefined
      ? [spend("stackRoom", constant(frameBytes)), add("stackRoom", constant(frameBytes))]
      : moveStackPointer(index("__stack_pointer"), frameBytes, stackLow);
  const round = spend("fuel", constant(1));
  if (countsLooplessWork) enter.push(...round);
  // The number of bytes is on top of the stack. It is put aside, paid for, and put back.
  const price = [...get("scratch"), ...constant(BULK_SHIFT), OP.i64ShiftRight];
  const bulk = [
    ...[OP.i64FromU32, ...set("scratch")],
    ...spend("fuel", [...price, ...constant(1), OP.i64Add]),
    ...[...get("scratch"), OP.i32FromI64],
  ];

  const bytes = [...declarations];
  if (isMalloc) bytes.push(...add("allocated", [OP.localGet, 0, OP.i64FromU32]));
  let unbranched = 0;
  for (const instruction of instructions) {
    const { op, bytes: own } = instruction;
    unbranched = op < OP.call ? 0 : unbranched + 1;
    if (countsLooplessWork && unbranched % UNROLLED.instructions === UNROLLED.instructions - 1) {
      bytes.push(...spend("fuel", constant(UNROLLED.fuel)));
    }
    if (op === OP.loop) bytes.push(...own, ...round);
    else if (op === OP.memoryCopy || op === OP.memoryFill) bytes.push(...bulk, ...own);
    else if (mayRecurse(instruction)) bytes.push(...enter, ...own, ...leave);
    else bytes.push(...own);
  }
  return Uint8Array.from(bytes);
}

/**
 * The code before and after a call.
 * @param {number[]} global The stack pointer's index.
 * @param {number} frameBytes
 * @param {number} low
 * @returns {[number[], number[]]}
 */
function moveStackPointer(global, frameBytes, low) {
  const get = [OP.globalGet, ...global];
  // C keeps its stack aligned to 16 bytes.
  const frame = [OP.i32Const, ...number(16 * Math.ceil(frameBytes / 16))];
  const move = (/** @type {number} */ op) => [...get, ...frame, op, OP.globalSet, ...global];
  const isBelow = [...get, OP.i32Const, ...number(low), OP.i32LessThan];
  return [
    [...move(OP.i32Sub), ...isBelow, OP.if, TYPE.none, OP.unreachable, OP.end],
    move(OP.i32Add),
  ];
}
