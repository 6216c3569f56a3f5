/** Results go to stdout; progress, notes and errors go to stderr. */
import { linesOf } from "../engine/text.ts";

/** What a terminal would obey, or would let reorder the rest of the line. */
const UNPRINTABLE = /[\p{Control}\p{Bidi_Control}\p{Line_Separator}\p{Paragraph_Separator}]/gu;

/** A user's text as one line that a terminal can only show. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\uFFFD");
}

/** Prints one line of JSON. It holds the value exactly, and is safe for a terminal too. */
export function printJson(value: unknown): void {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(UNPRINTABLE, escape)}\n`);
}

/** Prints one line of a result. */
export function printLine(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

/** Prints what is not a result. It may have several lines. */
export function printNote(message: string): void {
  process.stderr.write(`${linesOf(message).map(printable).join("\n")}\n`);
}
