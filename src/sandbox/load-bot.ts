import { quote } from "../util/text.ts";
import { BotLoadError, located } from "./bot-errors.ts";
import { botName } from "./bot-name.ts";
import { type BotFile, compile } from "./compile.ts";
import { type CompiledBot, Diagnoser } from "./diagnosis.ts";
import { explainFailure } from "./explain-failure.ts";
import { instrument } from "./instrument.ts";
import { LIMITS } from "./limits.ts";
import type { MachinePool } from "./machine-pool.ts";
import type { Snapshot } from "./machine.ts";
import { NAMESPACE_ADVICE } from "./namespaces.ts";
import { Order, SCRIPT_PREFIX } from "./protocol.ts";
import { FUEL_PER_UNIT, Run } from "./run.ts";

export const LOAD_FUEL = LIMITS.loadUnits * FUEL_PER_UNIT;
export const LOAD_OVERRUN = `Loading went over its budget of ${LIMITS.loadUnits} units of work. Look for a loop outside move that never ends.`;

export interface LoadedBot extends BotFile, CompiledBot {
  readonly name: string;
  readonly color?: string;
  readonly snapshot: Snapshot;
  /** Its top level draws random numbers, so the snapshot is from before that, and each game runs it. */
  readonly loadsEachGame: boolean;
  /** Warnings about its source, then what its top level logged, if the snapshot is from after that. */
  readonly log: string;
}

/** @throws A `BotLoadError`. */
export function loadBot(pool: MachinePool, bot: BotFile): LoadedBot {
  const { file, source } = bot;
  const script = instrument(compile(bot));
  const diagnoser = new Diagnoser({ source, script }, "quickjs");
  const machine = pool.take(pool.blank);
  try {
    const run = new Run(machine, LOAD_FUEL);
    const loaded = run.attempt(() => {
      machine.keepBot(`${SCRIPT_PREFIX}${script}\n}})`);
      const before = machine.snapshot();
      return machine.call(Order.load) === 1
        ? { snapshot: before, loadsEachGame: true, log: "" }
        : { snapshot: machine.snapshot(), loadsEachGame: false, log: run.log };
    });
    if (loaded.failure) {
      const { line, reason } = explainFailure(loaded.failure, diagnoser, LOAD_OVERRUN);
      throw new BotLoadError(file, line, reason);
    }
    if (run.missingMove) {
      const { line, reason } = diagnoser.missingMove(run.missingMove);
      throw new BotLoadError(file, line, reason);
    }
    const [lost] = diagnoser.namespaces;
    const warning = lost ? `${located(file, lost.line, NAMESPACE_ADVICE)}\n` : "";
    return {
      file,
      source,
      script,
      name: nameOf(file, run.name),
      ...colorOf(file, run.color),
      ...loaded.result,
      log: warning + loaded.result.log,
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
