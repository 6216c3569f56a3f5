/**
 * The script that runs inside QuickJS, beside any kind of guest. The guest can tamper with it, so
 * it guards nothing: the host enforces every limit, and checks all that it is told.
 */
import { Random, type RandomWords } from "../../../engine/random.ts";
import { InputError } from "../../../util/errors.ts";
import { quote } from "../../../util/text.ts";
import type { GuestKind } from "../../guest.ts";
import type { HostFunctions } from "../../host-call.ts";
import { CONSOLE_METHODS, ENTRY_POINTS, type EntryPoint, SCRIPT_NAME } from "../guest-names.ts";
import { type Exports, exportsOf } from "../move-export.ts";
import type { RUNTIME_CALLS } from "../runtime-calls.ts";
import { formatLine } from "./format-log.ts";
import { type OfferedModules, runScripts, type Script } from "./imports.ts";

/** The build fills it in. */
declare const GUEST_KIND: GuestKind;

export type RuntimeHost = HostFunctions<typeof RUNTIME_CALLS> & {
  readField(handle: object): unknown;
};

/** One `GuestApi`, as JavaScript sees it. */
export interface Binding extends OfferedModules {
  /** Is given the guest's exports. Returns whether to report its name and colour. */
  accept(exports: Exports): boolean;
  readonly hooks: Record<string, (argument: never) => unknown>;
  /** The guest's function that the last hook ran. */
  lastCalled(): object;
}

// Taken now, since the guest may replace them.
const { keys } = Object;
const { stringify } = JSON;

let host: RuntimeHost;
let binding: Binding;
const scripts = new Map<string, Script>();
let random = Random.fromSeed(0);
let hasDrawn = false;
let isLogOpen = true;
const lastThrow = { line: 0 };

/** Makes this the script of a binding, which is created once the host's functions are known. */
export function registerHooks(createBinding: (functions: never) => Binding): void {
  const connect = (functions: RuntimeHost): void => {
    Reflect.deleteProperty(globalThis, ENTRY_POINTS);
    host = functions;
    binding = createBinding(functions as never);
  };
  Math.random = () => {
    hasDrawn = true;
    return random.fraction();
  };
  Object.assign(globalThis, {
    console: Object.fromEntries(CONSOLE_METHODS.map((method) => [method, log])),
    [ENTRY_POINTS]: { connect, ...entryPoints } satisfies Record<EntryPoint, unknown>,
  });
}

/** Where a function begins, in the form of a stack. QuickJS keeps this on every function. */
export function placeOf(code: object): string {
  return `${String(Reflect.get(code, "fileName"))}:${String(Reflect.get(code, "lineNumber"))}`;
}

function log(...values: unknown[]): void {
  if (isLogOpen) isLogOpen = host.log(formatLine(values));
}

function exportedText(exports: Exports, key: string): string {
  const value = exports[key] ?? "";
  if (typeof value === "string") return value;
  throw new InputError(`The export ${key} must be text in quotes, not ${quote(value)}.`);
}

const entryPoints = {
  addScript(path: string, compiled: Script): void {
    scripts.set(path, compiled);
  },

  seed(words: RandomWords): void {
    random = new Random(words[0], words[1], words[2], words[3]);
  },

  /** Runs the guest's top level. Returns whether that drew a random number. */
  load(): boolean {
    const exports = exportsOf(runScripts(scripts, binding, lastThrow));
    if (binding.accept(exports)) {
      host.reportExports(exportedText(exports, "name"), exportedText(exports, "color"));
    }
    return hasDrawn;
  },

  callHook(name: string, argument: never): unknown {
    isLogOpen = true;
    return binding.hooks[name]?.(argument);
  },

  reportThrown(thrown: unknown): void {
    if (thrown instanceof Error) {
      const message = thrown instanceof InputError ? thrown.message : String(thrown);
      host.reportFault(message, thrown.stack ?? "");
    } else {
      const place = lastThrow.line > 0 ? `${SCRIPT_NAME}:${lastThrow.line}` : "";
      host.reportFault(`The ${GUEST_KIND} threw ${formatLine([thrown])}`, place);
    }
    lastThrow.line = 0;
  },

  /** Reports a fault whose stack shows where the last hook's function begins. */
  reportHook(): void {
    host.reportFault("", placeOf(binding.lastCalled()));
  },

  /** A property's name is QuickJS's one copy of that string. This has it as both key and value. */
  intern: (text: string) => ({ [text]: keys({ [text]: 0 })[0] }),

  /** The getter and setter of a lazy field. Dropping the handle lets the host free its value. */
  makeAccessors(handle: object | null) {
    let value: unknown;
    return [
      () => {
        if (handle) {
          value = host.readField(handle);
          handle = null;
        }
        return value;
      },
      (given: unknown) => {
        value = given;
        handle = null;
      },
    ];
  },

  makeError: (message: string, isTypeError: boolean) =>
    isTypeError ? new TypeError(message) : new InputError(message),

  keysOf: (object: object) => keys(object),

  toArray: (items: Iterable<unknown>) => [...items],

  /** "" for what JSON can't hold, such as a function or a cycle. */
  toJson(value: object): string {
    try {
      return stringify(value) || "";
    } catch {
      return "";
    }
  },
};
