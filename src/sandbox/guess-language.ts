import { BotLoadError } from "./bot-errors.ts";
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

/** The same error from loading a file, but saying so first if the file is in the other language. */
export function withLanguageAdvice(error: unknown, { file, source }: SourceFile): unknown {
  // A file that is too long has no line, and is not searched.
  if (!(error instanceof BotLoadError) || error.line === null) return error;
  const [guessed, actual] = [guessLanguage(source), languageOf(file)];
  if (guessed === null || guessed === actual) return error;
  const name = LANGUAGE_NAMES[guessed];
  const advice = `This looks like ${name}, not ${LANGUAGE_NAMES[actual]}. A ${name} bot's file ends in ${EXTENSIONS[guessed]}.`;
  return new BotLoadError(error.file, error.line, `${advice} ${error.reason}`);
}
