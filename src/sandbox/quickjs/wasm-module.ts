/** The exports of QuickJS's WebAssembly module, and the imports that it is given. */

/** An address in the module's memory. */
export type Pointer = number;

export interface QuickJsExports {
  /** It falls at every loop head and bulk memory operation. The module traps below zero. */
  getFuel(): number;
  setFuel(fuel: number): void;
  /** It falls as calls nest. The module traps below zero. */
  getStackRoom(): number;
  setStackRoom(bytes: number): void;
  /** It rises by the bytes asked of `malloc`. */
  getAllocated(): number;
  setAllocated(bytes: number): void;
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
  QTS_NewObject(context: Pointer): Pointer;
  QTS_NewFunction(context: Pointer, name: Pointer, length: 0, isClass: 0, id: number): Pointer;
  /** An opaque object. When it is freed, the host is told its id. */
  QTS_NewHostRef(context: Pointer, id: number): Pointer;
  /** 0 for any other value. */
  QTS_GetHostRefId(value: Pointer): number;
  QTS_GetProp(context: Pointer, object: Pointer, key: Pointer): Pointer;
  QTS_GetPropNumber(context: Pointer, object: Pointer, index: number): Pointer;
  /** `JS_NewObjectFromShape`. It takes over a reference to the shape, and leaves the slots unset. */
  newObjectFromShape(context: Pointer, shape: Pointer, classId: number): Pointer;
  /** `js_malloc`, for blocks that QuickJS will free. */
  jsMalloc(context: Pointer, bytes: number): Pointer;
  QTS_SetProp(context: Pointer, object: Pointer, key: Pointer, value: Pointer): void;
  QTS_DefineProp(
    context: Pointer,
    object: Pointer,
    key: Pointer,
    value: Pointer,
    get: Pointer,
    set: Pointer,
    isConfigurable: 1,
    isEnumerable: 1,
    hasValue: 0,
  ): void;
  /** Returns the value that stands for an exception. */
  QTS_Throw(context: Pointer, error: Pointer): Pointer;
  QTS_DupValuePointer(context: Pointer, value: Pointer): Pointer;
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

export interface WasmCallbacks {
  /** The guest called a function from `QTS_NewFunction`. Returns a value, or 0 for undefined. */
  callFunction(id: number, count: number, values: Pointer): Pointer;
  freeHostRef(id: number): void;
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
  callbacks: WasmCallbacks,
): QuickJsExports {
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
    i: () => Number(callbacks.shouldStop()),
    // emscripten_resize_heap: the memory has its full size from the start.
    k: () => callbacks.outOfMemory(),
    // localtime, tzset and the clock: it is always the start of 1970, in UTC.
    m: (_time: bigint, result: Pointer) => clear(result, LOCAL_TIME_BYTES),
    n: () => 0,
    p: () => {
      callbacks.clockRead();
      return 0;
    },
    s: (_context: Pointer, _self: Pointer, count: number, values: Pointer, id: number) =>
      callbacks.callFunction(id, count, values),
    t: (_runtime: Pointer, id: number) => callbacks.freeHostRef(id),
  };
  return new WebAssembly.Instance(module, { a: imports }).exports as unknown as QuickJsExports;
}
