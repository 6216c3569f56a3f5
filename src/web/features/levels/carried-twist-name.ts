import { TWIST_LIMITS } from "../../../game/twists/limits.ts";
import type { CarriedTwist } from "../../../levels/level-plan.ts";
import { type Language, languageOf, SOURCE_EXTENSION } from "../../../sandbox/languages.ts";

/** Each captures the rest of the line that sets `name` at the top level. */
const NAME_LINE: Record<Language, RegExp> = {
  typescript: /^export const name(?: *: *string)? *= *(.*)/m,
  python: /^name(?: *: *str)? *= *(.*)/m,
};

/** One string without escapes, placeholders or control characters, and then at most a comment. */
const PLAIN_STRING = /^(["'`])((?:(?!\1|\$\{)[^\\\p{Cc}\p{Bidi_Control}])*)\1[\s;]*(?:$|#|\/\/)/u;

/**
 * The name that a twist's source spells out, or else its file's. It runs no code, since a list of
 * levels should not have to fetch an interpreter.
 */
export function carriedTwistName({ file, source }: CarriedTwist): string {
  const value = NAME_LINE[languageOf(file)].exec(source)?.[1] ?? "";
  const name = PLAIN_STRING.exec(value)?.[2]?.trim() ?? "";
  const fits = name !== "" && name.length <= TWIST_LIMITS.nameCharacters;
  return fits ? name : file.replace(SOURCE_EXTENSION, "");
}
