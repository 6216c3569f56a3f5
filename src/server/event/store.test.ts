import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder } from "../../../test/support/scratch-folder.ts";
import { usualSettings } from "../../protocol/event/settings.ts";
import { openDatabase } from "./database.ts";
import { startEvent } from "./events.ts";
import { addParticipant, participantsOf } from "./participants.ts";
import { EventStore } from "./store.ts";
import { addVersion } from "./versions.ts";

const newPath = () => join(scratchFolder(), "events.sqlite");

test("a full disk is an error, keeps none of the change, and passes when there is room", async () => {
  const database = await openDatabase(newPath());
  await startEvent(database, usualSettings("brainy"));
  const store = new EventStore(database, () => undefined);
  const save = () =>
    store.write(async (within, event) =>
      addVersion(within, await addParticipant(within, event, "Ada", "person"), "x".repeat(100_000)),
    );
  await sql`pragma max_page_count = 1`.execute(database);
  await expect(save()).rejects.toMatchObject({ statusCode: 507 });
  expect(store.trouble).toBe("The host could not save: its disk is full.");
  expect(await store.read(participantsOf)).toEqual([]);

  await sql`pragma max_page_count = 100000`.execute(database);
  expect([await save(), store.trouble]).toEqual([1, null]);
  await store.close();
});

test.each([true, Buffer.from("a"), undefined, {}])(
  "binding %j throws, and does not abort",
  async (value) => {
    const database = await openDatabase(newPath());
    await expect(sql`select ${value}`.execute(database)).rejects.toThrow("can't be stored");
    await database.destroy();
  },
);

test("a newer database, and a file that is none, are refused and left untouched", async () => {
  const newer = newPath();
  const database = await openDatabase(newer);
  await sql`pragma user_version = 99`.execute(database);
  await database.destroy();
  for (const [path, words] of [
    [newer, "Update Snakeyard"],
    [scratchFile("a shopping list ".repeat(100)), "not a database"],
  ]) {
    const before = readFileSync(path);
    await expect(openDatabase(path)).rejects.toThrow(words);
    expect(readFileSync(path).equals(before)).toBe(true);
  }
});
