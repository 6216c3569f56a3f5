import { OutOfMemory } from "../host-call.ts";
import { LIMITS } from "../limits.ts";
import { fileAtomOf, readCallStack, type SourcePosition } from "./call-stack.ts";
import { ENTRY_POINT_NAMES, ENTRY_POINTS, type EntryPoint, SCRIPT_NAME } from "./guest-names.ts";
import { Heap, Tag, VALUE_BYTES } from "./heap.ts";
import { Interned } from "./interned.ts";
import {
  instantiate,
  type Pointer,
  type QuickJsExports,
  type WasmCallbacks,
} from "./wasm-module.ts";

const PAGE_BYTES = 65_536;
/** QuickJS's own stack. Recursion beyond it is an ordinary error, with a line. */
const STACK_BYTES = 128 * 1024;
/** The share of the host's stack, by the metered module's estimate. */
const STACK_ROOM = 400_000;
/** The module's static data ends below this. From there to its stack, nothing is used. */
const STATIC_BYTES = 128 * 1024;
/** What a new runtime holds in the field that says when to collect garbage. */
const FIRST_GC_THRESHOLD = 256 * 1024;
const BYTES_BETWEEN_COLLECTIONS = 4_000_000;

/** The whole state of a VM between two calls. It fits any VM. */
export interface Snapshot {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
  readonly addresses: Addresses;
  readonly interned: Interned;
}

interface Addresses {
  readonly runtime: Pointer;
  readonly context: Pointer;
  readonly entryPoints: Partial<Record<EntryPoint, Pointer>>;
  /** Room for the arguments of a call. */
  readonly argumentList: Pointer;
  readonly gcThreshold: Pointer;
  /** QuickJS's number for the name of the guest's script. */
  readonly scriptAtom: number;
}

const UNBOOTED: Addresses = {
  runtime: 0,
  context: 0,
  entryPoints: {},
  argumentList: 0,
  gcThreshold: 0,
  scriptAtom: 0,
};

/** JavaScript in the guest threw a value, which whoever catches this must free. */
export class GuestException extends Error {
  readonly value: Pointer;

  constructor(value: Pointer) {
    super("The script in the sandbox threw.");
    this.value = value;
  }
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One instance of QuickJS. After any throw but a `GuestException`, only `restore` repairs it. */
export class Vm {
  listener: Omit<WasmCallbacks, "outOfMemory"> | null = null;
  readonly wasm: QuickJsExports;
  readonly words: Int32Array;
  addresses = UNBOOTED;
  readonly heap: Heap;
  interned = Interned.NONE;
  private readonly bytes: Uint8Array;
  /** The stack grows down from here, and the heap up. */
  private readonly heapStart: Pointer;
  /** The index of the word in which the allocator keeps the end of the heap. It never falls. */
  private readonly heapEndWord: number;

  constructor(module: WebAssembly.Module) {
    // A memory that can't grow behaves the same whatever was played in it before.
    const pages = LIMITS.memoryBytes / PAGE_BYTES;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.wasm = instantiate(module, memory, {
      callFunction: (id, count, values) => this.listener?.callFunction(-1 - id, count, values) ?? 0,
      freeHostRef: (id) => this.listener?.freeHostRef(id),
      shouldStop: () => {
        this.collectIfDue();
        return this.listener?.shouldStop() ?? false;
      },
      outOfMemory: () => {
        throw new OutOfMemory();
      },
      clockRead: () => this.listener?.clockRead(),
    });
    this.heap = new Heap(this.wasm, this.words);
    this.heapStart = this.wasm.getStackPointer();
    this.heapEndWord = this.findWord(this.heapStart, 0, STATIC_BYTES) / 4;
  }

  get fuel(): number {
    return this.wasm.getFuel();
  }

  set fuel(fuel: number) {
    this.wasm.setFuel(fuel);
  }

  get isTooDeep(): boolean {
    return this.wasm.getStackRoom() < 0;
  }

  /** Comes before each call from outside. */
  beginCall(fuel: number): void {
    this.fuel = fuel;
    this.wasm.setStackRoom(STACK_ROOM);
    this.collectIfDue();
  }

  /**
   * Starts QuickJS in a new VM, and runs a binding's script in it.
   * @param hostFunctions Each calls the listener with its index.
   */
  boot(script: string, hostFunctions: readonly string[]): void {
    const { wasm } = this;
    this.beginCall(Number.MAX_SAFE_INTEGER);
    wasm.initialise();
    const runtime = wasm.QTS_NewRuntime();
    const gcThreshold = this.findWord(FIRST_GC_THRESHOLD, runtime, runtime + 256);
    wasm.QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    wasm.QTS_RuntimeEnableInterruptHandler(runtime);
    const context = wasm.QTS_NewContext(runtime, 0);
    const argumentList = this.allocate(2 * 4);
    const entryPoints: Addresses["entryPoints"] = {};
    this.addresses = { ...UNBOOTED, runtime, context, entryPoints, argumentList, gcThreshold };

    const table = this.evaluate(`${script};${ENTRY_POINTS}`, "snakeyard");
    for (const name of ENTRY_POINT_NAMES) {
      entryPoints[name] = wasm.QTS_GetProp(context, table, this.newString(name));
    }
    const host = wasm.QTS_NewObject(context);
    hostFunctions.forEach((name, index) => {
      // Functions and handles share one range of ids, and handles have the positive ones.
      const callee = wasm.QTS_NewFunction(context, this.copyIn(name).start, 0, 0, -1 - index);
      wasm.QTS_SetProp(context, host, this.newString(name), callee);
    });
    this.invoke("connect", host);
  }

  snapshot(): Snapshot {
    return {
      statics: this.bytes.slice(0, STATIC_BYTES),
      heap: this.bytes.slice(this.heapStart, this.words[this.heapEndWord]),
      addresses: this.addresses,
      interned: this.interned,
    };
  }

  /** Leaves nothing of the guest before, even in memory that is free. */
  restore({ statics, heap, addresses, interned }: Snapshot): void {
    const { bytes, heapStart } = this;
    bytes.fill(0, heapStart + heap.length, this.words[this.heapEndWord]);
    bytes.fill(0, heapStart - 2 * STACK_BYTES, heapStart);
    bytes.set(statics);
    bytes.set(heap, heapStart);
    this.addresses = addresses;
    this.interned = interned;
    this.wasm.setStackPointer(heapStart);
    this.wasm.setStackRoom(STACK_ROOM);
    this.wasm.setAllocated(0);
  }

  /** Calls a function of `guest/runtime.ts`. The caller frees both the arguments and the result. */
  invoke(name: EntryPoint, first?: Pointer, second?: Pointer): Pointer {
    const { wasm, words } = this;
    const { context, entryPoints, argumentList } = this.addresses;
    const none = wasm.QTS_GetUndefined();
    words[argumentList / 4] = first ?? none;
    words[argumentList / 4 + 1] = second ?? none;
    const callee = entryPoints[name] ?? none;
    return this.unlessThrown(wasm.QTS_Call(context, callee, none, 2, argumentList));
  }

  /** Compiles the guest's script, which is one function expression. */
  compileScript(script: string): Pointer {
    const value = this.evaluate(script, SCRIPT_NAME);
    this.addresses = { ...this.addresses, scriptAtom: fileAtomOf(this.words, value) };
    return value;
  }

  /** Where the guest's calls are, innermost first. It runs no code, so it works after a trap. */
  callStack(): SourcePosition[] {
    return readCallStack(this.words, this.addresses.runtime, this.addresses.scriptAtom);
  }

  tagOf(value: Pointer): number {
    return this.words[(value >> 2) + 1] ?? Tag.undefined;
  }

  /** The number or the address in a value. */
  payloadOf(value: Pointer): number {
    return this.words[value >> 2] ?? 0;
  }

  newString(text: string): Pointer {
    const { start } = this.copyIn(text);
    const value = this.wasm.QTS_NewString(this.addresses.context, start);
    this.wasm.free(start);
    return value;
  }

  /** Converts any value, as `String` does. */
  readString(value: Pointer, maxLength: number): string {
    const { context } = this.addresses;
    const start = this.wasm.QTS_GetString(context, value);
    if (start === 0) return "";
    const end = Math.min(this.bytes.indexOf(0, start), start + 4 * maxLength);
    const text = decoder.decode(this.bytes.subarray(start, end));
    this.wasm.QTS_FreeCString(context, start);
    return text.slice(0, maxLength);
  }

  free(value: Pointer): void {
    this.wasm.QTS_FreeValuePointer(this.addresses.context, value);
  }

  /** Gives up the reference that a slot held, if its tag is that of a counted value. */
  release(payload: number, tag: number): void {
    if (tag >= Tag.int || tag < Tag.bigInt) return;
    if (this.heap.isShared(payload)) this.words[payload >> 2] = this.payloadOf(payload) - 1;
    else this.free(this.heap.fill(this.allocate(VALUE_BYTES), payload, tag));
  }

  unlessThrown(result: Pointer): Pointer {
    if (this.tagOf(result) !== Tag.exception) return result;
    const thrown = this.wasm.QTS_ResolveException(this.addresses.context, result);
    this.free(result);
    throw new GuestException(thrown);
  }

  allocate(bytes: number): Pointer {
    const block = this.wasm.malloc(bytes);
    if (block === 0) throw new OutOfMemory();
    return block;
  }

  readonly reserve = (bytes: number): (() => void) => {
    const block = this.allocate(bytes);
    this.collectIfDue();
    return () => this.wasm.free(block);
  };

  /** This QuickJS counts its blocks but not their sizes, so big garbage would fill the memory. */
  collectIfDue(): void {
    if (this.wasm.getAllocated() < BYTES_BETWEEN_COLLECTIONS) return;
    this.wasm.setAllocated(0);
    this.words[this.addresses.gcThreshold / 4] = 0;
  }

  private evaluate(script: string, name: string): Pointer {
    const { start, length } = this.copyIn(script);
    const { context } = this.addresses;
    const result = this.wasm.QTS_Eval(context, start, length, this.copyIn(name).start, 0, 0);
    this.wasm.free(start);
    return this.unlessThrown(result);
  }

  /** Makes a C string. */
  private copyIn(text: string): { start: Pointer; length: number } {
    const bytes = encoder.encode(`${text}\0`);
    const start = this.allocate(bytes.length);
    this.bytes.set(bytes, start);
    return { start, length: bytes.length - 1 };
  }

  /** The address of a variable that the module doesn't export, found by its first value. */
  private findWord(value: number, from: Pointer, to: Pointer): Pointer {
    const words = this.words.subarray(from / 4, to / 4);
    const index = words.indexOf(value);
    if (index >= 0 && index === words.lastIndexOf(value)) return from + 4 * index;
    throw new Error("This is not the build of QuickJS that the sandbox was written for.");
  }
}
