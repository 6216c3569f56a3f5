import { OutOfMemory } from "../host-call.ts";
import { LIMITS } from "../limits.ts";
import type { MeterableVm } from "../vm-meter.ts";
import { type MemorySnapshot, restoreSnapshot, takeSnapshot } from "./snapshot.ts";
import {
  createImports,
  type Pointer,
  type PythonExports,
  type WasmCallbacks,
} from "./wasm-module.ts";

const PAGE_BYTES = 65_536;
const GROWTH_PAGES = 32;
const BYTES_BETWEEN_COLLECTIONS = 4_000_000;

/** Offsets in CPython 3.14's structs, in bytes. */
const OFFSET = {
  type: 4,
  size: 8,
  tupleHash: 12,
  tupleItems: 16,
  bytesData: 16,
  currentFrame: 52,
  previousFrame: 4,
  codeFirstLine: 44,
  codeFilename: 80,
};
/** Enough to get out of any recursion that the usual limit allows. */
const MAX_FRAMES = 2000;

/** The whole state of a VM between two calls. It fits any VM that has not grown. */
export interface Snapshot {
  readonly memory: MemorySnapshot;
  readonly interned: ReadonlyMap<string, Pointer>;
}

/** Python raised an exception. Whoever catches this owns the reference. */
export class PythonException extends Error {
  readonly value: Pointer;

  constructor(value: Pointer) {
    super("The Python in the sandbox raised an exception.");
    this.value = value;
  }
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One instance of CPython. After any throw but a `PythonException`, only `restore` repairs it. */
export class Vm implements MeterableVm {
  listener: Pick<WasmCallbacks, "callHost" | "clockRead" | "randomByte"> | null = null;
  readonly wasm: PythonExports;
  /** The C function pointer that leads to the listener's `callHost`. */
  readonly hostFunction: Pointer;
  /** Is replaced when the memory grows, which any call into the module may make it do. */
  words: Int32Array;
  /** The strings that the host has had interned, and so may use again and again. */
  interned = new Map<string, Pointer>();
  private bytes: Uint8Array<ArrayBuffer>;
  private reservedBytes = 0;
  private nextCollectionBytes = BYTES_BETWEEN_COLLECTIONS;
  private readonly firstByteLength: number;
  private readonly stack: Record<"low" | "high", Pointer>;

  constructor(module: WebAssembly.Module) {
    const imports = createImports(module, {
      callHost: (self, args, count) => this.listener?.callHost(self, args, count) ?? 0,
      growMemory: (bytes) => this.grow(bytes),
      clockRead: () => this.listener?.clockRead(),
      randomByte: () => this.listener?.randomByte() ?? 0,
      bytes: () => this.bytes,
    });
    this.wasm = new WebAssembly.Instance(module, imports).exports as unknown as PythonExports;
    const { memory, __indirect_function_table: table, callHost } = this.wasm;
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.firstByteLength = this.bytes.length;
    this.hostFunction = table.grow(1);
    table.set(this.hostFunction, callHost);

    const [section] = WebAssembly.Module.customSections(module, "stack");
    if (!section) throw new Error("This is not the sandbox's module for Python.");
    this.stack = JSON.parse(decoder.decode(new Uint8Array(section))) as Vm["stack"];
    this.wasm.emscripten_stack_set_limits(this.stack.high, this.stack.low);
  }

  get fuel(): number {
    return this.wasm.getFuel();
  }

  set fuel(fuel: number) {
    this.wasm.setFuel(fuel);
  }

  get isTooDeep(): boolean {
    return this.wasm.__stack_pointer.value < this.stack.low;
  }

  /** A memory can't shrink, and its size would tell the next bot something of the last. */
  get hasGrown(): boolean {
    return this.bytes.length > this.firstByteLength;
  }

  beginCall(fuel: number): void {
    this.fuel = fuel;
    this.wasm._emscripten_stack_restore(this.stack.high);
  }

  readonly reserve = (bytes: number): (() => void) => {
    // Python collects by the number of its objects, and a small one may stand for much memory here.
    if (this.reservedBytes > this.nextCollectionBytes) {
      this.wasm.PyGC_Collect();
      this.nextCollectionBytes = 1.5 * this.reservedBytes + BYTES_BETWEEN_COLLECTIONS;
    }
    const block = this.allocate(bytes);
    this.reservedBytes += bytes;
    return () => {
      this.reservedBytes -= bytes;
      this.wasm.free(block);
    };
  };

  /** @param from Without one, this is the snapshot that later ones are compared with. */
  snapshot(from?: Snapshot): Snapshot {
    const memory = takeSnapshot(this.words, from?.memory.base ?? this.words.slice());
    return { memory, interned: new Map(this.interned) };
  }

  restore({ memory, interned }: Snapshot): void {
    this.growTo(memory.byteLength);
    restoreSnapshot(this.words, memory);
    this.interned = new Map(interned);
    this.reservedBytes = 0;
    this.nextCollectionBytes = BYTES_BETWEEN_COLLECTIONS;
  }

  wordAt(address: Pointer): number {
    return this.words[address >> 2] ?? 0;
  }

  typeOf(object: Pointer): Pointer {
    return this.wordAt(object + OFFSET.type);
  }

  tupleLength(tuple: Pointer): number {
    return this.wordAt(tuple + OFFSET.size);
  }

  /** A borrowed reference. */
  tupleItem(tuple: Pointer, index: number): Pointer {
    return this.wordAt(tuple + OFFSET.tupleItems + 4 * index);
  }

  /** An instance of a subclass of tuple, with no call of its `__new__`. It takes over the items. */
  newTuple(type: Pointer, items: readonly Pointer[]): Pointer {
    const tuple = this.checked(this.wasm.PyType_GenericAlloc(type, items.length));
    // -1 stands for a hash that has not been computed yet.
    this.words[(tuple + OFFSET.tupleHash) >> 2] = -1;
    this.words.set(items, (tuple + OFFSET.tupleItems) >> 2);
    return tuple;
  }

  newString(text: string): Pointer {
    const { start, length } = this.copyIn(text);
    const string = this.wasm.PyUnicode_DecodeUTF8(start, length, 0);
    this.wasm.free(start);
    return this.checked(string);
  }

  /** @param errors The C string that names a handler for lone surrogates. */
  readString(string: Pointer, maxLength: number, errors: Pointer): string {
    const { wasm } = this;
    const part = this.checked(wasm.PyUnicode_Substring(string, 0, maxLength));
    const encoded = this.checked(wasm.PyUnicode_AsEncodedString(part, 0, errors));
    const start = encoded + OFFSET.bytesData;
    const length = Math.min(this.wordAt(encoded + OFFSET.size), 4 * maxLength);
    const text = decoder.decode(this.bytes.subarray(start, start + length));
    wasm.Py_DecRef(encoded);
    wasm.Py_DecRef(part);
    return text;
  }

  /** A C string, which the caller frees. */
  copyIn(text: string): { start: Pointer; length: number } {
    const bytes = encoder.encode(`${text}\0`);
    const start = this.allocate(bytes.length);
    this.bytes.set(bytes, start);
    return { start, length: bytes.length - 1 };
  }

  allocate(bytes: number): Pointer {
    const block = this.wasm.malloc(bytes);
    if (block === 0) throw new OutOfMemory();
    return block;
  }

  /** @throws A `PythonException` for the NULL by which the C API says that it raised one. */
  checked(result: Pointer): Pointer {
    return result === 0 ? this.throwRaised() : result;
  }

  throwRaised(): never {
    throw new PythonException(this.wasm.PyErr_GetRaisedException());
  }

  /** The lines of one file that are running, innermost first. A trap leaves them as they were. */
  runningLines(thread: Pointer, filename: Pointer): number[] {
    const { wasm } = this;
    const lines: number[] = [];
    let frame = this.wordAt(thread + OFFSET.currentFrame);
    for (let depth = 0; frame !== 0 && depth < MAX_FRAMES; depth++) {
      // The reference to the code has flags in its low bits.
      const code = this.wordAt(frame) & ~3;
      const caller = this.wordAt(frame + OFFSET.previousFrame);
      if (this.wordAt(code + OFFSET.codeFilename) === filename) {
        const line = wasm.PyUnstable_InterpreterFrame_GetLine(frame);
        // A recursive call that is stopped as it begins has the line of the call, not of its `def`.
        const isRecursing = depth === 0 && (this.wordAt(caller) & ~3) === code;
        if (!isRecursing || line !== this.wordAt(code + OFFSET.codeFirstLine)) lines.push(line);
      }
      frame = caller;
    }
    return lines.filter((line) => line > 0);
  }

  private grow(bytes: number): void {
    const limit = this.firstByteLength + LIMITS.memoryBytes;
    if (bytes > limit) throw new OutOfMemory();
    this.growTo(Math.min(limit, bytes + GROWTH_PAGES * PAGE_BYTES));
  }

  private growTo(bytes: number): void {
    if (bytes <= this.bytes.length) return;
    const { memory } = this.wasm;
    memory.grow(Math.ceil((bytes - this.bytes.length) / PAGE_BYTES));
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
  }
}
