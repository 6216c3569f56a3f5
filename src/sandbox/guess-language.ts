import { EXTENSIONS, type Language, LANGUAGE_NAMES, languageOf } from "./languages.ts";
import type { SourceFile } from "./guest.ts";

/** A line that a bot has in one language, and that is no code in the other. */
const TELLTALES: [Language, RegExp][] = [
  ["python", /^(def move\s*\(.*|from snakeyard import .*|import snakeyard\s*)$/m],
  ["typescript", /^[ \t]*(export\s.*\bmove\b|function\s+move\b|import\s.*["']snakeyard\/bot["'])/m],
];

/** The language of a bot's text that has no file name. Null if it looks like neither, or both. */
export function guessLanguage(source: string): Language | null {
  const [first, second] = TELLTALES.filter(([, line]) => line.test(source));
  return first && !second ? first[0] : null;
}

/** For a file that did not load: a sentence to come first, if it is in the other language. */
export function wrongLanguageAdvice({ file, source }: SourceFile): string | null {
  const [guessed, actual] = [guessLanguage(source), languageOf(file)];
  if (guessed === null || guessed === actual) return null;
  const name = LANGUAGE_NAMES[guessed];
  return `This looks like ${name}, not ${LANGUAGE_NAMES[actual]}. A ${name} bot's file ends in ${EXTENSIONS[guessed]}.`;
}
