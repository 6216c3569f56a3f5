/**
 * Starts CPython with none of Pyodide's JavaScript, and returns its memory once our modules are
 * imported. It sees one file, and no clock or entropy, so every build gives the same bytes.
 */
import { PAGE_BYTES } from "../wasm-format.js";

const LIBRARY_PATH = "/lib/python314.zip";
const LIBRARY_FD = 3;
const ENVIRONMENT = [
  "PYTHONHOME=/",
  "PYTHONHASHSEED=0",
  "PYTHONUTF8=1",
  "PYTHONNOUSERSITE=1",
  // Drops the library's docstrings. A bot's file is compiled with its own.
  "PYTHONOPTIMIZE=2",
];
/** Pyodide's stack of 10 MB would be copied for every game. The heap begins above this one. */
const STACK_BYTES = 1024 * 1024;
const ERRNO = { badFile: 8, noEntry: 44 };
/** Of Emscripten's `struct stat`. */
const STAT = { bytes: 96, mode: 4, size: 24 };
const READABLE_FILE = 0o100444;

/**
 * @param {Uint8Array} wasm
 * @param {Uint8Array} library A zip of all the modules that may be imported.
 * @param {string} script
 * @returns The memory up to the end of the heap, and where the stack is.
 */
export function boot(wasm, library, script) {
  const module = new WebAssembly.Module(Buffer.from(wasm));
  const system = systemCalls(library, () => memory);
  /** @type {Record<string, Record<string, WebAssembly.ImportValue>>} */
  const imports = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      if (name.startsWith("__syscall_")) return -ERRNO.noEntry;
      throw new Error(`Python called ${name} as it started.`);
    };
    (imports[from] ??= {})[name] =
      kind === "global"
        ? new WebAssembly.Global({ value: "i32", mutable: true })
        : (system[name] ?? refuse);
  }
  const { exports } = new WebAssembly.Instance(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  /** @type {(name: string, ...args: number[]) => number} */
  const call = (name, ...args) =>
    /** @type {(...args: number[]) => number} */ (exports[name])(...args);

  const stackLow = Number(/** @type {WebAssembly.Global} */ (exports.__stack_low).value);
  const stackHigh = stackLow + STACK_BYTES;
  const heapEndAt = call("emscripten_get_sbrk_ptr");
  viewOf(memory).writeUInt32LE(stackHigh, heapEndAt);
  call("__wasm_call_ctors");
  call("emscripten_stack_set_limits", stackHigh, stackLow);
  call("_emscripten_stack_restore", stackHigh);
  call("Py_InitializeEx", 0);

  const text = call("malloc", Buffer.byteLength(script) + 1);
  viewOf(memory).write(`${script}\0`, text);
  if (call("PyRun_SimpleString", text) !== 0) throw new Error("Python's modules did not import.");
  const bytes = viewOf(memory).fill(0, stackLow, stackHigh);
  return {
    image: bytes.subarray(0, bytes.readUInt32LE(heapEndAt)),
    stack: { low: stackLow, high: stackHigh },
  };
}

/** @param {WebAssembly.Memory} memory */
function viewOf(memory) {
  return Buffer.from(memory.buffer);
}

/**
 * @param {Uint8Array} library
 * @param {() => WebAssembly.Memory} memory
 * @returns {Record<string, (...args: never[]) => number | void>}
 */
function systemCalls(library, memory) {
  const bytes = () => viewOf(memory());
  let position = 0;
  const isLibrary = (/** @type {number} */ path) =>
    bytes().toString("utf8", path, bytes().indexOf(0, path)) === LIBRARY_PATH;
  /** @type {(at: number, length: number) => number} */
  const clear = (at, length) => (bytes().fill(0, at, at + length), 0);
  const describeLibrary = (/** @type {number} */ stat) => {
    clear(stat, STAT.bytes);
    bytes().writeUInt32LE(READABLE_FILE, stat + STAT.mode);
    bytes().writeUInt32LE(library.length, stat + STAT.size);
    return 0;
  };
  /** @type {(list: number, count: number, total: number, copy: (part: Buffer) => number) => 0} */
  const transfer = (list, count, total, copy) => {
    let copied = 0;
    for (let item = list; item < list + 8 * count; item += 8) {
      const start = bytes().readUInt32LE(item);
      copied += copy(bytes().subarray(start, start + bytes().readUInt32LE(item + 4)));
    }
    bytes().writeUInt32LE(copied, total);
    return 0;
  };
  const environment = ENVIRONMENT.map((variable) => `${variable}\0`);

  /** @satisfies {Record<string, (a: number, b: number, c: number, d: number) => number | void>} */
  const calls = {
    environ_sizes_get(count, size) {
      bytes().writeUInt32LE(environment.length, count);
      bytes().writeUInt32LE(environment.join("").length, size);
      return 0;
    },
    environ_get(pointers, text) {
      environment.reduce((at, variable, index) => {
        bytes().writeUInt32LE(at, pointers + 4 * index);
        return at + bytes().write(variable, at);
      }, text);
      return 0;
    },
    __syscall_stat64: (path, stat) => (isLibrary(path) ? describeLibrary(stat) : -ERRNO.noEntry),
    __syscall_fstat64: (fd, stat) => (fd === LIBRARY_FD ? describeLibrary(stat) : -ERRNO.badFile),
    __syscall_openat(_folder, path) {
      position = 0;
      return isLibrary(path) ? LIBRARY_FD : -ERRNO.noEntry;
    },
    __syscall_getcwd: (folder) => bytes().write("/\0", folder),
    __syscall_fcntl64: (fd) => (fd === LIBRARY_FD ? 0 : -ERRNO.badFile),
    _try_fcntl64: () => 0,
    fd_fdstat_get: () => ERRNO.badFile,
    fd_close: () => 0,
    fd_seek(_fd, offset, whence, result) {
      position = Number(offset) + ([0, position, library.length][whence] ?? 0);
      bytes().writeBigInt64LE(BigInt(position), result);
      return 0;
    },
    fd_read: (_fd, list, count, total) =>
      transfer(list, count, total, (part) => {
        const read = library.subarray(position, position + part.length);
        part.set(read);
        position += read.length;
        return read.length;
      }),
    fd_write: (_fd, list, count, total) =>
      transfer(list, count, total, (part) => (process.stderr.write(part.toString()), part.length)),
    clock_time_get: (_clock, _precision, time) => clear(time, 8),
    clock_res_get: (_clock, resolution) => clear(resolution, 8),
    random_get: clear,
    emscripten_resize_heap: (size) =>
      memory().grow(Math.ceil((size - bytes().length) / PAGE_BYTES)),
    emscripten_get_now: () => 0,
    emscripten_date_now: () => 0,
    _Py_emscripten_runtime: () => 0,
    __hiwire_deduplicate_new: () => undefined,
    _emscripten_get_progname: clear,
    _tzset_js: () => undefined,
    _localtime_js: () => 0,
  };
  return calls;
}
