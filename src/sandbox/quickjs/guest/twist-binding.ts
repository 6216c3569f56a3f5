/** The script that runs beside a twist: `snakeyard/twist`, and the `game` that its hooks are given. */
import { Random } from "../../../engine/random.ts";
import type { Position } from "../../../engine/types.ts";
import { ACTION_NAMES, HOOK_NAMES } from "../../../game/twists/twist-program.ts";
import * as twistApi from "../../../twist-api/index.ts";
import { InputError } from "../../../util/errors.ts";
import { quote } from "../../../util/text.ts";
import type { HostFunctions } from "../../host-call.ts";
import type { HookRequest, TWIST_CALLS, TwistExports } from "../../twist-calls/index.ts";
import { METHOD_NAMES } from "../../twist-calls/methods.ts";
import type { Exports } from "../move-export.ts";
import { registerHooks } from "./runtime.ts";

// Taken now, since the guest may replace them.
const { parse, stringify } = JSON;

/** What has crossed during one call of a hook. */
interface Call {
  readonly request: HookRequest;
  position?: Position;
  /** Whether an action may have changed the position since it was last asked for. */
  isStale: boolean;
  events?: unknown;
  memory?: { value: unknown };
  random?: Random;
}

let call: Call = { request: ["", 0, 0, 0, 0], isStale: true };

registerHooks((host: HostFunctions<typeof TWIST_CALLS>) => {
  const game = createGame(host);
  let exports: Exports = {};
  let hook: (game: object) => unknown = () => undefined;
  return {
    moduleName: "snakeyard/twist",
    module: { ...twistApi },
    accept(given) {
      exports = given;
      return false;
    },
    hooks: {
      describe: () => stringify(describe(exports)),
      run(request: HookRequest) {
        call = { request, isStale: true };
        hook = exports[request[0]] as typeof hook;
        hook.call(exports, game);
        return call.memory && memoryAsJson(call.memory.value);
      },
    },
    lastCalled: () => hook,
  };
});

const randomAtTopLevel = Math.random;
Math.random = () => {
  const [name, ...seed] = call.request;
  return name === "" ? randomAtTopLevel() : (call.random ??= new Random(...seed)).fraction();
};

function createGame(host: HostFunctions<typeof TWIST_CALLS>): object {
  const game: Record<string, unknown> = {
    get position() {
      if (call.isStale) call.position = host.newPosition() ?? call.position;
      call.isStale = false;
      return call.position;
    },
    get events() {
      return (call.events ??= host.events());
    },
    get moves() {
      return host.moves();
    },
    get edges() {
      return host.edges();
    },
    get memory(): unknown {
      return (call.memory ??= { value: parse(host.memory()) as unknown }).value;
    },
    set memory(value: unknown) {
      call.memory = { value };
    },
  };
  for (const name of METHOD_NAMES) game[name] = host[name];
  for (const name of ACTION_NAMES) {
    const act = host[name];
    game[name] = (...args: unknown[]) => {
      call.isStale = true;
      return act(...args);
    };
  }
  // Anything that a twist noted on it would be lost when the game is saved.
  return Object.freeze(game);
}

function memoryAsJson(memory: unknown): string {
  if (typeof memory !== "object" || memory === null || Array.isArray(memory)) {
    throw new InputError(`memory must be an object, not ${quote(memory)}.`);
  }
  let json: string;
  try {
    json = stringify(memory);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new InputError(`memory holds only JSON data. ${String(error)}`);
  }
  // What JSON spoils becomes one of these, so most memories need not be searched.
  if (json.includes("{}") || json.includes("null")) stringify(memory, refuseSpoilt);
  return json;
}

function refuseSpoilt(key: string, value: unknown): unknown {
  const problem = problemOf(value);
  if (problem === null) return value;
  throw new InputError(`memory holds only JSON data, and ${quote(key)} is ${problem}`);
}

function problemOf(value: unknown): string | null {
  if (typeof value === "number" && !Number.isFinite(value)) {
    return Number.isNaN(value)
      ? "NaN. memory begins empty, so give a number its first value before adding to it."
      : `${value}. Use null or a large number.`;
  }
  if (value instanceof Set) return "a Set. Use a list.";
  return value instanceof Map ? "a Map. Use an object." : null;
}

function describe(exports: Exports): TwistExports {
  const types: TwistExports["types"] = {};
  for (const [name, value] of Object.entries(exports)) {
    if (typeof value === "function") types[name] = typeOfFunction(value);
    else if (value !== undefined && HOOK_NAMES.some((hook) => hook === name)) {
      types[name] = quote(value);
    }
  }
  const { name, summary, items } = exports;
  return { name, summary, items, types };
}

function typeOfFunction(code: object): string {
  const tag = Object.prototype.toString.call(code);
  if (tag.includes("Async")) return "async";
  return tag.includes("Generator") ? "generator" : "function";
}
