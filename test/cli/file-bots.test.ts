import { describe, expect, test } from "vitest";
import { botFile, harmless, playMatch } from "./matches.ts";

const WANDERER = `import { safeMoves, type Turn } from "snakeyard/bot";
export const name = "Zoë";
let turns = 0;
export function move(turn: Turn) {
  if (turns++ !== turn.turn) throw new Error("It remembers another game.");
  const moves = safeMoves(turn);
  return moves[Math.floor(Math.random() * moves.length)] ?? "up";
}
`;

describe.each([
  ["a sandboxed bot", ""],
  ["a native bot", "--native --timeout 5000 "],
])("%s", (_, kind) => {
  test("plays the same however it was saved, for any --jobs, and afresh in each game", async () => {
    const windows = `\uFEFF${WANDERER.replaceAll("\n", "\r\n")}`;
    const clean = botFile("bot.ts", WANDERER);
    const saved = [
      windows,
      Buffer.from(windows, "utf16le"),
      Buffer.from(windows, "utf16le").swap16(),
    ];
    const flags = `${kind}--mode blockade --games 6 --jobs`;
    const expected = await playMatch([clean, clean, clean], `${flags} 1`);
    const actual = await playMatch(
      saved.map((content) => botFile("my bot.ts", content)),
      `${flags} 2`,
    );
    expect(actual).toEqual(expected);
    expect(actual.games.map(({ seed }) => seed)).toEqual([1, 2, 3, 4, 5, 6]);
    for (const { players } of actual.games) {
      expect(players).toMatchObject(["Zoë", "Zoë 2", "Zoë 3"].map((name) => ({ name, faults: 0 })));
    }
  });

  test("shows logs, marks and faults as plain text, apart from the results", async () => {
    const path = botFile(
      "talker.js",
      `import { mark } from "snakeyard/bot";
      export function move({ turn }) {
        if (turn === 1) throw new RangeError("lost");
        console.log("\\x1b[2Jturn", turn);
        mark({ x: 1, y: 2 }, "here");
        return "up";
      }`,
    );
    const { games, notes } = await playMatch([path], `${kind}${harmless(2)} --logs`);
    expect(games).toMatchObject([{ players: [{ name: "talker", faults: 1 }] }]);
    expect(notes).toEqual([
      "[seed 1, turn 0] talker: \uFFFD[2Jturn 0",
      "[seed 1, turn 0] talker: mark (1, 2) here",
      `[seed 1, turn 1] talker: fault: ${path}:3: RangeError: lost`,
    ]);
  });

  test.each([
    ["bot.ts", 'export default (turn: unknown) => "up";'],
    [
      "bot.cjs",
      'const bot = require("snakeyard/bot");\nmodule.exports = { move: () => bot.DIRECTIONS[0] };',
    ],
    ["bot.cjs", 'module.exports = function move() { return "up"; };'],
    ["bot.js", 'const module = "up", __dirname = module;\nexport const move = () => __dirname;'],
  ])("plays from a %s that holds %j", async (file, source) => {
    const { games } = await playMatch([botFile(file, source)], `${kind}${harmless(2)}`);
    expect(games).toMatchObject([{ turns: 2, players: [{ name: "bot", faults: 0 }] }]);
  });

  test("gives each fault its line, and advice", async () => {
    const source = `export function move({ turn }) {
      const limit = 3;
      if (turn === 0) throw "boom";
      if (turn === 1) limit = 4;
      if (turn === 2) print(limit);
      for (i = 0; i < limit; i++);
    }`;
    const { notes } = await playMatch(
      [botFile("bot.js", source)],
      `${kind}${harmless(4)} --faults`,
    );
    expect(notes).toEqual(
      [/:3: .*boom/, /:4: .*with "let"/, /:5: .*console\.log/, /:6: .*let i$/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
  });

  test.each([
    ["\nexport function move( {{", ":2: SyntaxError"],
    ["\n\nmissing();", ":3: ReferenceError"],
    ["function move() {}", ":1: This file exports no function called move"],
    ["\nexport function Move() {}", ":2: This file exports no function called move. Write Move in"],
    ["\nthrow 7;", ":2: "],
    ["\nif (1 and 2) {}", ':2: SyntaxError: Unexpected token, expected ")". Write && for "and".'],
    ["\nnamespace A { export const b = 1; }\nA.b;", ":2: ReferenceError"],
  ])("is refused before any game for %j", async (source, message) => {
    const path = botFile("bot.ts", source);
    const run = await playMatch(["greedy", path], `${kind}--games 2`);
    expect(run).toMatchObject({ status: 2, stdout: "" });
    expect(run.stderr).toContain(`error: ${path}${message}`);
  });
});

describe("a native bot", () => {
  test("imports its own files, which start afresh too, Node's modules and packages", async () => {
    const path = botFile(
      "bot.ts",
      `import { basename } from "node:path";
      import { count } from "./parts/count.js";
      import data from "./data.json";
      import old from "old";
      import modern from "modern";
      export function move() {
        console.log(count(), data.word, old.word, modern, basename(import.meta.filename));
        return "up";
      }`,
      {
        "parts/count.ts": `import { turnLeft } from "snakeyard/bot";
          let calls: number = 0;
          export const count = () => turnLeft("up") + ++calls;`,
        "data.json": '{"word": "json"}',
        "node_modules/old/index.js": 'module.exports = { word: "commonjs" };',
        "node_modules/modern/package.json": '{"exports": {"import": "./main.mjs"}}',
        "node_modules/modern/main.mjs": 'export default await "module";',
      },
    );
    const { notes } = await playMatch(
      [path],
      `--native ${harmless(1)} --games 2 --jobs 1 --logs --timeout 5000`,
    );
    expect(notes).toEqual(
      [1, 2].map((seed) => `[seed ${seed}, turn 0] bot: left1 json commonjs module bot.ts`),
    );
  });

  test("that exits in one of many quick games has that one fault, and no game is lost", async () => {
    const play = async (fault) => {
      const source = `export function move({ turn }) {
        if (turn === 1 && Math.random() < 0.02) ${fault};
        return "up";
      }`;
      const flags = `--native --games 200 --jobs 1 ${harmless(2)}`;
      return (await playMatch([botFile("bot.js", source)], flags)).games;
    };
    const games = await play("process.exit(3)");
    expect(games.map(({ seed }) => seed)).toEqual(Array.from({ length: 200 }, (_, at) => at + 1));
    expect(games.some(({ players }) => players[0].faults === 1)).toBe(true);
    expect(games).toEqual(await play("return null"));
  });

  test("that is late, loops or exits has faults, and the other bots play on", async () => {
    const path = botFile(
      "bot.js",
      `import { budgetLeft } from "snakeyard/bot";
      export function move({ turn }) {
        if (turn === 1) while (budgetLeft() > 0);
        if (turn === 2) for (;;) console.log("flood");
        if (turn === 4 || turn === 5) process.exit(3);
        return "up";
      }`,
    );
    const run = await playMatch(
      ["careful", path],
      "--native --timeout 200 --option maxTurns=7 --faults",
    );
    expect(run.games).toMatchObject([{ turns: 7, players: [{ faults: 0 }, { faults: 5 }] }]);
    expect(run.notes).toEqual([
      "[seed 1, turn 1] bot: fault: It gave no answer within 200 ms.",
      "[seed 1, turn 2] bot: fault: It ran far past its time, and had to be stopped. It starts afresh.",
      "[seed 1, turn 4] bot: fault: It exited with status 3. It starts afresh.",
      "[seed 1, turn 5] bot: fault: It exited with status 3. It starts afresh.",
      "[seed 1, turn 6] bot: fault: It is no longer asked, after 3 fresh starts.",
    ]);
  });
});
