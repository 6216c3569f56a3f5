import * as v from "valibot";
import { checkTwistInfo } from "../game/twists/twist-info.ts";
import type { HookName, TwistInfo } from "../game/twists/twist-program.ts";
import { InputError } from "../util/errors.ts";
import { BotLoadError } from "./bot-errors.ts";
import { botName } from "./bot-name.ts";
import { CallOutput } from "./call-output.ts";
import { describeFailure } from "./describe-failure.ts";
import { withLanguageAdvice } from "./guess-language.ts";
import type { CallResult, GuestLanguage, GuestProgram, SourceFile } from "./guest.ts";
import { LIMITS } from "./limits.ts";
import { LOAD_FUEL } from "./load-bot.ts";
import { DESCRIBE_HOOK, type TwistCallState, type TwistExports } from "./twist-calls/index.ts";
import { findHooks, lineOfExport } from "./twist-exports.ts";

export const TWIST_LOAD_OVERRUN = `Loading went over its budget of ${LIMITS.loadUnits} units of work. Look for a loop outside the hooks that never ends.`;

/** A twist's name and items are the same in every game, even if it draws them. */
const DESCRIBING_SEED = "0".repeat(32);

const exportsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ types: v.record(v.string(), v.string()) }),
);

export interface LoadedTwist {
  readonly file: string;
  readonly info: TwistInfo;
  /** The hooks that it has, and where each begins. */
  readonly hookLines: ReadonlyMap<HookName, number | null>;
  readonly program: GuestProgram<TwistCallState>;
}

/** @throws A `BotLoadError`. */
export function loadTwist(
  language: GuestLanguage<TwistCallState>,
  { file, source }: SourceFile,
): LoadedTwist {
  const twist = { file, source };
  try {
    const program = resultOf(file, language.load(twist, LOAD_FUEL));
    const exports = exportsOf(file, program);
    const hookLines = findHooks(twist, exports.types);
    return { file, info: infoOf(twist, exports), hookLines, program };
  } catch (error) {
    throw withLanguageAdvice(error, twist, "twist");
  }
}

function resultOf<Result>(file: string, called: CallResult<Result>): Result {
  const { failure } = called;
  if (!failure) return called.result;
  throw new BotLoadError(file, failure.line, describeFailure(failure, TWIST_LOAD_OVERRUN, "twist"));
}

function exportsOf(file: string, program: GuestProgram): TwistExports {
  const instance = program.createInstance();
  try {
    resultOf(file, instance.start(DESCRIBING_SEED, LOAD_FUEL, new CallOutput()));
    const json = resultOf(file, instance.call(DESCRIBE_HOOK, null, LOAD_FUEL, new CallOutput()));
    const parsed = v.safeParse(exportsSchema, json);
    if (parsed.success) return parsed.output;
    throw new BotLoadError(file, null, "This twist's name, summary or items are far too large.");
  } finally {
    instance.close();
  }
}

/** Each is checked alone first, to know whose line to show. */
function infoOf(twist: SourceFile, exports: TwistExports): TwistInfo {
  const defaultName = botName(twist.file);
  for (const name of ["name", "summary", "items"] as const) {
    try {
      checkTwistInfo({ [name]: exports[name] }, defaultName);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const kind = /^items\.([^.]+?)(?:\.| must| has)/.exec(error.message)?.[1];
      throw new BotLoadError(twist.file, lineOfExport(twist.source, name, kind), error.message);
    }
  }
  return checkTwistInfo(exports, defaultName);
}
