import type { Mark } from "../bot-api/answer.ts";
import { LIMITS } from "./limits.ts";

export const LOG_IS_CUT = "… (the rest of this turn's log is cut)";

/** The log and marks of one call into a guest, cut to their limits. */
export class CallOutput {
  /** Each line ends in a line break. */
  log = "";
  readonly marks: Mark[] = [];
  private isLogFull = false;

  /** Returns whether the log has room for more. */
  writeLine(line: string): boolean {
    return this.write(`${line}\n`);
  }

  /** The text need not end a line, if `endLine` follows the last of it. */
  write(text: string): boolean {
    if (this.isLogFull) return false;
    this.log += text;
    if (this.log.length <= LIMITS.logCharacters + 1) return true;
    this.log = `${this.log.slice(0, LIMITS.logCharacters)}\n${LOG_IS_CUT}\n`;
    this.isLogFull = true;
    return false;
  }

  endLine(): void {
    if (this.log !== "" && !this.log.endsWith("\n")) this.write("\n");
  }

  addMark(mark: Mark): void {
    const isOnCell = Number.isSafeInteger(mark.x) && Number.isSafeInteger(mark.y);
    if (isOnCell && this.marks.length < LIMITS.marks) this.marks.push(mark);
  }
}
