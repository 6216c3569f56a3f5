import { InputError, messageOf } from "./errors.ts";
import { escapeControls, withoutByteOrderMark } from "./text.ts";

/** @throws An `InputError` that says what the text should have been, such as "a replay". */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(withoutByteOrderMark(text));
  } catch (error) {
    // The parser's message quotes the text.
    const cause = escapeControls(messageOf(error));
    throw new InputError(`This is not ${what}, or it is damaged: ${cause}.`);
  }
}
