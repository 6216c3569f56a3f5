import { InputError } from "../util/errors.ts";

/** What went wrong in a bot, for its author. */
export interface Diagnosis {
  readonly line: number | null;
  readonly reason: string;
}

/** A bot's or a twist's file can't be played at all. */
export class BotLoadError extends InputError {
  override readonly name: string = "BotLoadError";
  readonly file: string;
  readonly line: number | null;
  /** The message without the file and line. */
  readonly reason: string;

  constructor(file: string, line: number | null, reason: string) {
    super(withLocation(file, line, reason));
    this.file = file;
    this.line = line;
    this.reason = reason;
  }
}

/** "bot.ts:3: reason", which terminals and editors turn into a link. */
export function withLocation(file: string, line: number | null, reason: string): string {
  return `${file}${line === null ? "" : `:${line}`}: ${reason}`;
}
