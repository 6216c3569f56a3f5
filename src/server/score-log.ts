import { readFile, stat } from "node:fs/promises";
import { counted, InputError } from "../engine/input-error.ts";
import { linesOf } from "../engine/text.ts";
import { decodeText } from "../engine/decode-text.ts";
import { appendToFile, replaceFile } from "../node/durable-files.ts";
import { sizeInWords } from "../node/read-file.ts";
import { codeOf } from "../node/system-errors.ts";
import { ScoreTable } from "./score-table.ts";
import { formatScoreLine, parseScoreLine, type StoredScore } from "./score-lines.ts";

/** About a million scores. */
const MAX_LOG_BYTES = 256 * 1024 * 1024;

const NEWLINE = 0x0a;
const NO_BYTES = Buffer.alloc(0);

/**
 * The file `scores.jsonl`. It is the only record: a score is in the table once it has been read
 * from there, so another server, or a person with an editor, may change the file at any time.
 * Calls must not overlap.
 */
export class ScoreLog {
  private readonly path: string;
  private readonly warn: (message: string) => void;
  private table = new ScoreTable();
  /** What the table was read from, and the file's size and time then. */
  private bytes: Buffer = NO_BYTES;
  private stamp = "";

  constructor(path: string, warn: (message: string) => void) {
    this.path = path;
    this.warn = warn;
  }

  /** @throws An `InputError` if the file is too large or has a line of a newer version. */
  async read(): Promise<ScoreTable> {
    const stamp = await this.currentStamp();
    if (stamp === this.stamp) return this.table;

    const bytes = stamp === "" ? NO_BYTES : await readFile(this.path);
    const wholeLines = this.bytes.subarray(0, this.bytes.lastIndexOf(NEWLINE) + 1);
    const hasOnlyGrown = !isUtf16(bytes) && wholeLines.equals(bytes.subarray(0, wholeLines.length));
    const scores = this.parse(bytes.subarray(hasOnlyGrown ? wholeLines.length : 0));
    if (!hasOnlyGrown) this.table = new ScoreTable();
    for (const score of scores) this.table.add(score);
    this.bytes = bytes;
    this.stamp = stamp;
    return this.table;
  }

  /** Call `read` first. Even with no scores this flushes, in case an earlier flush failed. */
  async append(scores: readonly StoredScore[]): Promise<void> {
    let { bytes } = this;
    if (isUtf16(bytes)) {
      // An editor has saved it so, and one file can't be in two encodings.
      const text = decodeText(bytes);
      await replaceFile(this.path, text);
      bytes = Buffer.from(text);
    }
    const endsMidLine = bytes.length > 0 && bytes.at(-1) !== NEWLINE;
    await appendToFile(this.path, (endsMidLine ? "\n" : "") + scores.map(formatScoreLine).join(""));
  }

  /** Empty if there is no file. */
  private async currentStamp(): Promise<string> {
    const file = await stat(this.path).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT") throw error;
    });
    if (!file) return "";
    if (file.size > MAX_LOG_BYTES) {
      const limit = sizeInWords(MAX_LOG_BYTES);
      throw new InputError(`${this.path} is larger than ${limit}. Move it away to start afresh.`);
    }
    return `${file.ino} ${file.size} ${file.mtimeMs}`;
  }

  private parse(bytes: Buffer): StoredScore[] {
    const lines = textLines(bytes).filter((line) => line !== "");
    const scores = lines.flatMap((line) => parseScoreLine(line, `score in ${this.path}`) ?? []);
    const damaged = lines.length - scores.length;
    if (damaged > 0) this.warn(`Skipped ${counted(damaged, "damaged line")} of ${this.path}.`);
    return scores;
  }
}

/** By its byte order mark or its first brace. The zeros that a power cut leaves don't count. */
function isUtf16(bytes: Buffer): boolean {
  return ["fffe", "feff", "7b00", "007b"].includes(bytes.toString("hex", 0, 2));
}

/** Decodes line by line, so that a character cut in half can't change how the rest is read. */
function textLines(bytes: Buffer): string[] {
  const lines = isUtf16(bytes)
    ? linesOf(decodeText(bytes))
    : linesOf(bytes.toString("latin1").replaceAll("\0", "")).map((line) =>
        decodeText(Buffer.from(line, "latin1")),
      );
  return lines.map((line) => line.trim());
}
