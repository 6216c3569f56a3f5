/** The exports of CPython's WebAssembly module, and the imports that it is given. */
import { readUtcTime, writeUtcTime } from "./utc-time.ts";

/** An address in the module's memory, most often of a `PyObject`. 0 is C's NULL. */
export type Pointer = number;

/** `scripts/python/build.js` lists these too. CPython's C API says who owns each reference. */
export interface PythonExports {
  setFuel(fuel: number): void;
  getFuel(): number;
  __stack_pointer: { value: Pointer };
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  /** The import of that name, in a form that the table takes. */
  callHost: unknown;
  malloc(bytes: number): Pointer;
  free(block: Pointer): void;
  emscripten_stack_set_limits(high: Pointer, low: Pointer): void;
  _emscripten_stack_restore(top: Pointer): void;
  Py_IncRef(object: Pointer): void;
  Py_DecRef(object: Pointer): void;
  Py_GetConstantBorrowed(constant: number): Pointer;
  PyImport_ImportModule(name: Pointer): Pointer;
  PyThreadState_Get(): Pointer;
  PyUnstable_InterpreterFrame_GetLine(frame: Pointer): number;
  PyCFunction_NewEx(definition: Pointer, self: Pointer, module: 0): Pointer;
  PyGC_Collect(): number;
  PyErr_Occurred(): Pointer;
  PyErr_GetRaisedException(): Pointer;
  PyErr_SetRaisedException(exception: Pointer): void;
  PyType_GenericAlloc(type: Pointer, items: number): Pointer;
  PyType_IsSubtype(type: Pointer, base: Pointer): number;
  PyObject_Vectorcall(callee: Pointer, args: Pointer, count: number, names: 0): Pointer;
  PyObject_GetOptionalAttr(object: Pointer, name: Pointer, result: Pointer): number;
  PyObject_SetAttr(object: Pointer, name: Pointer, value: Pointer): number;
  PyObject_GenericGetDict(object: Pointer, context: 0): Pointer;
  PyObject_IsTrue(object: Pointer): number;
  PyLong_FromLong(value: number): Pointer;
  PyLong_FromDouble(value: number): Pointer;
  PyFloat_FromDouble(value: number): Pointer;
  PyFloat_AsDouble(object: Pointer): number;
  PyUnicode_DecodeUTF8(text: Pointer, bytes: number, errors: 0): Pointer;
  PyUnicode_InternInPlace(text: Pointer): void;
  PyUnicode_Substring(text: Pointer, start: number, end: number): Pointer;
  PyUnicode_AsEncodedString(text: Pointer, encoding: 0, errors: Pointer): Pointer;
  PyList_New(length: number): Pointer;
  PyList_SetItem(list: Pointer, index: number, item: Pointer): number;
  PySequence_Tuple(iterable: Pointer): Pointer;
  PyDict_New(): Pointer;
  PyDict_Items(dict: Pointer): Pointer;
  PyDict_SetItem(dict: Pointer, key: Pointer, value: Pointer): number;
}

export interface WasmCallbacks {
  /** A built-in function of ours was called. Returns a new reference, or 0 with an exception set. */
  callHost(self: Pointer, args: Pointer, count: number): Pointer;
  /** Makes the memory at least so large, or throws. */
  growMemory(bytes: number): void;
  clockRead(): void;
  randomByte(): number;
  bytes(): Uint8Array<ArrayBuffer>;
}

const ERRNO = { badFile: 8, noEntry: 44 };

/** Stands in for all of Pyodide's JavaScript, which is how Python would reach the host. */
export function createImports(
  module: WebAssembly.Module,
  callbacks: WasmCallbacks,
): WebAssembly.Imports {
  const clear = (start: Pointer, bytes: number): number => {
    callbacks.bytes().fill(0, start, start + bytes);
    return 0;
  };
  const writeTime = (seconds: bigint, result: Pointer): number =>
    writeUtcTime(new DataView(callbacks.bytes().buffer, result), seconds);
  const offered = new Map<string, (...args: never[]) => unknown>(
    Object.entries({
      callHost: (self: Pointer, args: Pointer, count: number) =>
        callbacks.callHost(self, args, count),
      emscripten_resize_heap(bytes: number) {
        callbacks.growMemory(bytes >>> 0);
        return 1;
      },
      random_get(start: Pointer, length: number) {
        const bytes = callbacks.bytes().subarray(start, start + length);
        for (let index = 0; index < bytes.length; index++) bytes[index] = callbacks.randomByte();
        return 0;
      },
      // It is always the start of 1970, in UTC.
      clock_time_get(_clock: number, _precision: bigint, result: Pointer) {
        callbacks.clockRead();
        return clear(result, 8);
      },
      clock_res_get: (_clock: number, result: Pointer) => clear(result, 8),
      emscripten_date_now: () => 0,
      emscripten_get_now: () => 0,
      _tzset_js: () => undefined,
      _gmtime_js: writeTime,
      _localtime_js: writeTime,
      _mktime_js: (fields: Pointer) => readUtcTime(new DataView(callbacks.bytes().buffer, fields)),
    }),
  );

  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] =
      kind === "global"
        ? new WebAssembly.Global({ value: "i32", mutable: true })
        : (offered.get(name) ?? refusalOf(name));
  }
  return imports;
}

/** Files and sockets fail as missing ones do. All else, such as a process or JavaScript, traps. */
function refusalOf(name: string): () => number {
  if (name.startsWith("__syscall_")) return noSuchFile;
  return name.startsWith("fd_") ? badFile : giveUp;
}

const noSuchFile = (): number => -ERRNO.noEntry;
const badFile = (): number => ERRNO.badFile;
const giveUp = (): never => {
  throw new Error("Python gave up.");
};
