export function withoutByteOrderMark(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** Splits at LF, CRLF or CR. */
export function linesOf(text: string): string[] {
  return withoutByteOrderMark(text).split(/\r\n|\r|\n/);
}

const MAX_QUOTE_LENGTH = 40;

/** A user's value, made short and harmless enough to stand in a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  const short = value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value;
  return escapeControls(JSON.stringify(short));
}

/** Spells out the characters that would steer a terminal, or turn the text round. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b or c". */
export function anyOf(words: readonly string[]): string {
  return listed(words, "or");
}

/** "a, b and c". */
export function allOf(words: readonly string[]): string {
  return listed(words, "and");
}

function listed(words: readonly string[], conjunction: string): string {
  if (words.length < 2) return words.join("");
  return `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1) ?? ""}`;
}

/** "both games", "all 3 games". */
export function allCounted(count: number, plural: string): string {
  return count === 2 ? `both ${plural}` : `all ${count} ${plural}`;
}

/** "1 snake", "2 snakes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
