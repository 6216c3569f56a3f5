import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { formatBotTests } from "../../src/arena/bot-tests.ts";
import { createGame } from "../../src/index.ts";
import { builtPath } from "../../src/platform/installation.ts";
import { isInstalled } from "../support/installed.ts";
import { runProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile, scratchFolder } from "../support/scratch-folder.ts";
import { botFile, harmless, playMatch } from "./matches.ts";

const hasPython = isInstalled("python3", "Python bots outside the sandbox");

const SERVE = '\nif __name__ == "__main__":\n    from snakeyard import serve\n    serve(move)\n';
const PATIENT = "--timeout 20000";

/** Each takes a file's path, and gives the arguments that play it in that way. */
const WAYS = {
  sandboxed: (path) => [path],
  native: (path) => [path, "--native"],
  "cmd:": (path) => [`cmd:python3 "${path}"`],
};

async function movesOf(bots, flags) {
  const replay = join(scratchFolder(), "game.json");
  const { games } = await playMatch([...bots, "--replay", replay], `${flags} ${PATIENT}`);
  expect(games[0].players.map(({ faults }) => faults)).toEqual([0, 0]);
  return JSON.parse(readFileSync(replay, "utf8")).moves;
}

test.each(["brainy", "classic", "battlesnake", "arcade", "blockade"])(
  "in %s, the Python starter makes the TypeScript one's moves, however it is run",
  async (mode) => {
    const folder = scratchFolder();
    const [ts, py] = ["mine.ts", "mine.py"].map((name) => join(folder, name));
    for (const path of [ts, py]) await runCommand("bot", "new", path);
    const flags = `--mode ${mode} --option maxTurns=80`;
    const expected = await movesOf([ts, "careful"], flags);
    expect(expected[0].length).toBeGreaterThan(10);
    for (const way of hasPython ? Object.values(WAYS) : [WAYS.sandboxed]) {
      expect(await movesOf([...way(py), "careful"], flags)).toEqual(expected);
    }
  },
);

const TALKER = `import copy, random
from snakeyard import *
turns = 0
print("Zoë is ready")
def move(turn):
    global turns
    turns += 1
    print(turns, random.random(), turn.options, turn.you, turn.view, turn.board)
    game = simulate(turn)
    other = copy.deepcopy(game)
    other.step(["up", None])
    print(game.turn, other.events(), other.safe_moves(0), other.observe(1).you, other.save()["format"])
    print(next_cell(turn, "up", (1, 1)), is_open(turn, (0, 0)), reachable_room(turn, "left"))
    mark(turn.you.head, 1 >= budget_left() > 0)
    if turn.turn == 1:
        return turn["you"]
    if turn.turn == 2:
        return "Up"
    if turn.turn == 3:
        is_open(turn, None)
    if turn.turn == 4:
        raise Lost("for good")
    if turn.turn == 5:
        reachable_room(turn, "up", "plenty")
    return random.choice(safe_moves(turn))
class Lost(Exception):
    pass
${SERVE}`;

describe.runIf(hasPython)("outside the sandbox", () => {
  test.each(["native", "cmd:"])(
    "a %s bot has the sandbox's values, luck, log, marks and faults, afresh in each game",
    async (way) => {
      const path = botFile("talker.py", TALKER);
      const flags = `--mode arcade --option maxTurns=7 --games 2 --jobs 1 --logs ${PATIENT}`;
      const expected = await playMatch([path, "careful"], flags);
      expect(expected.games.map(({ players }) => players[0].faults)).toEqual([5, 5]);
      expect(expected.notes).toContain(
        `[seed 2, turn 4] talker: fault: ${path}:22: Lost: for good`,
      );
      expect(await playMatch([...WAYS[way](path), "careful"], flags)).toEqual(expected);
      expect(readdirSync(builtPath(), { recursive: true }).join()).not.toContain("__pycache__");
    },
  );

  test.each([
    "\ndef move(turn)\n    return 'up'",
    "\n\n1 / 0",
    'export function move() { return "up"; }',
    "\ndef Move(turn):\n    return 'up'",
  ])("%j is refused with the sandbox's words", async (source) => {
    const path = botFile("bot.py", source);
    const { status, stderr } = await playMatch([path], "--native");
    expect(status).toBe(2);
    // Python's own words for a syntax error change from version to version.
    const withoutWords = (text) => text.replace(/SyntaxError.*/, "");
    expect(withoutWords(stderr)).toBe(withoutWords((await playMatch([path], PATIENT)).stderr));
  });

  test("modules beside a native bot start afresh, and packages are imported once", async () => {
    const path = botFile(
      "mine.py",
      `import os, sys
sys.path.append(os.path.join(os.path.dirname(__file__), ".venv", "site-packages"))
import package
from parts import bot
def move(turn):
    os.write(1, b"from C: ")
    print(bot.count(turn), package.count(turn))
    return "up"`,
      {
        "parts/bot.py":
          "calls = []\ndef count(turn):\n    calls.append(1 // (1 - turn.turn))\n    return len(calls)",
        ".venv/site-packages/package.py":
          "calls = []\ndef count(turn):\n    calls.append(1)\n    return len(calls)",
      },
    );
    // A program of its own, since these tests' warm threads take games in any order.
    const flags = `--native ${harmless(2)} --seed 1 --games 2 --jobs 1 --logs ${PATIENT}`;
    const { stderr } = await runProgram("match", path, ...flags.split(" "));
    expect(stderr).toContain("[seed 1, turn 0] mine: from C: 1 1\n");
    expect(stderr).toContain("[seed 2, turn 0] mine: from C: 1 2\n");
    expect(stderr).toMatch(/mine\.py:7: ZeroDivisionError: .* \(in parts.bot\.py, line 3\)\n/);
  });

  test("a native bot may load slowly, and one that loops or dies starts afresh", async () => {
    const path = botFile(
      "bot.py",
      `import os, time
time.sleep(1.1)
def move(turn):
    while turn.turn == 1:
        pass
    if turn.turn > 1:
        os._exit(3)
    return "up"`,
    );
    const { notes } = await playMatch([path], `--native ${harmless(5)} --timeout 1000 --faults`);
    expect(notes).toEqual([
      "[seed 1, turn 1] bot: fault: It ran far past its time, and had to be stopped. It starts afresh.",
      "[seed 1, turn 2] bot: fault: It exited with status 3. It starts afresh.",
      "[seed 1, turn 3] bot: fault: It exited with status 3. It starts afresh.",
      "[seed 1, turn 4] bot: fault: It is no longer asked, after 3 fresh starts.",
    ]);
  });

  test("a cmd: bot that is late can still call helpers, and catches up", async () => {
    const source = `from snakeyard import budget_left, safe_moves
import time
def move(turn):
    if turn.turn == 1:
        while budget_left() > 0:
            pass
        time.sleep(0.2)
    return safe_moves(turn)[0]${SERVE}`;
    const bot = WAYS["cmd:"](botFile("bot.py", source));
    const { notes } = await playMatch(bot, `${harmless(4)} --timeout 1500 --faults`);
    expect(notes).toEqual(["[seed 1, turn 1] bot: fault: It gave no answer within 1500 ms."]);
  });

  test("simulations are freed when they are dropped, and limited when they are kept", async () => {
    const source = `from snakeyard import simulate
def move(turn):
    game, kept = simulate(turn), []
    for _ in range(4000):
        kept.append(game.clone() if turn.turn == 1 else game.clone().turn)
    return "up"`;
    const flags = `--native ${harmless(2)} --option width=100 --option height=100 --faults`;
    const { notes } = await playMatch([botFile("bot.py", source)], `${flags} ${PATIENT}`);
    expect(notes).toEqual([expect.stringMatching(/turn 1\].*:5: .*simulations take over 256 MB/)]);
  });
});

describe.each(hasPython ? ["sandboxed", "native"] : ["sandboxed"])("a %s Python file", (way) => {
  const source = 'name = "Zoë"\ndef move(turn):\n    print("""é\n""" == "é\\n")\n    return "up"\n';

  test("reads the same however it was saved", async () => {
    const windows = `\uFEFF${source.replaceAll("\n", "\r\n")}`;
    for (const content of [windows, Buffer.from(windows, "utf16le")]) {
      const bot = WAYS[way](botFile("BOT.PY", content));
      const { notes } = await playMatch(bot, `${harmless(1)} --logs ${PATIENT}`);
      expect(notes).toEqual(["[seed 1, turn 0] Zoë: True"]);
    }
  });

  test("can be tested and compared", async () => {
    const bot = [...WAYS[way](botFile("bot.py", source)), ...PATIENT.split(" ")];
    const game = createGame({ mode: "classic", seed: 1 }).save();
    const tests = scratchFile(formatBotTests([{ name: "Up", game, seat: 0, accept: ["up"] }]));
    expect((await runCommand("bot", "test", ...bot, tests)).stdout).toContain("1 of 1 test passed");
    const flags = "--mode blockade --seed 1 --games 20".split(" ");
    const { stdout } = await runCommand("compare", "careful", ...bot, ...flags);
    expect(stdout).toContain("careful is stronger than Zoë");
  });

  test("that speaks the cmd: protocol is told so", async () => {
    const script = 'import sys\nif __name__ == "__main__":\n    for line in sys.stdin: print("up")';
    const { status, stderr } = await playMatch(WAYS[way](botFile("old.py", script)), harmless(1));
    expect(status).toBe(2);
    expect(stderr).toContain('give it as "cmd:python3 FILE"');
  });
});

test("with no Python, --native stops a tournament, and the sandbox needs none", async () => {
  vi.stubEnv("SNAKEYARD_PYTHON", "no-such-python");
  onTestFinished(() => void vi.unstubAllEnvs());
  const path = botFile("bot.py", 'def move(turn):\n    return "up"');
  const call = ["tournament", path, "greedy", "--games", "1", "--out", scratchFolder()];
  expect(await runCommand(...call, "--native")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no Python runs as "no-such-python"'),
  });
  expect((await runCommand(...call)).stderr).toMatch(/^Playing 1 game/);
});

test("Python in a .ts file is recognised under --native too", async () => {
  const path = botFile("bot.ts", 'def move(turn):\n    return "up"');
  expect(await playMatch([path], "--native")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bot.ts:1: This looks like Python, not TypeScript."),
  });
});
