import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatBotTests } from "../../src/arena/bot-tests.ts";
import { startGame } from "../../src/game/game.ts";
import { resolveSetup } from "../../src/game/setup.ts";
import { withTwistsLoaded } from "../../src/game/twists/twisted-setup.ts";
import { boardKey } from "../../src/replays/leaderboard.ts";
import { loadTwist } from "../../src/runners/load-sandbox.ts";
import { formatLineup } from "../../src/runners/tournament/lineup.ts";
import { TWIST_IDS } from "../../src/twist-api/built-in-ids.ts";
import { isRecord } from "../../src/util/schema.ts";
import { jsonLines, mockSnake } from "../support/battlesnakes.ts";
import { firstJsonLine, startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile, scratchFolder } from "../support/scratch-folder.ts";
import {
  FAILING_TWIST,
  forged,
  FORGERIES,
  PYTHON_TWIST,
  twistedReplay,
  twistFile,
  TYPESCRIPT_TWIST,
} from "../support/twist-files.ts";
import { botFile as fileOf, DITHERER, nodeCommand } from "./matches.ts";

const hop = () => fileOf("hop.ts", TYPESCRIPT_TWIST);
const failing = () => fileOf("bad.js", FAILING_TWIST);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const twistFlags = (twists) => twists.flatMap((twist) => ["--twist", twist]);

/** Runs a command's short games from seed 1. */
const run = (words: string, twists: string[], ...more: string[]) =>
  runCommand(
    ...words.split(" "),
    ...["--seed", "1", "--option", "maxTurns=5", ...twistFlags(twists), ...more],
  );

async function replayOfMatch(twists, ...more) {
  const path = join(scratchFolder(), "game.json");
  const played = await run("match careful greedy", twists, "--replay", path, ...more);
  return { ...played, path, replay: readJson(path) };
}

describe("--twist", () => {
  test.each([
    ["a mistyped id", () => ["wals"], /no built-in twist "wals"\. Choose walls, warp, .* magnet/],
    ["a list", () => ["walls,flip"], /Give --twist for each/],
    ["an id twice", () => ["walls", "walls"], /--twist walls is given twice/],
    ["a missing file", () => ["nowhere.ts"], /"nowhere\.ts": there is no such file/],
    ["a folder", () => [scratchFolder()], /is a folder/],
    ["another language", () => ["a.rb"], /an id or a \.py, \.ts or \.js file/],
    ["a bot", () => [fileOf("bot.js", DITHERER)], /bot\.js:1: This looks like a bot/],
    ["a syntax error", () => [fileOf("a.py", "\n\ndef start(:")], /a\.py:3: /],
    ["too many", () => Array(17).fill("a.ts"), /at most 16 twists, not 17/],
  ])("refuses %s", async (_, twists, cause) => {
    expect(await run("match careful", twists())).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });

  test.each([
    ["hop.ts", TYPESCRIPT_TWIST],
    ["hop.py", PYTHON_TWIST],
  ])("stores %s the same wherever and however it was saved", async (file, source) => {
    const windows = `\uFEFF${source.replaceAll("\n", "\r\n")}`;
    for (const content of [source, windows, Buffer.from(windows, "utf16le")]) {
      const { replay } = await replayOfMatch([fileOf(file, content)]);
      expect(replay.setup.twists).toMatchObject([{ file, source, name: "Café" }]);
    }
  });

  test("keeps a file in the sandbox with --native", async () => {
    const twist = fileOf("a.js", "export function start() { console.log(typeof process); }");
    const { stderr } = await run("match careful --native --logs", [twist]);
    expect(stderr).toBe("[seed 1, turn 0] a: undefined\n");
  });

  test.each(["match", "compare", "tournament"])(
    "is in the help of %s, with the ids",
    async (name) => {
      const { stdout } = await runCommand(name, "--help");
      expect(TWIST_IDS.filter((id) => !stdout.includes(id))).toEqual([]);
    },
  );
});

describe("twist", () => {
  test("list gives each id with its summary", async () => {
    const listed = jsonLines((await runCommand("twist", "list", "--json")).stdout);
    expect(listed.map(({ id }) => id)).toEqual(TWIST_IDS);
    const lines = (await runCommand("twist", "list")).stdout.trimEnd().split("\n");
    expect(lines.map((line) => line.split(/ {2,}/))).toEqual(
      listed.map(({ id, summary }) => [id, summary]),
    );
  });

  test.each(["ts", "js", "py"])(
    "new writes a .%s starter, and a command that plays it",
    async (kind) => {
      const folder = scratchFolder();
      const path = join(folder, `mine.${kind}`);
      const { stdout } = await runCommand("twist", "new", path);
      const [, words] = stdout.match(/snakeyard (.*) --twist ".*" --watch\n$/);
      expect(await run(words, [path], "--watch")).toMatchObject({ status: 0, stderr: "" });
      expect(existsSync(join(folder, "snakeyard.pyi"))).toBe(kind === "py");
      expect((await runCommand("twist", "new", path)).stderr).toContain("it exists already");
    },
  );

  test("new --from writes a copy that plays as the built-in twist does", async () => {
    const path = join(scratchFolder(), "mine.ts");
    await runCommand("twist", "new", path, "--from", "walls");
    const play = async (twists) => (await replayOfMatch(twists, "--option", "maxTurns=150")).replay;
    const { moves } = await play([path]);
    expect(moves).toEqual((await play(["walls"])).moves);
    expect(moves).not.toEqual((await play([])).moves);
  });

  test.each([
    ["mine.py", "walls", "its name must end in .ts"],
    ["mine.ts", "wals", "Choose walls, warp"],
  ])("new %s --from %s writes nothing", async (name, id, cause) => {
    const path = join(scratchFolder(), name);
    expect(await runCommand("twist", "new", path, "--from", id)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(existsSync(path)).toBe(false);
  });
});

describe("match", () => {
  test("writes a replay that verifies, and is of version 2 only with twists", async () => {
    const { path, replay, stdout } = await replayOfMatch(["walls", hop()]);
    expect(stdout).toContain("1 game of Brainy with Walls and Café, seed 1, 5 turns.");
    expect(replay).toMatchObject({ version: 2, twistRecords: { length: 5 } });
    expect(replay.twistRecords[0]).not.toHaveProperty("log");
    expect(await runCommand("verify", path)).toMatchObject({ status: 0 });

    const { replay: plain } = await replayOfMatch([]);
    expect(plain.version).toBe(1);
    expect(boardKey(resolveSetup(plain.setup))).not.toBe(boardKey(resolveSetup(replay.setup)));
  });

  test("shows a twist's log among the bots', in the order in which they wrote", async () => {
    const log = (hook) => `export function ${hook}(g) { console.log("${hook}", g.position.turn); }`;
    const twist = fileOf("t.js", ["start", "beforeStep", "afterStep"].map(log).join("\n"));
    const bot = fileOf("b.js", 'export function move() { console.log("move"); return "up"; }');
    const play = (...flags) => run("match", [twist], bot, "--option", "maxTurns=1", ...flags);
    expect((await play("--logs")).stderr.split("\n")).toEqual([
      "[seed 1, turn 0] t: start 0",
      "[seed 1, turn 0] b: move",
      "[seed 1, turn 0] t: beforeStep 0",
      "[seed 1, turn 1] t: afterStep 1",
      "",
    ]);
    expect((await play("--faults")).stderr).toBe("");
  });

  test("a twist that throws ends its game, which is unranked and in no table", async () => {
    const { status, stdout, stderr, path, replay } = await replayOfMatch([failing()], "--faults");
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(/turn 3\] bad: last words\n.*turn 3 .* seed 1\.\nbad\.js:4: .*no luck/);
    expect(replay.unranked).toBe(true);
    expect(await runCommand("verify", path)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/twist failed.*\n.*bad\.js:4: /),
    });
  });

  test("a twist that overruns is in the line of --json", async () => {
    const twist = fileOf("loop.py", "def before_step(game):\n    while True: pass\n");
    const { status, stdout } = await run("match careful --json --games 2", [twist]);
    const game = { winners: [], twistFailure: { twist: 0, line: 2 } };
    expect({ status, games: jsonLines(stdout) }).toMatchObject({ status: 1, games: [game, game] });
  });

  test("the table counts the games in which no twist failed", async () => {
    const twist = fileOf("a.js", "export function start(game) { game.random(game.random(2)); }");
    const { status, stdout, stderr } = await run("match careful --games 12", [twist]);
    const failed = stderr.match(/^a\.js:1: /gm).length;
    expect(status).toBe(1);
    expect(stdout).toMatch(new RegExp(`^${12 - failed} games of`));
    expect(stderr).toContain(`The table leaves out ${failed} games`);
  });

  test("--watch draws what a twist from a file did", async () => {
    const source = 'export function afterStep(game) { game.place("hazard", game.freeCell()); }';
    const { stdout } = await run("match careful --watch", [fileOf("a.js", source)]);
    expect(stdout).toContain("!!");
  });

  test("a cmd: bot is told of the items, and a URL bot is refused", async () => {
    const script = fileOf(
      "bot.cjs",
      `require("node:readline").createInterface(process.stdin).on("line", (line) => {
        const { twists, board } = JSON.parse(line);
        console.log(twists[0].name === "Café" && board.items.length === board.turn ? "up" : "?");
      });`,
    );
    const flags = ["--option", "maxTurns=2", "--timeout", "60000"];
    const { stdout } = await run(
      "match --json --mode blockade",
      [hop()],
      nodeCommand(script),
      "careful",
      ...flags,
    );
    expect(JSON.parse(stdout)).toMatchObject({ turns: 2, players: [{ faults: 0 }, {}] });

    expect(await run("match", [hop()], (await mockSnake()).url)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("can't express twists"),
    });
  });
});

test("compare plays with twists, and gives no verdict if one fails", async () => {
  const points = fileOf("a.js", "export function start(game) { game.end([0]); }");
  const { stdout } = await run("compare careful random --mode blockade --games 20 --json", [
    points,
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "unclear", elo: 0 });
  expect(await run("compare careful greedy", [failing()])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/seed 1\.\nbad\.js:4: .*no luck\n.*no verdict/),
  });
});

describe("tournament", () => {
  const play = (twists, out) => run("tournament careful greedy --games 2", twists, "--out", out);

  test("keeps its twists, and resumes to replays that verify", async () => {
    const out = scratchFolder();
    const first = await play(["walls", hop()], out);
    expect(readJson(out, "tournament.json")).toMatchObject({
      version: 2,
      setup: { twists: ["walls", { file: "hop.ts", source: TYPESCRIPT_TWIST }] },
    });
    const moved = fileOf("hop.ts", TYPESCRIPT_TWIST.replaceAll("\n", "\r\n"));
    expect(await play(["walls", moved], out)).toMatchObject({
      stdout: first.stdout,
      stderr: expect.stringContaining("2 games had been played before"),
    });
    const replays = jsonLines(readFileSync(join(out, "replays", "games-1-2.jsonl"), "utf8"));
    expect(replays.map(({ twistRecords }) => twistRecords.length)).toEqual([5, 5]);
    for (const replay of replays) {
      expect((await runCommand("verify", scratchFile(JSON.stringify(replay)))).status).toBe(0);
    }
    expect(readFileSync(join(out, "report", "index.js"), "utf8")).toContain("A pebble hops.");
  });

  test("resumes with no other twists, and says what differs", async () => {
    const out = scratchFolder();
    await play(["walls", hop()], out);
    for (const [twists, cause] of [
      [["walls", fileOf("hop.ts", `${TYPESCRIPT_TWIST}//`)], 'The twist "hop.ts" has changed.'],
      [[hop()], 'The twist "walls" is missing.'],
      [["walls", hop(), "flip"], 'The twist "flip" is new.'],
      [[hop(), "walls"], "The twists are in another order."],
    ]) {
      expect(await play(twists, out)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`\n  ${cause}\nPut that back`),
      });
    }
  });

  test("without twists, its files are of version 1", async () => {
    const out = scratchFolder();
    await play([], out);
    const replays = jsonLines(readFileSync(join(out, "replays", "games-1-2.jsonl"), "utf8"));
    expect([readJson(out, "tournament.json"), ...replays].map(({ version }) => version)).toEqual([
      1, 1, 1,
    ]);
  });

  test("stops at a twist that fails, and stores no such game", async () => {
    const out = scratchFolder();
    expect(await play([failing()], out)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/bad\.js:4: .*no luck\nThat was game 1, .* no standings/),
    });
    expect(readFileSync(join(out, "games.jsonl"), "utf8")).toBe("");
    expect(existsSync(join(out, "standings.json"))).toBe(false);
  });

  test("takes a twist among a folder's bots for no bot", async () => {
    const folder = scratchFolder({ "a.js": DITHERER, "hop.ts": TYPESCRIPT_TWIST });
    const twist = join(folder, "hop.ts");
    const { stdout } = await run(
      "tournament careful --json",
      [twist],
      folder,
      "--out",
      join(folder, "out"),
    );
    expect(
      JSON.parse(stdout)
        .standings.map(({ name }) => name)
        .toSorted(),
    ).toEqual(["a", "careful"]);
  });

  test("takes its twists from a line-up, and only from within its folder", async () => {
    const folder = scratchFolder({ "a.js": DITHERER, "twists/hop.ts": TYPESCRIPT_TWIST });
    const playLineup = (twists) => {
      const bots = ["A", "B"].map((name) => ({ name, file: "a.js" }));
      const lineup = { bots, mode: "brainy", options: {}, budget: 100, games: 1, twists };
      writeFileSync(join(folder, "lineup.json"), formatLineup(lineup));
      return run("tournament", [], folder, "--out", join(folder, "out"));
    };
    expect((await playLineup(["../hop.ts"])).stderr).toContain("file within the folder");
    await playLineup(["flip", "twists/hop.ts"]);
    const { twists } = readJson(folder, "out", "tournament.json").setup;
    expect(twists).toMatchObject(["flip", { file: "hop.ts" }]);
  });
});

test("bot test shows a bot the items of a saved game", async () => {
  const twists = [await twistFile("hop.ts", TYPESCRIPT_TWIST), "walls"];
  const setup = resolveSetup({ mode: "classic", seed: 1, twists });
  const game = startGame(await withTwistsLoaded(setup, loadTwist));
  game.step([]);
  const tests = formatBotTests([{ name: "A", game: game.save(), seat: 0, accept: ["up"] }]);
  const move = '({ board }) => (board.items[0].kind === "pebble" ? "up" : "down")';
  const script = `require("node:readline").createInterface(process.stdin)
    .on("line", (line) => console.log((${move})(JSON.parse(line))));`;
  const bots = [
    fileOf("a.js", `export const move = ${move};`),
    nodeCommand(fileOf("a.cjs", script)),
  ];
  for (const bot of bots) {
    const { stdout } = await runCommand(
      "bot",
      "test",
      bot,
      scratchFile(tests),
      "--timeout",
      "60000",
    );
    expect(stdout).toContain("1 of 1 test passed");
  }
});

describe("a replay with a twist from a file", () => {
  const saved = async (forge = () => undefined) => {
    const replay = await twistedReplay([await twistFile("hop.ts", TYPESCRIPT_TWIST)]);
    return scratchFile(JSON.stringify(forged(replay, forge)));
  };

  test.each(FORGERIES)("does not verify with %s", async (_, forge, cause) => {
    expect(await runCommand("verify", await saved(forge))).toEqual({
      status: 1,
      stdout: expect.stringMatching(cause),
      stderr: "",
    });
  });

  test("verifies whatever order a tool has put its keys in", async () => {
    const source = TYPESCRIPT_TWIST.replace("{ pebble:", "{ shell: {}, pebble:");
    const replay = await twistedReplay([await twistFile("hop.ts", source)]);
    const reversed = (_, value) =>
      isRecord(value) ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const path = scratchFile(JSON.stringify(replay, reversed));
    expect(await runCommand("verify", path)).toMatchObject({ status: 0, stderr: "" });
  });

  test("is viewed without its code", async () => {
    const path = await saved(({ setup }) => (setup.twists[0].source = "not code at all"));
    const program = startProgram(["view", path, "--no-open", "--json"]);
    expect(await firstJsonLine(program)).toHaveProperty("url");
  });
});
