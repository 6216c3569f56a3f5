import type { Language } from "../../../sandbox/languages.ts";

/** A line that a bot has in one language, and that is no code in the other. */
const TELLTALES: [Language, RegExp][] = [
  ["python", /^(def move\s*\(.*|from snakeyard import .*|import snakeyard\s*)$/m],
  ["typescript", /^[ \t]*(export\s.*\bmove\b|import\s.*["']snakeyard\/bot["'])/m],
];

/** The language of a bot's text that has no file name. Null if it looks like neither, or both. */
export function guessLanguage(source: string): Language | null {
  const [first, second] = TELLTALES.filter(([, line]) => line.test(source));
  return first && !second ? first[0] : null;
}
