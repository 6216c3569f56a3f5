import { quote } from "../util/text.ts";
import { BotLoadError } from "./bot-errors.ts";
import { botName } from "./bot-name.ts";
import { describeFailure } from "./describe-failure.ts";
import { withLanguageAdvice } from "./guess-language.ts";
import type { GuestLanguage, GuestProgram, SourceFile } from "./guest.ts";
import { FUEL_PER_UNIT, LIMITS } from "./limits.ts";

export const LOAD_FUEL = LIMITS.loadUnits * FUEL_PER_UNIT;
export const LOAD_OVERRUN = `Loading went over its budget of ${LIMITS.loadUnits} units of work. Look for a loop outside move that never ends.`;

export interface LoadedBot {
  readonly file: string;
  readonly name: string;
  readonly color?: string;
  readonly program: GuestProgram;
}

/** @throws A `BotLoadError`. */
export function loadBot(language: GuestLanguage, bot: SourceFile): LoadedBot {
  try {
    return loadProgram(language, bot);
  } catch (error) {
    throw withLanguageAdvice(error, bot);
  }
}

function loadProgram(language: GuestLanguage, { file, source }: SourceFile): LoadedBot {
  const loaded = language.load({ file, source }, LOAD_FUEL);
  const { failure } = loaded;
  if (failure) throw new BotLoadError(file, failure.line, describeFailure(failure, LOAD_OVERRUN));
  const program = loaded.result;
  return { file, name: nameOf(file, program.name), ...colorOf(file, program.color), program };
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
  const reason = `The bot's color must be written like "#2a9d8f", not ${quote(exported)}.`;
  throw new BotLoadError(file, null, reason);
}
