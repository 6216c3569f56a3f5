/** Reading text as people really save it. */

export function withoutByteOrderMark(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** Splits at LF, CRLF or CR. */
export function linesOf(text: string): string[] {
  return withoutByteOrderMark(text).split(/\r\n|\r|\n/);
}
