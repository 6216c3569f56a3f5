/** What is submitted to a competition. */
import { EXTENSIONS, type Language } from "../../sandbox/languages.ts";

export interface BotCode {
  source: string;
  language: Language;
}

export function isSameCode(a: BotCode, b: BotCode): boolean {
  return a.source === b.source && a.language === b.language;
}

/** The file that it plays as, at the host and in a browser alike. Its faults name it. */
export function botFileOf({ language }: BotCode): string {
  return `bot${EXTENSIONS[language]}`;
}
