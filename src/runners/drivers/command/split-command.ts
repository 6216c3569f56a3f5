import { InputError } from "../../../util/errors.ts";
import { quote } from "../../../util/text.ts";

/** A backslash escapes only a blank or a quote, so that Windows paths need no care. */
const PIECE = /"((?:\\"|[^"])*)"|'([^']*)'|\\([ "'])|(\s+)|(["'])|(.)/gs;

/**
 * Splits a command into words at blanks outside quotes. No shell is involved, so nothing expands.
 * @throws An `InputError` if a quote is left open.
 */
export function splitCommand(command: string): string[] {
  const words: string[] = [];
  let word: string | null = null;
  for (const [, double, single, escaped, blank, unclosed, plain] of command.matchAll(PIECE)) {
    if (unclosed)
      throw new InputError(`The command ${quote(command)} has an unclosed ${unclosed}.`);
    if (blank) {
      if (word !== null) words.push(word);
      word = null;
    } else {
      word = (word ?? "") + (double?.replaceAll('\\"', '"') ?? single ?? escaped ?? plain ?? "");
    }
  }
  return word === null ? words : [...words, word];
}
