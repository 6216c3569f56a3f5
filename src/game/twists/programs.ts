/** The ways to run a twist that need no sandbox. */
import { WorkLimitError } from "../../engine/work.ts";
import type { Twist } from "../../twist-api/types.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { memoize } from "../../util/memoize.ts";
import { quote } from "../../util/text.ts";
import { checkTwistInfo } from "./twist-info.ts";
import {
  ACTION_NAMES,
  HOOK_NAMES,
  type HookCall,
  TwistError,
  type TwistInfo,
  type TwistProgram,
  type TwistRecord,
} from "./twist-program.ts";

function programOf(info: TwistInfo, run: (call: HookCall) => void): TwistProgram {
  return { info, createRunner: () => ({ run }) };
}

function failingAs({ name }: TwistInfo, run: () => void): void {
  try {
    run();
  } catch (error) {
    if (error instanceof WorkLimitError) throw error;
    throw new TwistError(`${name}: ${messageOf(error)}`);
  }
}

/** A built-in twist, or a module that the caller has imported, and so trusts. */
export const moduleProgram = memoize((twist: Twist<never>): TwistProgram => {
  const info = checkTwistInfo(twist, "Twist");
  for (const hook of HOOK_NAMES) {
    const type = typeof twist[hook];
    if (type !== "function" && type !== "undefined") {
      throw new InputError(`${hook} must be a function.`);
    }
  }
  return programOf(info, ({ hook, game }) => failingAs(info, () => twist[hook]?.(game as never)));
});

/** Its items lie where they are, and nothing happens. */
export function inertProgram(info: TwistInfo): TwistProgram {
  return programOf(info, () => undefined);
}

/** A game with such a twist can be described, but not played. */
export function unloadedProgram(info: TwistInfo): TwistProgram {
  return programOf(info, () => {
    throw new InputError(
      `The twist ${quote(info.name)} is from a file, and runs only in the sandbox.`,
    );
  });
}

/**
 * Does what the twists did in a recorded game, and runs none of their code.
 * @param records It may grow, as long as a step's records are there before the step is played.
 */
export function recordedPrograms(
  records: readonly TwistRecord[],
): (info: TwistInfo) => TwistProgram {
  const keyOf = ({ turn, twist, hook }: TwistRecord | HookCall): string =>
    `${turn} ${twist} ${hook}`;
  const byCall = new Map<string, TwistRecord>();
  let indexed = 0;
  return (info) =>
    programOf(info, (call) => {
      for (const record of records.slice(indexed)) byCall.set(keyOf(record), record);
      indexed = records.length;
      const record = byCall.get(keyOf(call));
      if (!record) return;
      if (record.log !== undefined) call.log(record.log);
      failingAs(info, () => {
        for (const [name, ...args] of record.actions) {
          const action = ACTION_NAMES.find((known) => known === name);
          if (!action) throw new InputError(`There is no action ${quote(name)}.`);
          (call.game[action] as (...args: unknown[]) => unknown)(...args);
        }
      });
      if (record.failure) throw new TwistError(record.failure.message, record.failure.line);
    });
}
