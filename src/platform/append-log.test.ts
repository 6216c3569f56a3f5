import { readFileSync, ReadStream } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFile, scratchFolder } from "../../test/support/scratch-folder.ts";
import { AppendLog } from "./append-log.ts";

async function linesAfterAppending(path) {
  const log = await AppendLog.open(path);
  log.append(["Émile"]);
  const lines = [];
  for await (const line of log.lines()) lines.push(line);
  await log.close();
  return lines;
}

test("a new log starts with its first line", async () => {
  const path = join(scratchFolder(), "log");
  expect(await linesAfterAppending(path)).toEqual(["Émile"]);
  expect(readFileSync(path, "utf8")).toBe("Émile\n");
});

test.each([
  ["CRLF and a byte order mark", "\uFEFFZoë\r\nÅsa\r\n"],
  ["CR", "Zoë\rÅsa\r"],
  ["UTF-16", Buffer.from("\uFEFFZoë\r\nÅsa", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\uFEFFZoë\nÅsa\n", "utf16le").swap16()],
  ["a last line that was cut short", "Zoë\nÅsa"],
  ["blank lines, and zeros from a power cut", "\0\0Zoë\n \n\0Åsa\n\0\0"],
])("a log with %s keeps its lines, and takes more", async (_, content) => {
  expect(await linesAfterAppending(scratchFile(content))).toEqual(["Zoë", "Åsa", "Émile"]);
});

test("a reader that stops early is closed, at the latest with the log", async () => {
  const reads = vi.spyOn(ReadStream.prototype, "_read");
  onTestFinished(() => reads.mockRestore());
  const closed = () => [...new Set(reads.mock.contexts)].map((stream) => stream.closed);
  const log = await AppendLog.open(scratchFile("Zoë\n".repeat(500_000)));
  const [stopped, forgotten] = [log.lines(), log.lines()];
  await stopped.next();
  await forgotten.next();
  await stopped.return();
  expect(closed()).toEqual([true, false]);
  await log.close();
  expect(closed()).toEqual([true, true]);
});
