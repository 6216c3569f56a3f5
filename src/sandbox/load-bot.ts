import { quote } from "../engine/input-error.ts";
import { BotLoadError } from "./bot-errors.ts";
import { botName } from "./bot-name.ts";
import { type BotFile, compile } from "./compile.ts";
import { LIMITS } from "./limits.ts";
import type { MachinePool } from "./machine-pool.ts";
import type { Snapshot } from "./machine.ts";
import { Order, SCRIPT_NAME } from "./protocol.ts";
import { FUEL_PER_UNIT, reasonOf, Run } from "./run.ts";
import { traced } from "./source-lines.ts";

export const LOAD_FUEL = LIMITS.loadUnits * FUEL_PER_UNIT;
export const LOAD_OVERRUN = `Loading went over its budget of ${LIMITS.loadUnits} units of work. Look for a loop outside move that never ends.`;

export interface LoadedBot extends BotFile {
  readonly name: string;
  readonly color?: string;
  readonly snapshot: Snapshot;
  /** Its top level draws random numbers, so the snapshot is from before that, and each game runs it. */
  readonly loadsEachGame: boolean;
  /** What its top level logged, if the snapshot is from after that. */
  readonly log: string;
}

/** @throws A `BotLoadError`. */
export function loadBot(pool: MachinePool, bot: BotFile): LoadedBot {
  const { file, source } = bot;
  // The inner block lets a bot have variables of its own with these names.
  const script = `(function (exports, require, module) {"use strict";{${compile(bot)}\n}})`;
  const machine = pool.take(pool.blank);
  try {
    const run = new Run(machine, LOAD_FUEL);
    const loaded = run.attempt(() => {
      machine.call(Order.keep, machine.evaluate(script, SCRIPT_NAME));
      const before = machine.snapshot();
      return machine.call(Order.load) === 1
        ? { snapshot: before, loadsEachGame: true, log: "" }
        : { snapshot: machine.snapshot(), loadsEachGame: false, log: run.log };
    });
    if (loaded.failure) {
      const failure = traced(loaded.failure, source);
      throw new BotLoadError(file, failure.line, reasonOf(failure, LOAD_OVERRUN));
    }
    return {
      file,
      source,
      name: nameOf(file, run.name),
      ...colorOf(file, run.color),
      ...loaded.result,
    };
  } finally {
    pool.giveBack(machine);
  }
}

function nameOf(file: string, exported: string): string {
  if (exported.length > LIMITS.nameCharacters) {
    const reason = `The name is too long: it may have ${LIMITS.nameCharacters} characters.`;
    throw new BotLoadError(file, null, reason);
  }
  return botName(file, exported);
}

/** A colour ends up in pages and terminals, so only one plain form gets through. */
function colorOf(file: string, exported: string): { color?: string } {
  if (exported === "") return {};
  if (/^#[\da-f]{6}$/i.test(exported)) return { color: exported };
  if (/^#[\da-f]{3}$/i.test(exported)) return { color: exported.replace(/\w/g, "$&$&") };
  const reason = `The export color must be written like "#2a9d8f", not ${quote(exported)}.`;
  throw new BotLoadError(file, null, reason);
}
