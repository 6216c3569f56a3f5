/** `games.jsonl`: a line for each finished game, in the order in which they finished. */
import { appendFileSync, createReadStream } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { createInterface } from "node:readline";
import * as v from "valibot";
import type { Result } from "../../arena/tournament/schedule.ts";
import { utf16Of } from "../../util/decode-text.ts";
import { fields, list, oneOf, type Schema, wholeNumber } from "../../util/schema.ts";
import { withoutByteOrderMark } from "../../util/text.ts";
import { DEATH_CAUSES, MAX_SNAKES } from "../../engine/types.ts";
import { points } from "../../game/given-position.ts";
import { seedSchema } from "../../game/setup.ts";
import { isoDate } from "../../replays/read-replay.ts";
import { durationMs, moveLetters } from "../../replays/replay.ts";
import { replaceFile } from "../../platform/durable-files.ts";
import { readTextFile } from "../../platform/read-file.ts";
import { fileTrouble } from "../../platform/system-errors.ts";

export interface GameRecord extends Result {
  /** From 1. */
  readonly game: number;
  readonly round?: string;
}

const MAX_UTF16_BYTES = 256 * 1024 * 1024;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const optionalText = v.optional(v.string());

const recordSchema: Schema<GameRecord> = fields({
  game: count,
  round: optionalText,
  seed: seedSchema,
  date: isoDate,
  durationMs,
  turns: count,
  winners: list(wholeNumber(0, MAX_SNAKES - 1), 0, MAX_SNAKES),
  seats: list(
    fields({
      bot: count,
      place: count,
      score: points,
      faults: count,
      death: v.optional(oneOf(DEATH_CAUSES)),
      forfeit: optionalText,
    }),
    2,
    MAX_SNAKES,
  ),
  isVoid: v.optional(v.literal(true)),
  moves: v.optional(list(moveLetters, 2, MAX_SNAKES)),
});

const lineSchema = v.pipe(v.string(), v.parseJson(), recordSchema);

export class GameLog {
  private readonly path: string;
  private readonly file: FileHandle;
  private size: number;
  /** A crash may have cut the last line short, and the next must not be joined to it. */
  private mayEndMidLine: boolean;

  private constructor(path: string, file: FileHandle, size: number, mayEndMidLine: boolean) {
    this.path = path;
    this.file = file;
    this.size = size;
    this.mayEndMidLine = mayEndMidLine;
  }

  static async open(path: string): Promise<GameLog> {
    if (await isUtf16(path)) {
      // An editor has saved it so, and lines are read and added as UTF-8.
      await replaceFile(path, await readTextFile(path, MAX_UTF16_BYTES, "game log"));
    }
    const file = await open(path, "a+");
    const { size } = await file.stat();
    const { buffer } = await file.read(Buffer.from("\n"), 0, 1, Math.max(0, size - 1));
    return new GameLog(path, file, size, buffer.toString() !== "\n");
  }

  /** When this returns, the system has the line, so no end of the process can lose it. */
  append(record: GameRecord): void {
    const line = `${this.mayEndMidLine ? "\n" : ""}${JSON.stringify(record)}\n`;
    this.mayEndMidLine = true;
    try {
      appendFileSync(this.file.fd, line);
    } catch (error) {
      throw new Error(`Can't write to ${this.path}: ${fileTrouble(error)}.`, { cause: error });
    }
    this.mayEndMidLine = false;
    this.size += Buffer.byteLength(line);
  }

  /**
   * Finds the games that are in the file now. Ask for them in rising order: the file is read once,
   * and only the few games that finished before their turn are held.
   */
  reader(): (game: number) => Promise<GameRecord | undefined> {
    const records = recordsIn(this.path, this.size);
    const early = new Map<number, GameRecord>();
    const find = async (game: number): Promise<GameRecord | undefined> => {
      while (!early.has(game)) {
        const next = await records.next();
        if (next.done) return undefined;
        if (next.value.game >= game) early.set(next.value.game, next.value);
      }
      const record = early.get(game);
      early.delete(game);
      return record;
    };
    let latest = Promise.resolve<GameRecord | undefined>(undefined);
    return (game) => (latest = latest.then(() => find(game)));
  }

  async close(): Promise<void> {
    await this.file.sync().finally(() => this.file.close());
  }
}

async function isUtf16(path: string): Promise<boolean> {
  const file = await open(path, "a+");
  const { buffer, bytesRead } = await file.read({ position: 0 }).finally(() => file.close());
  return utf16Of(buffer.subarray(0, bytesRead)) !== null;
}

/** A damaged line is passed over, so its game is played again. */
async function* recordsIn(path: string, size: number): AsyncGenerator<GameRecord> {
  if (size === 0) return;
  for await (const line of createInterface(createReadStream(path, { end: size - 1 }))) {
    const record = v.safeParse(lineSchema, withoutByteOrderMark(line));
    if (record.success) yield record.output;
  }
}
