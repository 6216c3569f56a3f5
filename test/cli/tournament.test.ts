import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockFolder } from "../../src/platform/folder-lock.ts";
import { verifyReplay } from "../../src/replays/playback.ts";
import { parseReplay } from "../../src/replays/read-replay.ts";
import { startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { DITHERER, nodeCommand, PYTHON_DITHERER } from "./matches.ts";

const newOut = () => join(scratchFolder(), "out");
const argsOf = (bots, out, flags) => [
  "tournament",
  ...bots,
  ...`--mode battlesnake --json ${flags}`.split(" ").filter(Boolean),
  "--out",
  out,
];

async function play(bots, out, flags = "") {
  const run = await runCommand(...argsOf(bots, out, flags));
  return { ...run, result: run.status === 0 ? JSON.parse(run.stdout) : null };
}

const linesIn = (...path) =>
  readFileSync(join(...path), "utf8")
    .split("\n")
    .filter(Boolean);
const named = (name) => `export const name = ${JSON.stringify(name)};\n${DITHERER}`;

test("ranks a folder with a broken bot, namesakes and a formula for a name", async () => {
  const folder = scratchFolder({
    "a.js": named("twin"),
    "b.ts": named("twin"),
    "broken.js": "export function move( {",
    "formula.js": named("=1+1"),
    "notes.txt": "not a bot",
    "._a.js": "what macOS leaves on a memory stick",
  });
  const out = newOut();
  const { result, stderr } = await play(["careful", folder], out, "--seed 1 --games 2");
  expect(stderr).toMatch(/^broken can't play, and loses\. .*broken\.js:1: .*\nPlaying 20 games\./);

  const names = result.standings.map(({ name }) => name);
  expect(names.toSorted()).toEqual(["=1+1", "broken", "careful", "twin", "twin 2"]);
  expect(result.standings[0]).toMatchObject({ name: "careful", wins: 8, games: 8 });
  expect(result.standings[4]).toMatchObject({ name: "broken", wins: 0, games: 8 });
  expect(JSON.parse(readFileSync(join(out, "standings.json"), "utf8"))).toMatchObject(result);
  const csv = linesIn(out, "standings.csv");
  expect(csv).toHaveLength(6);
  expect(csv[names.indexOf("=1+1") + 1]).toMatch(/^\d,"'=1\+1",-?\d/);

  expect(readdirSync(join(out, "replays"))).toEqual(["games-1-20.jsonl"]);
  const replays = linesIn(out, "replays", "games-1-20.jsonl");
  expect(replays).toHaveLength(12);
  for (const replay of replays)
    expect(verifyReplay(parseReplay(replay))).toMatchObject({ problems: [] });
});

test("a folder's Python files play too, but for those that are no bots or are given as programs", async () => {
  const script = 'process.stdin.on("data", () => console.log("up"));';
  const folder = scratchFolder({
    "ada.py": PYTHON_DITHERER,
    "ada.ts": DITHERER,
    "program.py": script,
    "snakeyard.pyi": "",
    "__init__.py": "",
    "test_ada.py": "",
    "__pycache__/ada.cpython-312.pyc": "",
  });
  const bots = [folder, nodeCommand(join(folder, "program.py"))];
  const out = newOut();
  const { result, stderr } = await play(bots, out, "--games 1 --timeout 9000");
  expect(result.standings.map(({ name, faults }) => [name, faults]).toSorted()).toEqual([
    ["ada 2", 0],
    ["ada", 0],
    ["program", 0],
  ]);
  expect(stderr).toContain('ada.py" plays as ada 2.');
  expect((await play(bots, out, "--games 1 --timeout 9000")).result).toEqual(result);

  writeFileSync(join(folder, "late.ts"), DITHERER);
  const changed = await play(bots, out, "--games 1 --timeout 9000");
  expect(changed.stderr.split("\n").slice(1, -2)).toEqual(['  The bot "late" is new.']);
});

test("one that began with no Python file, as the first release's did, resumes without any", async () => {
  const folder = scratchFolder({ "ada.ts": DITHERER, "bob.ts": DITHERER });
  const out = newOut();
  const first = await play([folder], out, "--games 2");
  writeFileSync(join(folder, "ada.py"), PYTHON_DITHERER);
  writeFileSync(join(folder, "plot.py"), "import matplotlib");
  const resumed = await play([folder], out, "--games 2");
  expect(resumed.result).toEqual(first.result);
  expect(resumed.stderr).toMatch(/goes on without .*ada\.py" and .*plot\.py"\.\nResuming/);
});

test("killed part-way, it resumes to the standings of an unbroken run on another number of jobs", async () => {
  const bots = [scratchFolder({ "a.js": named("a"), "b.js": named("b") }), "random", "greedy"];
  const flags = "--format rated --games 60 --option width=7 --option height=7";
  const out = newOut();
  const log = join(out, "games.jsonl");
  const { child, ended } = startProgram(argsOf(bots, out, `${flags} --jobs 2`));
  await expect
    .poll(() => existsSync(log) && linesIn(log).length, { timeout: 30_000, interval: 5 })
    .toBeGreaterThan(5);
  child.kill("SIGKILL");
  await ended;
  const before = linesIn(log);
  expect(before.length).toBeLessThan(120);
  appendFileSync(log, '{"game":119,"se');

  const resumed = await play(bots, out, `${flags} --jobs 2`);
  expect(resumed.stderr).toContain(`${before.length} games had been played before.`);
  expect(linesIn(log).slice(0, before.length)).toEqual(before);
  expect(linesIn(log)).toHaveLength(121);

  const { seed } = JSON.parse(readFileSync(join(out, "tournament.json"), "utf8")).setup;
  const unbroken = await play(bots, newOut(), `${flags} --jobs 1 --seed ${seed} --replays none`);
  expect(resumed.result).toEqual(unbroken.result);
  expect(unbroken.result.games).toBe(120);
});

test("a bot that was broken at the start, and loads now, stays out of the resumed tournament", async () => {
  const folder = scratchFolder({ "a.js": named("a"), "b.js": "export function move( {" });
  const out = newOut();
  const first = await play([folder], out, "--games 1");
  writeFileSync(join(folder, "b.js"), named("Mended"));
  const resumed = await play([folder], out, "--games 1");
  expect(resumed.stderr).toContain("b can't play, and loses. It could not play when this");
  expect(resumed.result).toMatchObject({ games: first.result.games });
  expect(await play([join(folder, "a.js"), "random"], out, "--games 1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The bot "random" is new.'),
  });
});

test("only one tournament at a time can use a folder", async () => {
  const out = scratchFolder();
  onTestFinished(await lockFolder(out));
  expect(await play(["random", "greedy"], out, "--games 1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Another tournament is running"),
  });
});

test("names what has changed since it was begun, and leaves the results alone", async () => {
  const folder = scratchFolder({ "a.js": named("a"), "b.js": named("b") });
  const out = newOut();
  const first = await play([folder, "random"], out, "--games 1");
  writeFileSync(join(folder, "a.js"), `\uFEFF${named("a").replaceAll("\n", "\r\n")}`);
  expect((await play([folder, "random"], out, "--games 1")).result).toEqual(first.result);

  appendFileSync(join(folder, "b.js"), "// better");
  const { status, stderr } = await play([folder, "greedy"], out, "--games 2 --option width=9");
  expect(status).toBe(2);
  expect(stderr.split("\n").slice(1, -2)).toEqual([
    "  --games was 1, and is now 2.",
    "  --option width was 11, and is now 9.",
    '  The bot "b" has changed.',
    '  The bot "random" is missing.',
    '  The bot "greedy" is new.',
  ]);
  expect(linesIn(out, "games.jsonl")).toHaveLength(3);
});

test("says how to resume with a bot in Windows-1252, which the first release decoded", async () => {
  const source = `// café\n${named("Zoë")}`;
  const bot = join(scratchFolder({ "a.js": source }), "a.js");
  const out = newOut();
  // This stores what the first release did for the same text in Windows-1252.
  const first = await play([bot, "random"], out, "--games 1");
  writeFileSync(bot, source, "latin1");
  expect((await play([bot, "random"], out, "--games 1")).stderr).toContain("as UTF-8");

  writeFileSync(bot, source);
  expect(await play([bot, "random"], out, "--games 1")).toMatchObject({ result: first.result });
});

test("shows a knock-out's bracket", async () => {
  const flags = "--mode battlesnake --format knockout --seed 1 --out".split(" ");
  const { stdout, stderr } = await runCommand(
    "tournament",
    "random",
    "greedy",
    "careful",
    ...flags,
    newOut(),
  );
  expect(stderr).toMatch(/^Playing 4 to 6 games\..* A level match goes to/);
  expect(stdout).toMatch(/^Semi-final +random had a bye\n.*\nFinal +\w+ beat random 2–0\n/);
});

test.each([
  [["random"], "", "needs at least 2 bots, not 1"],
  [["random", "gredy"], "", 'no built-in bot "gredy"'],
  [["random", "missing.ts"], "", "no such file"],
  [["random", "greedy", "careful"], "--format knockout --seats 3", "A knock-out has 2 seats"],
  [["random", "greedy", "careful"], "--games 10000000", "more than 10000000 games"],
  [["random", "cmd:node"], "--queue redis://127.0.0.1:1", "Only built-in and sandboxed bots"],
])("refuses %j %s, and makes no folder", async (bots, flags, message) => {
  const out = newOut();
  expect(await play(bots, out, flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(out)).toBe(false);
});

test.each([
  [{ "report/mine.txt": "" }, "its report would be overwritten"],
  [{ "tournament.json": '{"format": "snakeyard-tournament", "version": 3}' }, "Update Snakeyard"],
])("leaves a folder with %j untouched", async (files, message) => {
  const out = scratchFolder(files);
  expect(await play(["random", "greedy"], out)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(out)).toHaveLength(1);
});

test("in a gauntlet the first bot meets each of the others, and they meet no one else", async () => {
  const out = newOut();
  const { result } = await play(["careful", "greedy", "random"], out, "--format gauntlet --seed 1");
  expect(result.games).toBe(20);
  const games = Object.fromEntries(result.standings.map(({ name, games }) => [name, games]));
  expect(games).toEqual({ careful: 20, greedy: 10, random: 10 });
});

test("with one seat every bot plays the same seeds alone, and is ranked by its mean score", async () => {
  const out = newOut();
  const broken = join(scratchFolder({ "broken.js": "(" }), "broken.js");
  const { result } = await play(
    [broken, "random", "greedy"],
    out,
    "--mode portal --seed 1 --games 4 --option maxTurns=200",
  );
  expect(result.standings.map(({ name }) => name)).toEqual(["greedy", "random", "broken"]);
  const { stdout } = await runCommand(
    ..."match greedy --mode portal --seed 1 --games 4 --option maxTurns=200 --json".split(" "),
  );
  const scores = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).players[0].score);
  const mean = scores.reduce((sum, score) => sum + score) / 4;
  const deviation = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / 3);
  expect(result.standings[0]).toMatchObject({
    games: 4,
    score: expect.closeTo(mean),
    scoreLow: expect.closeTo(mean - (3.182 * deviation) / 2),
  });
  expect(linesIn(out, "standings.csv")[0]).toContain('"score","scoreLow","scoreHigh"');
  expect(linesIn(out, "replays", "games-1-12.jsonl")).toHaveLength(8);
});

test.each([
  ["--seats 1 --format rated", "the format can't be rated"],
  ["--seats 1 --mode blockade", "Blockade takes 2 to 4 bots, not 1."],
  ["--seats 2 --mode portal", "Portal takes 1 bot, not 2."],
])("%s is refused", async (flags, message) => {
  expect(await play(["random", "greedy"], newOut(), flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
