/** The languages that a bot can be written in. A file's name says which it is in. */

export const LANGUAGES = ["typescript", "python"] as const;

/** JavaScript counts as TypeScript. */
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  typescript: "TypeScript",
  python: "Python",
};

/** What a new file's name ends in. */
export const EXTENSIONS: Record<Language, string> = { typescript: ".ts", python: ".py" };

/** Matches the ending of any file that the sandbox can run. */
export const SOURCE_EXTENSION = /\.(?:[cm]?[jt]s|py)$/i;

export function languageOf(file: string): Language {
  return /\.py$/i.test(file) ? "python" : "typescript";
}
