import type { Stats } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { AppendLog, logLinesIn } from "../../platform/append-log.ts";
import { formatBytes } from "../../platform/read-file.ts";
import { codeOf } from "../../platform/system-errors.ts";
import { decodeText } from "../../util/decode-text.ts";
import { InputError } from "../../util/errors.ts";
import { counted } from "../../util/text.ts";
import { ScoreIndex } from "./score-index.ts";
import { formatScoreLine, parseScoreLine, type StoredScore } from "./score-lines.ts";

/** About a million scores. */
const MAX_LOG_BYTES = 256 * 1024 * 1024;

/** It changes when the file does. */
type Stamp = Pick<Stats, "ino" | "size" | "mtimeMs">;

/**
 * The file `scores.jsonl`. It is the only record, so another server, or a person with an editor,
 * may change it at any time. Only then is it read again. Calls must not overlap.
 */
export class ScoreLog {
  private readonly path: string;
  private readonly warn: (message: string) => void;
  private index = new ScoreIndex();
  /** The text that the index was made from. */
  private text = "";
  /** Null if there was no file. */
  private stamp: Stamp | null = null;

  constructor(path: string, warn: (message: string) => void) {
    this.path = path;
    this.warn = warn;
  }

  /** @throws An `InputError` if the file is too large or has a line of a newer version. */
  async read(): Promise<ScoreIndex> {
    const stamp = await this.currentStamp();
    if (isDeepStrictEqual(stamp, this.stamp)) return this.index;

    const text = stamp ? decodeText(await readFile(this.path)) : "";
    const wholeLines = this.text.slice(0, this.text.lastIndexOf("\n") + 1);
    const hasOnlyGrown = text.startsWith(wholeLines);
    const scores = this.parse(text.slice(hasOnlyGrown ? wholeLines.length : 0));
    if (!hasOnlyGrown) this.index = new ScoreIndex();
    this.index.add(scores);
    this.text = text;
    this.stamp = stamp;
    return this.index;
  }

  /** Call `read` first. Even with no scores this flushes, in case an earlier flush failed. */
  async append(scores: readonly StoredScore[]): Promise<void> {
    const before = await this.currentStamp();
    // It is opened each time, since the file may have been replaced.
    const log = await AppendLog.open(this.path);
    let added: string;
    try {
      added = log.append(scores.map(formatScoreLine));
    } finally {
      await log.close();
    }
    const after = await this.currentStamp();

    const isOnlyChange =
      isDeepStrictEqual(before, this.stamp) &&
      after?.ino === before?.ino &&
      after?.size === (before?.size ?? 0) + Buffer.byteLength(added);
    if (!isOnlyChange) return;
    this.index.add(this.parse(added));
    this.text += added;
    this.stamp = after;
  }

  private async currentStamp(): Promise<Stamp | null> {
    const file = await stat(this.path).catch((error: unknown) => {
      if (codeOf(error) !== "ENOENT") throw error;
    });
    if (!file) return null;
    if (file.size > MAX_LOG_BYTES) {
      const limit = formatBytes(MAX_LOG_BYTES);
      throw new InputError(`${this.path} is larger than ${limit}. Move it away to start afresh.`);
    }
    return { ino: file.ino, size: file.size, mtimeMs: file.mtimeMs };
  }

  private parse(text: string): StoredScore[] {
    const lines = logLinesIn(text);
    const scores = lines.flatMap((line) => parseScoreLine(line, `score in ${this.path}`) ?? []);
    const damaged = lines.length - scores.length;
    if (damaged > 0) this.warn(`Skipped ${counted(damaged, "damaged line")} of ${this.path}.`);
    return scores;
  }
}
