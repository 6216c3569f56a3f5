/**
 * CPython calls C functions through pointers of the wrong type, which WebAssembly refuses, so
 * Pyodide makes those calls from JavaScript. This gives the module a trampoline of its own, whose
 * calls are metered and far quicker. The import that falls free becomes the way to our host calls.
 */
import {
  joined,
  KIND,
  list,
  number,
  OP,
  readBody,
  Reader,
  SECTION,
  sized,
  TYPE,
} from "../wasm-format.js";

const IMPORTED_TRAMPOLINE = "_PyEM_TrampolineCall_JS";
/** A function takes up to this many pointers, and returns one. */
const MAX_ARITY = 3;

/** @param {import("../wasm-format.js").ModuleSections} module */
export function replaceTrampoline(module) {
  const typeReader = module.open(SECTION.type);
  const arities = typeReader.list(() => {
    typeReader.byte();
    const [params, results] = [typeReader.sized(), typeReader.sized()];
    const isOfPointers = [...params, ...results].every((type) => type === TYPE.i32);
    return isOfPointers && results.length === 1 ? params.length : Infinity;
  });
  const imports = readImports(module.open(SECTION.import));
  const importedFunctions = imports.filter(({ kind }) => kind === KIND.function);
  const functionReader = module.open(SECTION.function);
  const types = [
    ...importedFunctions.map(({ type }) => type),
    ...functionReader.list(() => functionReader.number()),
  ];
  const slotArities = readTable(module.open(SECTION.element)).map(
    (index) => arities[types[index] ?? -1] ?? Infinity,
  );

  const imported = importedFunctions.findIndex(({ name }) => name === IMPORTED_TRAMPOLINE);
  redirectCalls(module, imported, types.length);
  module.append(SECTION.function, [number(arities.indexOf(MAX_ARITY + 1))]);
  module.append(SECTION.code, [sized(trampolineCode(slotArities, arities))]);

  const hostType = number(arities.indexOf(3));
  const callHost = joined(sized("snakeyard"), sized("callHost"), [KIND.function], hostType);
  const entries = imports.map(({ name, bytes }) =>
    name === IMPORTED_TRAMPOLINE ? callHost : bytes,
  );
  module.sections.set(SECTION.import, list(entries));
  // Only a function that comes out of a module can be put in its table.
  module.append(SECTION.export, [joined(sized("callHost"), [KIND.function], number(imported))]);
}

/** @param {Reader} reader This module imports only functions and globals. */
function readImports(reader) {
  return reader.list(() => {
    const start = reader.at;
    reader.name();
    const [name, kind, type] = [reader.name(), reader.byte(), reader.number()];
    if (kind === KIND.global) reader.byte();
    return { name, kind, type, bytes: reader.bytes.subarray(start, reader.at) };
  });
}

/**
 * The function in each slot, or -1. One segment fills the table.
 * @param {Reader} reader
 */
function readTable(reader) {
  const [, , { operand: firstSlot }] = [reader.number(), reader.byte(), reader.instruction()];
  reader.instruction();
  return [...Array.from({ length: firstSlot }, () => -1), ...reader.list(() => reader.number())];
}

/**
 * @param {import("../wasm-format.js").ModuleSections} module
 * @param {number} from
 * @param {number} to
 */
function redirectCalls(module, from, to) {
  const code = module.open(SECTION.code);
  const bodies = code.list(() => {
    const { declarations, instructions } = readBody(new Reader(code.sized()));
    const redirected = instructions.map(({ op, operand, bytes }) =>
      op === OP.call && operand === from ? Uint8Array.of(OP.call, ...number(to)) : bytes,
    );
    return sized(Buffer.concat([declarations, ...redirected]));
  });
  module.sections.set(SECTION.code, list(bodies));
}

/**
 * `(slot, a, b, c)`: a switch over the slots, with a case for each arity. Any other traps.
 * @param {number[]} slotArities
 * @param {number[]} typeArities
 */
function trampolineCode(slotArities, typeArities) {
  const trap = MAX_ARITY + 1;
  const cases = Array.from({ length: trap }, (_, arity) => [
    OP.end,
    ...Array.from({ length: arity }, (_, index) => [OP.localGet, index + 1]).flat(),
    ...[OP.localGet, 0, OP.callIndirect, ...number(typeArities.indexOf(arity)), 0, OP.return],
  ]);
  return joined(
    [0, ...Array.from({ length: trap + 1 }, () => [OP.block, TYPE.none]).flat()],
    [OP.localGet, 0, OP.branchTable, ...number(slotArities.length)],
    [...slotArities.map((arity) => Math.min(arity, trap)), trap],
    [...cases.flat(), OP.end, OP.unreachable, OP.end],
  );
}
