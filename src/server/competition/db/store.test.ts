import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder } from "../../../../test/support/scratch-folder.ts";
import { defaultSettings } from "../../../protocol/competition/settings.ts";
import { setAsideOrphanedBackup, startBackups } from "./backup.ts";
import { addVersion, submittedBot } from "./bot-versions.ts";
import { createCompetition } from "./competitions.ts";
import { explainMissingSqlite } from "./load-sqlite.ts";
import { openDatabase } from "./open-database.ts";
import { OrganiserTokens } from "./organiser-tokens.ts";
import { addParticipant, getParticipant, participantsOf } from "./participants.ts";
import { CompetitionStore } from "./store.ts";

const newPath = () => join(scratchFolder(), "events.sqlite");

test("a full disk is an error, keeps none of the change, and passes when there is room", async () => {
  const database = await openDatabase(newPath());
  await createCompetition(database, defaultSettings("brainy"));
  const store = new CompetitionStore(database, () => undefined);
  const save = () =>
    store.write(async (tx) =>
      addVersion(tx, await addParticipant(tx, "Ada", "person"), {
        source: "x".repeat(100_000),
        language: "typescript",
      }),
    );
  await sql`pragma max_page_count = 1`.execute(database);
  await expect(save()).rejects.toMatchObject({ kind: "disk-full" });
  expect(store.lastError).toBe("The host could not save: its disk is full.");
  expect(await store.read(participantsOf)).toEqual([]);

  await sql`pragma max_page_count = 100000`.execute(database);
  expect([await save(), store.lastError]).toEqual([1, null]);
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

async function storeAt(path) {
  const database = await openDatabase(path);
  await createCompetition(database, defaultSettings("brainy"));
  const store = new CompetitionStore(database, () => undefined);
  const add = (name, source = "") =>
    store.write(async (tx) =>
      addVersion(tx, await addParticipant(tx, name, "person"), { source, language: "typescript" }),
    );
  return { database, store, add };
}

test("the same source in another language is a new version", async () => {
  const { store, add } = await storeAt(newPath());
  await add("Ada", "1");
  const submit = (language) =>
    store.write(async (tx) =>
      addVersion(tx, await getParticipant(tx, 1), { source: "1", language }),
    );
  expect([await submit("typescript"), await submit("python"), await submit("python")]).toEqual([
    1, 2, 2,
  ]);
  expect(await store.read((tx) => submittedBot(tx, { id: 1, version: 1 }))).toEqual({
    source: "1",
    language: "typescript",
    version: 1,
  });
  await store.close();
});

test.each(["begin immediate", "begin exclusive", "begin; select * from events"])(
  "while another program holds %j a save is refused, and afterwards all is well",
  async (lock) => {
    const path = newPath();
    const { store, add } = await storeAt(path);
    const other = new Sqlite(path);
    other.exec(lock);
    await expect(add("Ada")).rejects.toMatchObject({
      kind: "busy",
      message: "The host could not save: another program has locked its database.",
    });
    await store.read(participantsOf).catch(() => null);
    other.exec("rollback");
    await add("Bo");
    expect(await store.read(participantsOf)).toMatchObject([{ name: "Bo" }]);
    other.exec("begin exclusive; rollback");
    other.close();
    await store.close();
  },
);

test("a zeroed page and an empty file are found at the start, and the back-up brings the event back", async () => {
  const path = newPath();
  const backupPath = join(dirname(path), "events.backup.sqlite");
  const { database, store, add } = await storeAt(path);
  await add("Ada", "x".repeat(10_000));
  const stopBackups = await startBackups(database, path, () => 1, expect.unreachable);
  await stopBackups();
  await store.close();

  const whole = readFileSync(path);
  const damaged = [Buffer.alloc(0)];
  for (let at = 0; at < whole.length; at += 4096)
    damaged.push(Buffer.from(whole).fill(0, at, at + 4096));
  for (const bytes of damaged) {
    writeFileSync(path, bytes);
    await expect(openDatabase(path)).rejects.toThrow("rename events.backup.sqlite");
  }

  copyFileSync(backupPath, path);
  const restored = new CompetitionStore(await openDatabase(path), () => undefined);
  expect(await restored.read(participantsOf)).toMatchObject([{ name: "Ada" }]);
  await restored.close();
});

test("a back-up whose database is gone is kept from being replaced", async () => {
  const folder = scratchFolder({ "events.backup.sqlite": "the only copy" });
  const warnings = [];
  await setAsideOrphanedBackup(join(folder, "events.sqlite"), (text) => warnings.push(text));
  const [kept] = readdirSync(folder);
  expect(kept).toMatch(/^events\.backup-\w+\.sqlite$/);
  expect(warnings).toEqual([expect.stringContaining(`rename ${kept}`)]);
});

test("an organiser's token works even if it can't be stored", async () => {
  const { database, store } = await storeAt(newPath());
  await sql`pragma query_only = on`.execute(database);
  const tokens = new OrganiserTokens(store);
  await tokens.saveNewest();
  tokens.stop();
  expect(store.lastError).toContain("could not save");
  expect([await tokens.accepts(tokens.newest), await tokens.accepts("other")]).toEqual([
    true,
    false,
  ]);
  await store.close();
});

test.each([
  ["win32", "arm64", "Cannot find module '@libsql/win32-arm64-msvc'", /x64 Node.*vc_redist\.x64/],
  ["win32", "x64", "The specified module could not be found.", /needs Microsoft's Visual C\+\+/],
  ["darwin", "arm64", "Cannot find module '@libsql/darwin-arm64'", /npm install/],
])(
  "where SQLite does not load on %s %s, it says what to install",
  (platform, arch, message, advice) => {
    expect(explainMissingSqlite(new Error(message), { platform, arch })).toMatch(advice);
  },
);
