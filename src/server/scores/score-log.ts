import type { Stats } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../util/errors.ts";
import { counted } from "../../util/text.ts";
import { linesOf } from "../../util/text.ts";
import { decodeText } from "../../util/decode-text.ts";
import { appendToFile, replaceFile } from "../../platform/durable-files.ts";
import { sizeInWords } from "../../platform/read-file.ts";
import { codeOf } from "../../platform/system-errors.ts";
import { ScoreTable } from "./score-table.ts";
import { formatScoreLine, parseScoreLine, type StoredScore } from "./score-lines.ts";

/** About a million scores. */
const MAX_LOG_BYTES = 256 * 1024 * 1024;

const NEWLINE = 0x0a;
const NO_BYTES = Buffer.alloc(0);

/** It changes when the file does. */
type Stamp = Pick<Stats, "ino" | "size" | "mtimeMs">;

/**
 * The file `scores.jsonl`. It is the only record, so another server, or a person with an editor,
 * may change it at any time. Only then is it read again. Calls must not overlap.
 */
export class ScoreLog {
  private readonly path: string;
  private readonly warn: (message: string) => void;
  private table = new ScoreTable();
  /** The file as the table has it: what was read, and what has been appended since. */
  private bytes: Buffer = NO_BYTES;
  private appended = "";
  /** Null if there was no file. */
  private stamp: Stamp | null = null;

  constructor(path: string, warn: (message: string) => void) {
    this.path = path;
    this.warn = warn;
  }

  /** @throws An `InputError` if the file is too large or has a line of a newer version. */
  async read(): Promise<ScoreTable> {
    const stamp = await this.currentStamp();
    if (isDeepStrictEqual(stamp, this.stamp)) return this.table;

    const bytes = stamp ? await readFile(this.path) : NO_BYTES;
    const known = Buffer.concat([this.bytes, Buffer.from(this.appended)]);
    const wholeLines = known.subarray(0, known.lastIndexOf(NEWLINE) + 1);
    const hasOnlyGrown = !isUtf16(bytes) && wholeLines.equals(bytes.subarray(0, wholeLines.length));
    const scores = this.parse(bytes.subarray(hasOnlyGrown ? wholeLines.length : 0));
    if (!hasOnlyGrown) this.table = new ScoreTable();
    this.table.add(scores);
    this.bytes = bytes;
    this.appended = "";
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
    const endsMidLine = this.appended === "" && bytes.length > 0 && bytes.at(-1) !== NEWLINE;
    const text = (endsMidLine ? "\n" : "") + scores.map(formatScoreLine).join("");
    const before = await this.currentStamp();
    await appendToFile(this.path, text);
    const after = await this.currentStamp();

    const isOnlyChange =
      isDeepStrictEqual(before, this.stamp) &&
      after?.ino === before?.ino &&
      after?.size === (before?.size ?? 0) + Buffer.byteLength(text);
    if (!isOnlyChange) return;
    this.table.add(this.parse(Buffer.from(text)));
    this.appended += text;
    this.stamp = after;
  }

  private async currentStamp(): Promise<Stamp | null> {
    const file = await stat(this.path).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT") throw error;
    });
    if (!file) return null;
    if (file.size > MAX_LOG_BYTES) {
      const limit = sizeInWords(MAX_LOG_BYTES);
      throw new InputError(`${this.path} is larger than ${limit}. Move it away to start afresh.`);
    }
    return { ino: file.ino, size: file.size, mtimeMs: file.mtimeMs };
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
