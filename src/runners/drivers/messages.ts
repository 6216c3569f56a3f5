/**
 * What the `snakeyard` Python package and the drivers say to each other, among the lines of a
 * process's stdin and stdout. A message is a record separator, a JSON object and a line feed, as in
 * RFC 7464. A `cmd:` program that sends none is never sent one.
 */
import { isRecord } from "../../util/schema.ts";

const SEPARATOR = "\x1e";
const MAX_LENGTH = 16 * 1024 * 1024;

export type Message = Readonly<Record<string, unknown>>;

/** Without its line feed. */
export function formatMessage(message: Message): string {
  return SEPARATOR + JSON.stringify(message);
}

/** Picks the messages out of a stream. What only looks like the start of one stays text. */
export class MessageSplitter {
  private unfinished = "";

  *split(chunk: string): Generator<string | Message> {
    let rest = chunk;
    while (rest !== "") {
      if (this.unfinished === "") {
        const start = rest.indexOf(SEPARATOR);
        if (start !== 0) yield start < 0 ? rest : rest.slice(0, start);
        if (start < 0) return;
        rest = rest.slice(start);
      }
      const length = rest.indexOf("\n") + 1 || rest.length;
      const line = this.unfinished + rest.slice(0, length);
      const isWhole = rest[length - 1] === "\n" || line.length > MAX_LENGTH;
      rest = rest.slice(length);
      this.unfinished = isWhole ? "" : line;
      if (isWhole) yield parseMessage(line) ?? line;
    }
  }
}

function parseMessage(line: string): Message | null {
  try {
    const value: unknown = JSON.parse(line.slice(SEPARATOR.length));
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}
