import { fileAtomOf, type Position, readCallStack } from "./call-stack.ts";
import { LIMITS } from "./limits.ts";
import { DOOR, Order, SCRIPT_NAME } from "./protocol.ts";
import { instantiate, type Pointer, type QuickJs } from "./quickjs.ts";

const PAGE_BYTES = 65_536;
/** QuickJS's own stack. Recursion beyond it is an ordinary error, with a line. */
const STACK_BYTES = 128 * 1024;
/** The share of the host's stack, by the rewritten module's reckoning. */
const STACK_ROOM = 400_000n;
/** The module's static data ends below this. From there to its stack, nothing is used. */
const STATIC_BYTES = 128 * 1024;
/** What a new runtime holds in the field that says when to collect garbage. */
const FIRST_COLLECTION = 256 * 1024;
const BYTES_BETWEEN_COLLECTIONS = 4_000_000n;

/** The whole state of a machine between two calls. It fits any machine. */
export interface Snapshot {
  readonly statics: Uint8Array;
  readonly heap: Uint8Array;
  readonly layout: Layout;
}

interface Layout {
  readonly runtime: Pointer;
  readonly context: Pointer;
  readonly door: Pointer;
  /** Room for the arguments of a call. */
  readonly list: Pointer;
  readonly collectionThreshold: Pointer;
  /** QuickJS's number for the name of the bot's script. */
  readonly botFileAtom: number;
}

const NO_LAYOUT: Layout = {
  runtime: 0,
  context: 0,
  door: 0,
  list: 0,
  collectionThreshold: 0,
  botFileAtom: 0,
};

/** Whoever is running the machine. */
export interface Listener {
  /** Answers the guest, whose arguments can be read with `numberIn` and `textIn`. */
  asked(values: Pointer): number;
  shouldStop(): boolean;
  clockRead(): void;
}

export class OutOfMemory extends Error {}

/** JavaScript in the guest threw a value. */
export class GuestThrew extends Error {
  readonly value: Pointer;

  constructor(value: Pointer) {
    super("The script in the sandbox threw.");
    this.value = value;
  }
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One instance of QuickJS. After any throw but a `GuestThrew`, only `restore` makes it sound. */
export class Machine {
  listener: Listener | null = null;
  private readonly wasm: QuickJs;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  /** The stack grows down from here, and the heap up. */
  private readonly heapStart: Pointer;
  /** The index of the word in which the allocator keeps the end of the heap. It never falls. */
  private readonly heapEndWord: number;
  private layout = NO_LAYOUT;

  constructor(module: WebAssembly.Module) {
    // A memory that can't grow behaves the same whatever was played in it before.
    const pages = LIMITS.memoryBytes / PAGE_BYTES;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.wasm = instantiate(module, memory, {
      called: (values) => this.number(this.listener?.asked(values) ?? 0),
      shouldStop: () => {
        this.collectIfDue();
        return this.listener?.shouldStop() ?? false;
      },
      outOfMemory: () => {
        throw new OutOfMemory();
      },
      clockRead: () => this.listener?.clockRead(),
    });
    this.heapStart = this.wasm.getStackPointer();
    this.heapEndWord = this.findWord(this.heapStart, 0, STATIC_BYTES) / 4;
  }

  get fuel(): number {
    return Number(this.wasm.fuel.value);
  }

  get isTooDeep(): boolean {
    return this.wasm.stackRoom.value < 0n;
  }

  refuel(fuel: number): void {
    this.wasm.fuel.value = BigInt(fuel);
    this.wasm.stackRoom.value = STACK_ROOM;
  }

  /** Starts QuickJS in a new machine, and runs our own script in it. */
  boot(script: string): void {
    const { wasm } = this;
    this.refuel(Number.MAX_SAFE_INTEGER);
    wasm.initialise();
    const runtime = wasm.QTS_NewRuntime();
    const collectionThreshold = this.findWord(FIRST_COLLECTION, runtime, runtime + 256);
    wasm.QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    wasm.QTS_RuntimeEnableInterruptHandler(runtime);
    const context = wasm.QTS_NewContext(runtime, 0);
    this.layout = { ...NO_LAYOUT, runtime, context, list: wasm.malloc(8), collectionThreshold };
    this.layout = { ...this.layout, door: this.evaluate(`${script};${DOOR}`, "snakeyard/bot") };
    this.call(Order.connect, wasm.QTS_NewFunction(context, this.place("host").start, 0, 0, 1));
  }

  snapshot(): Snapshot {
    return {
      statics: this.bytes.slice(0, STATIC_BYTES),
      heap: this.bytes.slice(this.heapStart, this.words[this.heapEndWord]),
      layout: this.layout,
    };
  }

  /** Leaves nothing of the bot before, even in memory that is free. */
  restore({ statics, heap, layout }: Snapshot): void {
    const { bytes, heapStart } = this;
    bytes.fill(0, heapStart + heap.length, this.words[this.heapEndWord]);
    bytes.fill(0, heapStart - 2 * STACK_BYTES, heapStart);
    bytes.set(statics);
    bytes.set(heap, heapStart);
    this.layout = layout;
    this.wasm.setStackPointer(heapStart);
    this.wasm.allocated.value = 0n;
  }

  /** Gives the guest an order. The value is used up. */
  call(order: number, value: Pointer = this.number(0)): number {
    const { wasm, words } = this;
    const { context, door, list } = this.layout;
    this.collectIfDue();
    const first = this.number(order);
    words[list / 4] = first;
    words[list / 4 + 1] = value;
    const result = wasm.QTS_Call(context, door, wasm.QTS_GetUndefined(), 2, list);
    wasm.QTS_FreeValuePointer(context, first);
    wasm.QTS_FreeValuePointer(context, value);
    const returned = wasm.QTS_GetFloat64(context, this.unlessThrown(result));
    wasm.QTS_FreeValuePointer(context, result);
    return returned;
  }

  /** Hands the guest the bot's script, which is one function expression. */
  keepBot(script: string): void {
    const value = this.evaluate(script, SCRIPT_NAME);
    this.layout = { ...this.layout, botFileAtom: fileAtomOf(this.words, value) };
    this.call(Order.keep, value);
  }

  /** Where the bot's calls are, innermost first. It runs no code, so it works after a trap. */
  callStack(): Position[] {
    return readCallStack(this.words, this.layout.runtime, this.layout.botFileAtom);
  }

  text(text: string): Pointer {
    const { start } = this.place(text);
    const value = this.wasm.QTS_NewString(this.layout.context, start);
    this.wasm.free(start);
    return value;
  }

  buffer(words: Int32Array): Pointer {
    const block = this.allocate(words.byteLength);
    this.words.set(words, block / 4);
    return this.wasm.QTS_NewArrayBuffer(this.layout.context, block, words.byteLength);
  }

  numberIn(values: Pointer, index: number): number {
    const value = this.wasm.QTS_ArgvGetJSValueConstPointer(values, index);
    return this.wasm.QTS_GetFloat64(this.layout.context, value);
  }

  textIn(values: Pointer, index: number, mostCharacters: number): string {
    const { context } = this.layout;
    const value = this.wasm.QTS_ArgvGetJSValueConstPointer(values, index);
    const start = this.wasm.QTS_GetString(context, value);
    const bytes = this.bytes.subarray(start, start + 4 * mostCharacters);
    const end = bytes.indexOf(0);
    const text = decoder.decode(end < 0 ? bytes : bytes.subarray(0, end));
    this.wasm.QTS_FreeCString(context, start);
    return text.slice(0, mostCharacters);
  }

  private evaluate(script: string, name: string): Pointer {
    const { start, length } = this.place(script);
    const { context } = this.layout;
    const result = this.wasm.QTS_Eval(context, start, length, this.place(name).start, 0, 0);
    this.wasm.free(start);
    return this.unlessThrown(result);
  }

  /** This QuickJS counts its blocks but not their sizes, so big garbage would fill the memory. */
  private collectIfDue(): void {
    if (this.wasm.allocated.value < BYTES_BETWEEN_COLLECTIONS) return;
    this.wasm.allocated.value = 0n;
    this.words[this.layout.collectionThreshold / 4] = 0;
  }

  private number(value: number): Pointer {
    return this.wasm.QTS_NewFloat64(this.layout.context, value);
  }

  private unlessThrown(result: Pointer): Pointer {
    const thrown = this.wasm.QTS_ResolveException(this.layout.context, result);
    if (thrown === 0) return result;
    this.wasm.QTS_FreeValuePointer(this.layout.context, result);
    throw new GuestThrew(thrown);
  }

  private place(text: string): { start: Pointer; length: number } {
    const bytes = encoder.encode(`${text}\0`);
    const start = this.allocate(bytes.length);
    this.bytes.set(bytes, start);
    return { start, length: bytes.length - 1 };
  }

  private allocate(bytes: number): Pointer {
    const block = this.wasm.malloc(bytes);
    if (block === 0) throw new OutOfMemory();
    return block;
  }

  /** The address of a variable that the module doesn't export, found by its first value. */
  private findWord(value: number, from: Pointer, to: Pointer): Pointer {
    const words = this.words.subarray(from / 4, to / 4);
    const index = words.indexOf(value);
    if (index >= 0 && index === words.lastIndexOf(value)) return from + 4 * index;
    throw new Error("This is not the build of QuickJS that the sandbox was written for.");
  }
}
