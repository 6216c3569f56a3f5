import fs, { appendFileSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch-folder.ts";
import { straightReplay } from "../../../test/support/straight-replay.ts";
import { scoresOf } from "../../replays/replay-scores.ts";
import { ScoreStore } from "./score-store.ts";

function gameOf(...names) {
  const replay = straightReplay({ names });
  return { text: `${JSON.stringify(replay)}\n`, scores: scoresOf(replay) };
}

async function storeIn(folder = scratchFolder()) {
  const warnings = [];
  const store = await ScoreStore.open(folder, (message) => warnings.push(message));
  const log = join(folder, "scores.jsonl");
  return {
    store,
    folder,
    log,
    warnings,
    lines: () => fs.readFileSync(log, "utf8").split(/(?<=\n)/),
    names: async (like = gameOf("Anyone")) =>
      (await store.leaderboard(like.scores[0].board)).map(({ name }) => name),
  };
}

/** The lines that storing these games writes. */
async function linesFor(...games) {
  const { store, lines } = await storeIn();
  for (const game of games) await store.add(game);
  return lines();
}

async function fileHandlePrototype() {
  const handle = await open(import.meta.filename);
  await handle.close();
  return Object.getPrototypeOf(handle);
}

const storeWithLog = (content) => storeIn(scratchFolder({ "scores.jsonl": content }));

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, appendFileSync: vi.fn(real.appendFileSync) };
});
vi.mock("node:fs/promises", { spy: true });

afterEach(() => {
  vi.restoreAllMocks();
  vi.mocked(appendFileSync).mockReset();
});

test("a game becomes a replay file and a line that points to it", async () => {
  const { store, folder, lines } = await storeIn(join(scratchFolder(), "new", "folder"));
  const game = gameOf("Zoë");
  const { id } = await store.add(game);
  expect(lines().map((line) => JSON.parse(line))).toEqual([
    {
      version: 1,
      date: "2026-01-31T12:00:00.000Z",
      durationMs: 1500,
      score: game.scores[0].score,
      name: "Zoë",
      mode: "classic",
      board: game.scores[0].board,
      replay: `replays/${id}.json`,
      seat: 0,
    },
  ]);
  expect(fs.readFileSync(join(folder, "replays", `${id}.json`), "utf8")).toBe(game.text);
});

test("a game added many times at once is stored once", async () => {
  const { store, folder, lines } = await storeIn();
  await Promise.all([1, 2, 3, 4].map(() => store.add(gameOf("Zoë"))));
  expect(lines()).toHaveLength(1);
  expect(fs.readdirSync(join(folder, "replays"))).toHaveLength(1);
});

describe("a log as people and crashes leave it loses no score, and takes more", () => {
  test.each([
    ["CRLF", (a, b) => (a + b).replaceAll("\n", "\r\n")],
    ["CR", (a, b) => (a + b).replaceAll("\n", "\r")],
    ["a byte order mark", (a, b) => `\uFEFF${a}${b}`],
    ["UTF-16", (a, b) => Buffer.from(`\uFEFF${a}${b}`, "utf16le")],
    ["UTF-16, big end first", (a, b) => Buffer.from(`\uFEFF${a}${b}`, "utf16le").swap16()],
    ["no last newline", (a, b) => (a + b).trimEnd()],
    ["blank lines", (a, b) => `\n${a} \n${b}\n`],
    ["damaged lines", (a, b) => `null\n${a}{"version":1,"score":"x"}\n<<<<<<<\n${b}`],
    ["zeros from a power cut", (a, b) => `\0\0\0${a}\0\0${b}\0\0\0`],
    ["a line written twice", (a, b) => a + b + a],
    ["lines without a seat", (a, b) => (a + b).replaceAll(',"seat":0', "")],
  ])("%s", async (_form, save) => {
    const lines = await linesFor(gameOf("Zoë"), gameOf("Åsa"));
    const { store, folder, names } = await storeWithLog(save(...lines));
    await store.add(gameOf("Émile"));
    expect(await names()).toEqual(["Zoë", "Åsa", "Émile"]);
    expect(await (await storeIn(folder)).names()).toEqual(["Zoë", "Åsa", "Émile"]);
  });

  test("Windows-1252, whose accents are not shown but stay in the file", async () => {
    const saved = Buffer.from((await linesFor(gameOf("Zoë"))).join(""), "latin1");
    const { store, log, names } = await storeWithLog(saved);
    await store.add(gameOf("Émile"));
    expect(await names()).toEqual(["Zo�", "Émile"]);
    expect(fs.readFileSync(log).subarray(0, saved.length)).toEqual(saved);
  });

  test("a game of twins, cut off at any byte, is completed when it comes again", async () => {
    const [earlier, twins] = [gameOf("Åsa", "Bo"), gameOf("蛇", "蛇")];
    const start = Buffer.from((await linesFor(earlier)).join(""));
    const whole = Buffer.from((await linesFor(earlier, twins)).join(""));
    for (let cut = start.length; cut <= whole.length; cut++) {
      const { store, names } = await storeWithLog(whole.subarray(0, cut));
      await store.add(twins);
      expect((await names(twins)).sort()).toEqual(["Bo", "Åsa", "蛇", "蛇"]);
    }
  });
});

test("damaged lines are reported, and left in the file", async () => {
  const { store, warnings, lines } = await storeWithLog("one\ntwo\n");
  await store.add(gameOf("Zoë"));
  expect(warnings).toEqual([expect.stringContaining("Skipped 2 damaged lines")]);
  expect(lines().slice(0, 2)).toEqual(["one\n", "two\n"]);
});

test("a line of a newer version is refused by name, and nothing is written", async () => {
  const newer = '{"version":2,"shape":"new"}';
  await expect(storeWithLog(newer)).rejects.toThrow(/scores\.jsonl is of version 2/);

  const { store, folder, log, lines } = await storeIn();
  fs.writeFileSync(log, newer);
  await expect(store.add(gameOf("Zoë"))).rejects.toThrow(/scores\.jsonl is of version 2/);
  expect(lines()).toEqual([newer]);
  expect(fs.readdirSync(join(folder, "replays"))).toEqual([]);
});

test("two stores on one folder see each other's games, and count each once", async () => {
  const first = await storeIn();
  const second = await storeIn(first.folder);
  await Promise.all([
    ...["Both", "First"].map((name) => first.store.add(gameOf(name))),
    ...["Both", "Second"].map((name) => second.store.add(gameOf(name))),
  ]);
  for (const { names } of [first, second]) {
    expect((await names()).sort()).toEqual(["Both", "First", "Second"]);
  }
});

test("a log that is edited or removed while it is open is read afresh", async () => {
  const { store, folder, log, lines, names } = await storeIn();
  for (const name of ["Rude", "Zoë"]) await store.add(gameOf(name));
  fs.writeFileSync(log, lines()[1]);
  expect(await names()).toEqual(["Zoë"]);
  fs.rmSync(folder, { recursive: true });
  expect(await names()).toEqual([]);
  await store.add(gameOf("Åsa"));
  expect(await names()).toEqual(["Åsa"]);
});

test("a post does not read the log again, and an edit between posts is still seen", async () => {
  const { store, log, names } = await storeWithLog((await linesFor(gameOf("Rude"))).join(""));
  vi.mocked(readFile).mockClear();
  for (const name of ["Zoë", "Åsa"]) await store.add(gameOf(name));
  expect(await names()).toEqual(["Rude", "Zoë", "Åsa"]);
  expect(readFile).not.toHaveBeenCalled();

  // Only the time shows this edit, and some disks keep it coarsely.
  fs.writeFileSync(log, fs.readFileSync(log, "utf8").replace("Rude", "Kind").replace("Åsa", "Åke"));
  fs.utimesSync(log, 1, 1);
  await store.add(gameOf("Émile"));
  expect(await names()).toEqual(["Kind", "Zoë", "Åke", "Émile"]);
});

describe("a disk that is full", () => {
  const full = Object.assign(new Error("full"), { code: "ENOSPC" });
  const fail = () => {
    throw full;
  };
  const failSync = (handles, goodCalls) => {
    const { sync } = handles;
    const spy = vi.spyOn(handles, "sync").mockImplementation(fail);
    for (let call = 0; call < goodCalls; call++) spy.mockImplementationOnce(sync);
    return spy;
  };

  test.each([
    ["the replay is written", (handles) => vi.spyOn(handles, "writeFile").mockImplementation(fail)],
    ["the replay is flushed", (handles) => vi.spyOn(handles, "sync").mockImplementation(fail)],
    ["its folder is flushed", (handles) => failSync(handles, 1)],
    ["the line is written", () => vi.mocked(appendFileSync).mockImplementation(fail)],
    ["the line is flushed", (handles) => failSync(handles, 2)],
  ])("when %s fails loudly, and a later try stores the game", async (_, fill) => {
    const { store, folder, names } = await storeIn();
    const spy = fill(await fileHandlePrototype());

    await expect(store.add(gameOf("Zoë"))).rejects.toBe(full);
    expect(fs.readdirSync(join(folder, "replays")).join()).not.toContain(".tmp");
    spy.mockRestore();
    expect(await store.add(gameOf("Zoë"))).toMatchObject({ rank: 1 });
    expect(await names()).toEqual(["Zoë"]);
  });
});
