/** All that crosses between the host and a twist, in any language. */
import type { RandomWords } from "../../engine/random.ts";
import { DIRECTIONS, type Position } from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import { createGame } from "../../game/create-game.ts";
import { TWIST_LIMITS } from "../../game/twists/limits.ts";
import { ACTION_NAMES, HOOK_NAMES } from "../../game/twists/twist-program.ts";
import type { TwistGame } from "../../twist-api/types.ts";
import { InputError } from "../../util/errors.ts";
import { nameIn } from "../guest-terms.ts";
import type { GuestApi, Hook } from "../guest.ts";
import { type HostCall, hostCall, type HostContext } from "../host-call.ts";
import type { Language } from "../languages.ts";
import { PRICES } from "../prices.ts";
import { optional, text } from "../shape.ts";
import { METHOD_NAMES, type MethodName, TWIST_METHODS } from "./methods.ts";

/** The call of a hook that is under way. */
export interface RunningHook {
  readonly game: TwistGame;
  readonly language: Language;
  /** The last one that crossed. */
  position?: Position;
}

export interface TwistCallState {
  running: RunningHook | null;
}

type Context = HostContext<TwistCallState>;

/** Gives a `TwistExports`, as JSON. */
export const DESCRIBE_HOOK: Hook<string> = {
  name: "describe",
  lazyFields: new Set(),
  result: text(TWIST_LIMITS.memoryCharacters),
};

/** What a twist's file exports, unchecked. */
export interface TwistExports {
  name?: unknown;
  summary?: unknown;
  items?: unknown;
  /** For each function, and whatever is named like a hook: "function", "async", "generator" or a description. */
  types: Record<string, string>;
}

/** The hook as the guest's language spells it, and four words that seed this call's random numbers. */
export type HookRequest = [hook: string, ...seed: RandomWords];

/** Is given a `HookRequest`. Gives the memory as JSON, unless the twist has not touched it. */
export const RUN_HOOK: Hook<string | undefined> = {
  name: "run",
  lazyFields: new Set(["body", "walls", "hazards", "portals", "items"]),
  // One character more than fits, so that too many can be told from just enough.
  result: optional(text(TWIST_LIMITS.memoryCharacters + 1)),
};

function runningHook({ state }: Context): RunningHook {
  if (state.running) return state.running;
  throw new InputError("A twist has its game only while one of its hooks runs.");
}

function forward(name: MethodName): HostCall<TwistCallState, unknown[]> {
  return {
    price: PRICES.twistCall,
    params: Object.values(TWIST_METHODS[name]),
    runsToEnd: true,
    run(context, ...args) {
      const { game, language } = runningHook(context);
      try {
        return (game[name] as (...args: unknown[]) => unknown)(...args);
      } catch (error) {
        if (!(error instanceof InputError) || language !== "python") throw error;
        throw new InputError(inPythonTerms(error.message));
      }
    },
  };
}

/** A message of `TwistGame`'s begins with the name of the method or the hook. */
function inPythonTerms(message: string): string {
  return message
    .replace(/^[a-z]\w+/, (name) => nameIn("python", name))
    .replace(/(?<=\b(?:not|or|and) )(?:null|undefined)\b/g, "None")
    .replace(/(?<=\b(?:not|and) )true\b/g, "True")
    .replace(/(?<=\b(?:not|and) )false\b/g, "False");
}

function cellsIn({ snakes, walls, hazards, portals, items }: Position): number {
  const lists = [walls, hazards, portals, items, ...snakes.map(({ body }) => body)];
  return lists.reduce((sum, { length }) => sum + length, 0);
}

export const TWIST_CALLS = {
  ...(Object.fromEntries(METHOD_NAMES.map((name) => [name, forward(name)])) as Record<
    MethodName,
    HostCall<TwistCallState, unknown[]>
  >),
  /** For a binding that can't import the table: each name, its parameters, and whether it acts. */
  methods: hostCall(0, [], () =>
    METHOD_NAMES.map((name) => [
      name,
      Object.keys(TWIST_METHODS[name]),
      (ACTION_NAMES as readonly string[]).includes(name),
    ]),
  ),
  /** Null if it is the same as the last that crossed in this call of a hook. */
  newPosition: {
    ...hostCall(PRICES.call, [], (context: Context) => {
      const running = runningHook(context);
      const { position } = running.game;
      if (position === running.position) return null;
      context.meter.spend(PRICES.twistPosition + PRICES.twistPositionCell * cellsIn(position));
      return (running.position = position);
    }),
    lazyFields: RUN_HOOK.lazyFields,
  },
  events: hostCall(PRICES.call, [], (context: Context) => runningHook(context).game.events),
  moves: hostCall(PRICES.call, [], (context: Context) => runningHook(context).game.moves),
  edges: hostCall(PRICES.call, [], (context: Context) => runningHook(context).game.edges),
  /** As JSON. */
  memory: hostCall(PRICES.call, [], (context: Context) => {
    const json = JSON.stringify(runningHook(context).game.memory);
    countWork(json.length);
    return json;
  }),
};

export const TWIST_GUEST_API: GuestApi<TwistCallState> = {
  name: "twist",
  hostCalls: TWIST_CALLS,
  sampleData: () => [
    createGame({ mode: "classic", seed: 0 }).position(),
    DIRECTIONS,
    HOOK_NAMES,
    RUN_HOOK.name,
  ],
  lazyFields: RUN_HOOK.lazyFields,
  createState: () => ({ running: null }),
};
