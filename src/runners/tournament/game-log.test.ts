import { expect, test } from "vitest";
import { scratchFile } from "../../../test/support/scratch-folder.ts";
import { AppendLog } from "../../platform/append-log.ts";
import { appendGame, gameFinder } from "./game-log.ts";

const record = {
  game: 1,
  seed: 7,
  date: "2026-01-31T12:00:00.000Z",
  durationMs: 900,
  turns: 9,
  winners: [0],
  seats: [0, 1].map((bot) => ({ bot, place: bot, score: 0, faults: 0 })),
};

async function readBack(changes) {
  const line = JSON.stringify({ ...record, ...changes });
  const log = await AppendLog.open(scratchFile(`\uFEFF${line}\r\n`));
  return gameFinder(log)(1).finally(() => log.close());
}

test("a log that was saved as UTF-16 keeps its games, and takes more", async () => {
  const second = { ...record, game: 2 };
  const path = scratchFile(Buffer.from(`\uFEFF${JSON.stringify(record)}\r\n`, "utf16le"));
  const log = await AppendLog.open(path);
  appendGame(log, second);
  const find = gameFinder(log);
  const found = [await find(1), await find(2)];
  await log.close();
  expect(found).toEqual([record, second]);
});

test("a date with an offset is kept in UTC", async () => {
  expect(await readBack({ date: "2026-01-31T17:30:00+05:30" })).toEqual(record);
});

test.each([{ date: "31/01/2026" }, { seed: "lucky" }, { seed: 2 ** 32 }])(
  "a line with %j is damaged, since its replay could not be read",
  async (changes) => {
    expect(await readBack(changes)).toBeUndefined();
  },
);
