/** The edge of the WebAssembly module: all that it offers, and all that it is given. */

/** An address in the module's memory. */
export type Pointer = number;

interface Counter {
  value: bigint;
}

export interface QuickJs {
  /** Falls at every loop head and bulk memory operation. The module traps below zero. */
  fuel: Counter;
  /** Falls as calls nest. The module traps below zero. */
  stackRoom: Counter;
  /** Rises by the bytes asked of `malloc`. */
  allocated: Counter;
  initialise(): void;
  getStackPointer(): Pointer;
  setStackPointer(top: Pointer): void;
  malloc(bytes: number): Pointer;
  free(block: Pointer): void;
  QTS_NewRuntime(): Pointer;
  QTS_RuntimeSetMaxStackSize(runtime: Pointer, bytes: number): void;
  QTS_RuntimeEnableInterruptHandler(runtime: Pointer): void;
  QTS_NewContext(runtime: Pointer, intrinsics: 0): Pointer;
  QTS_GetUndefined(): Pointer;
  QTS_NewFloat64(context: Pointer, value: number): Pointer;
  QTS_GetFloat64(context: Pointer, value: Pointer): number;
  QTS_NewString(context: Pointer, text: Pointer): Pointer;
  QTS_GetString(context: Pointer, value: Pointer): Pointer;
  QTS_FreeCString(context: Pointer, text: Pointer): void;
  /** The buffer takes the block over. */
  QTS_NewArrayBuffer(context: Pointer, block: Pointer, bytes: number): Pointer;
  QTS_NewFunction(context: Pointer, name: Pointer, length: 0, isClass: 0, id: number): Pointer;
  QTS_ArgvGetJSValueConstPointer(values: Pointer, index: number): Pointer;
  QTS_FreeValuePointer(context: Pointer, value: Pointer): void;
  QTS_Call(context: Pointer, callee: Pointer, self: Pointer, count: number, list: Pointer): Pointer;
  QTS_Eval(
    context: Pointer,
    text: Pointer,
    bytes: number,
    name: Pointer,
    detectModule: 0,
    flags: 0,
  ): Pointer;
  /** What was thrown, if the value stands for an exception. Otherwise 0. */
  QTS_ResolveException(context: Pointer, value: Pointer): Pointer;
}

export interface Hooks {
  /** The guest called the one function that it is given. Returns a value, or 0 for undefined. */
  called(values: Pointer): Pointer;
  /** Asked now and then while JavaScript runs. */
  shouldStop(): boolean;
  outOfMemory(): never;
  clockRead(): void;
}

/** The size of C's `struct tm`, up to and with its offset from UTC. */
const LOCAL_TIME_BYTES = 40;

/** Stands in for Emscripten's own glue, which would pass on the host's clock, zone and language. */
export function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  hooks: Hooks,
): QuickJs {
  const clear = (start: Pointer, bytes: number): number => {
    new Uint8Array(memory.buffer, start, bytes).fill(0);
    return 0;
  };
  const refuse = (): never => {
    throw new Error("QuickJS gave up.");
  };
  // Files, timers, modules and exits: none of them is on offer.
  const refused = WebAssembly.Module.imports(module).map(({ name }) => [name, refuse] as const);
  const imports = {
    ...Object.fromEntries(refused),
    a: memory,
    // environ_get and environ_sizes_get: there are no variables.
    e: () => 0,
    f: (count: Pointer, size: Pointer) => clear(count, 4) + clear(size, 4),
    i: () => Number(hooks.shouldStop()),
    // emscripten_resize_heap: the memory has its full size from the start.
    k: () => hooks.outOfMemory(),
    // localtime, tzset and the clock: it is always the start of 1970, in UTC.
    m: (_time: bigint, result: Pointer) => clear(result, LOCAL_TIME_BYTES),
    n: () => 0,
    p: () => {
      hooks.clockRead();
      return 0;
    },
    s: (_context: Pointer, _self: Pointer, _count: number, values: Pointer) => hooks.called(values),
    // freeHostRef: the host keeps nothing for the guest.
    t: () => 0,
  };
  return new WebAssembly.Instance(module, { a: imports }).exports as unknown as QuickJs;
}
