import { linesOf, withoutByteOrderMark } from "../util/text.ts";

export interface JsonValues {
  readonly values: unknown[];
  /** Whether the text stops inside an object. */
  readonly breaksOff: boolean;
  /** A sentence for each way in which a part of the text was passed over. */
  readonly warnings: string[];
}

const STARTS_AS_JSON = /^\s*(\{\s*["}]|\[)/;
/** A line that goes on with an object is indented, or begins with a key or with punctuation. */
const STARTS_RECORD = /[^\s",\]}]/;

/** The value of a JSON text, the items of a list, or else each object in the text, as in a log. */
export function jsonValuesIn(text: string): JsonValues {
  const whole = parsed(withoutByteOrderMark(text));
  if (whole.length > 0) return { values: whole.flat(), breaksOff: false, warnings: [] };

  const values: unknown[] = [];
  let firstMistake: number | undefined;
  let breaksOff = false;
  // An object that can't be read may have been cut off, and have run on over the records after it.
  // What it covers is read once more, record by record.
  let doubtedUntil = 0;
  for (let start = text.indexOf("{"); start >= 0;) {
    const isDoubted = start < doubtedUntil;
    let end = endOfObject(text, start, isDoubted);
    const read = end === null ? [] : parsed(text.slice(start, end));
    if (read.length === 0 && !isDoubted) {
      doubtedUntil = end ?? text.length;
      end = endOfObject(text, start, true);
    }
    if (end === null) {
      breaksOff = true;
      break;
    }
    values.push(...read);
    if (read.length === 0 && STARTS_AS_JSON.test(text.slice(start, end))) firstMistake ??= start;
    start = text.indexOf("{", end);
  }
  const warnings = breaksOff ? ["The file breaks off, and is read as far as it goes."] : [];
  if (firstMistake !== undefined) {
    const line = linesOf(text.slice(0, firstMistake + 1)).length;
    warnings.push(`JSON with a mistake in it is passed over, first on line ${line}.`);
  }
  return { values, breaksOff, warnings };
}

/**
 * The index after the object that opens at `start`, or null if the text ends first.
 * @param stopsAtRecord Whether a line that starts another record ends it too.
 */
function endOfObject(text: string, start: number, stopsAtRecord: boolean): number | null {
  let [depth, isInString, isEscaped] = [0, false, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    const isLineEnd = character === "\n" || character === "\r";
    if (stopsAtRecord && isLineEnd && STARTS_RECORD.test(text.charAt(at + 1))) return at;
    if (isEscaped) isEscaped = false;
    else if (character === '"') isInString = !isInString;
    else if (isInString) isEscaped = character === "\\";
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return at + 1;
  }
  return null;
}

/** An error is slow to throw, so the braces of source code are not even tried. */
function parsed(text: string): unknown[] {
  try {
    return STARTS_AS_JSON.test(text) ? [JSON.parse(text)] : [];
  } catch {
    return [];
  }
}
