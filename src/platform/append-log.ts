import { appendFileSync, createReadStream } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { linesOf } from "../util/text.ts";
import { flushFolder, replaceFile } from "./durable-files.ts";
import { readTextFile } from "./read-file.ts";

const MAX_CONVERTED_BYTES = 256 * 1024 * 1024;

/** A UTF-8 file of lines that only grows. A crash can damage no more than the line being written. */
export class AppendLog {
  readonly path: string;
  private readonly file: FileHandle;
  private readonly readers: AsyncGenerator<string, void>[] = [];
  /** A line that was cut short must not be joined to the next. */
  private mayEndMidLine: boolean;

  private constructor(path: string, file: FileHandle, mayEndMidLine: boolean) {
    this.path = path;
    this.file = file;
    this.mayEndMidLine = mayEndMidLine;
  }

  /** Makes the file if there is none, and converts one that an editor has saved as UTF-16. */
  static async open(path: string): Promise<AppendLog> {
    const file = await open(path, "a+");
    try {
      const { size } = await file.stat();
      const { buffer: start } = await file.read(Buffer.alloc(2), 0, 2, 0);
      const { buffer: end } = await file.read(Buffer.from("\n"), 0, 1, Math.max(0, size - 1));
      const isUtf16 = getBOMEncoding(start)?.startsWith("utf-16");
      if (!isUtf16) return new AppendLog(path, file, end.toString() !== "\n");
    } catch (error) {
      await file.close();
      throw error;
    }
    await file.close();
    await replaceFile(path, await readTextFile(path, MAX_CONVERTED_BYTES, "log"));
    return AppendLog.open(path);
  }

  /**
   * Once this returns, the lines survive `kill -9`. After `close` they survive a power cut too.
   * @returns The text that the file grew by.
   */
  append(lines: readonly string[]): string {
    const text = (this.mayEndMidLine ? "\n" : "") + lines.map((line) => `${line}\n`).join("");
    this.mayEndMidLine = true;
    appendFileSync(this.file.fd, text);
    this.mayEndMidLine = false;
    return text;
  }

  /** Streams the lines that the file has when the first is asked for. They end when it is closed. */
  lines(): AsyncGenerator<string, void> {
    const reader = this.readLines();
    this.readers.push(reader);
    return reader;
  }

  async close(): Promise<void> {
    await Promise.all(this.readers.splice(0).map((reader) => reader.return()));
    await this.file.sync().finally(() => this.file.close());
    await flushFolder(dirname(this.path));
  }

  private async *readLines(): AsyncGenerator<string, void> {
    const { size } = await this.file.stat();
    if (size === 0) return;
    const stream = createReadStream(this.path, { end: size - 1 });
    try {
      for await (const line of createInterface(stream)) yield* logLinesIn(line);
    } finally {
      // `readline` leaves its input open.
      await new Promise((resolve) => stream.close(resolve));
    }
  }
}

/** The lines of a log's text, without blank ones, or the zeros that a power cut leaves. */
export function logLinesIn(text: string): string[] {
  return linesOf(text.replaceAll("\0", ""))
    .map((line) => line.trim())
    .filter((line) => line !== "");
}
