import { escapeControls } from "../util/text.ts";
import { SOURCE_EXTENSION } from "./languages.ts";
import { LIMITS } from "./limits.ts";

/** The name that a bot exports, or else its file's, made fit to show. */
export function botName(file: string, exported = ""): string {
  const fileName = file.replace(/^.*[\\/]/, "").replace(SOURCE_EXTENSION, "");
  const name = exported.trim() || fileName.trim() || "bot";
  return escapeControls(name).slice(0, LIMITS.nameCharacters);
}
