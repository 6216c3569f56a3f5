import type { JSX } from "preact";
import type { Language } from "../../../sandbox/languages.ts";

const LOG_CALLS: Record<Language, string> = { typescript: "console.log", python: "print" };

export function LogText({ log, language }: { log?: string; language: Language }): JSX.Element {
  return log ? <pre>{log}</pre> : <span class="faint">Nothing. Try {LOG_CALLS[language]}(…).</span>;
}
