/** A fault in what a user gave us, as opposed to one in the program. Its message is for them. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

const LONGEST_QUOTE = 40;

/** A user's value, made short and harmless enough to stand in a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return withVisibleControls(JSON.stringify(short));
}

/** Spells out the characters that would steer a terminal, or turn the text round. */
export function withVisibleControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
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

/** "1 snake", "2 snakes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
