/**
 * The boundary between the host and untrusted code. A `GuestLanguage` runs such code, and knows
 * nothing of snakes. A `GuestApi` says what one kind of guest may call, and knows no language.
 */
import type { CallOutput } from "./call-output.ts";
import type { HostCall } from "./host-call.ts";
import type { Shape } from "./shape.ts";

export interface SourceFile {
  /** The name that errors show, and the guest's own name unless it exports one. */
  readonly file: string;
  readonly source: string;
  /** The files that it may import. Each is named by its path from this one's folder, with `/`. */
  readonly modules?: readonly SourceFile[];
}

/** It is also what errors call the guest. */
export type GuestKind = "bot" | "twist";

export interface GuestApi<State> {
  /** Each language has a binding of this name, which wraps the host calls in a module. */
  readonly name: GuestKind;
  readonly hostCalls: Readonly<Record<string, HostCall<State>>>;
  /** JSON data with the names and words that cross most, for a language to prepare once. */
  sampleData(): unknown;
  /** Those of its hooks. */
  readonly lazyFields: ReadonlySet<string>;
  /** The state for one instance's host calls. */
  createState(): State;
}

/** A function of the binding that the host calls with one argument. */
export interface Hook<Result> {
  readonly name: string;
  /** Fields of these names, at any depth of the argument, cross only if the guest reads them. */
  readonly lazyFields: ReadonlySet<string>;
  readonly result: Shape<Result>;
}

/** An interpreter, with the binding of one `GuestApi`. */
export interface GuestLanguage<State = unknown> {
  /**
   * Compiles a file, and runs its top level with so much fuel.
   * @throws A `BotLoadError` if it can't be compiled, or lacks an export that the API needs.
   */
  load(file: SourceFile, allowance: number): CallResult<GuestProgram<State>>;
}

/** A file that has loaded. Any number of instances can run it, also at once. */
export interface GuestProgram<State = unknown> {
  /** Its exported name and colour, unchecked, or "". */
  readonly name: string;
  readonly color: string;
  /** What a Battlesnake's `info` returned, as JSON, or "". */
  readonly info: string;
  /** That of its host calls, as its top level left it. */
  readonly state: State;
  /** The host's memory that it takes up. */
  readonly bytes: number;
  createInstance(): GuestInstance<State>;
}

/** One copy of a program's memory. After any failure but an `error`, it can only be closed. */
export interface GuestInstance<State = unknown> {
  /** That of its host calls. */
  readonly state: State;
  /**
   * Comes first. It seeds the guest's random numbers, and writes what its top level logs.
   * @param randomSeed 32 hex digits.
   */
  start(randomSeed: string, allowance: number, output: CallOutput): CallResult<void>;
  /** @param argument Any JSON data. It must not change while the guest may still read it. */
  call<Result>(
    hook: Hook<Result>,
    argument: unknown,
    allowance: number,
    output: CallOutput,
  ): CallResult<Result>;
  close(): void;
}

export type CallResult<Result> = {
  /** At most the allowance. */
  readonly fuelUsed: number;
} & ({ readonly failure: null; readonly result: Result } | { readonly failure: GuestFailure });

export interface GuestFailure {
  readonly cause: "error" | "work" | "memory" | "depth" | "crash";
  /** In the guest's files as `joined-source.ts` numbers them. */
  readonly line: number | null;
  /** For an `error`, the whole explanation. Otherwise any advice that the language can add. */
  readonly detail: string;
}
