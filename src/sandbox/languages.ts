/** The languages that a bot can be written in. A file's name says which it is in. */
export { languageOf, SOURCE_EXTENSION } from "../util/source-files.ts";

export const LANGUAGES = ["typescript", "python"] as const;

/** JavaScript counts as TypeScript. */
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  typescript: "TypeScript",
  python: "Python",
};

/** What a new file's name ends in. */
export const EXTENSIONS: Record<Language, string> = { typescript: ".ts", python: ".py" };
