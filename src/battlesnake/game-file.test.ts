import { describe, expect, test } from "vitest";
import { caseText, cells, DEAD_END, playedGame } from "../../test/support/battlesnake-files.ts";
import { isReplay, readGameFile } from "./game-file.ts";
import { jsonValuesIn } from "./json-values.ts";

const { bodies, site, log, replay } = DEAD_END;
const json = (value, indent?) => JSON.stringify(value, null, indent);
const lines = (values) => values.map((value) => json(value)).join("\n");
const withKeys = (value, rename) =>
  JSON.stringify(value, (_, one) =>
    one?.constructor === Object
      ? Object.fromEntries(Object.entries(one).map(([key, item]) => [rename(key), item]))
      : one,
  );
const living = ({ positions }) =>
  positions.map(({ turn, snakes, hazards }) => [
    turn,
    hazards,
    snakes.map((one) => one.alive && one.body),
  ]);

describe("one game reads the same from", () => {
  const expected = readGameFile(log);
  const { Game, Frames } = site;

  test.each(
    Object.entries({
      "a line for each body": lines(bodies),
      "a list of bodies": json(bodies, 2),
      "bodies one after the other": bodies.map((body) => json(body, 2)).join("\r\n"),
      "a server's log": `Listening {8000}\n${bodies.map((body) => `12:00 MOVE ${json(body)} ok`).join("\n")}`,
      "bodies in wrappers, with /start": json({
        requests: [bodies[0], ...bodies].map((body) => ({ path: "/", body })),
      }),
      "bodies in capitals": withKeys(bodies, (key) => key.toUpperCase()),
      "bodies in snake_case": withKeys(bodies, (key) =>
        key.replace(/[A-Z]/g, (one) => `_${one.toLowerCase()}`),
      ),
      "the site's game": `\uFEFF${json(site, 1)}`,
      "the site's game in small letters": withKeys({ ...site, notes: "" }, (key) =>
        key.toLowerCase(),
      ),
      "the site's two answers": json({ game: { Game }, frames: { Count: 6, Frames } }),
      "pages out of order": lines([
        { Frames: Frames.slice(2) },
        { Game },
        { Frames: Frames.slice(0, 3) },
      ]),
      "the site's events": lines([
        ...Frames.map((Data) => ({ Type: "frame", Data })),
        { Type: "game_end", Data: Game },
      ]),
    }),
  )("%s", (_, text) => {
    const read = readGameFile(text);
    expect(living(read)).toEqual(living(expected));
    expect(read).toMatchObject({ names: expected.names, options: expected.options, warnings: [] });
    expect(read.positions.at(-1)).toMatchObject({ over: true, winners: [1] });
  });
});

test("a replay stays one, whichever key comes first", () => {
  const { format, ...rest } = JSON.parse(replay);
  expect(isReplay(readGameFile(replay))).toBe(true);
  expect(readGameFile(json({ ...rest, format }))).toEqual(readGameFile(replay));
});

test("frames give causes of death and colours", () => {
  const { positions, colors } = readGameFile(json(site));
  expect(positions.at(-1).snakes[0].death).toEqual({ cause: "wall", by: null });
  expect(colors).toEqual(["#123456", "#123456"]);
});

test.each([
  [{ width: 7, height: 7 }, "u", "7×7, the standard"],
  [{}, "u", "11×11, the standard"],
  [{ width: 19, height: 19 }, "u", "19×19, the standard"],
  [{ ruleset: "wrapped" }, "uuuuuuuuuuu", "11×11, the wrapped"],
])(
  "a page of frames alone gets its size and rules guessed, with a warning: %j",
  (options, moves, guess) => {
    const { Frames } = playedGame({ mode: "battlesnake", seed: 3, players: 1, options }, [
      moves,
    ]).site;
    const { warnings } = readGameFile(json({ Count: Frames.length, Frames }));
    expect(warnings).toEqual([expect.stringContaining(`a board of ${guess} ruleset`)]);
  },
);

test.each([
  [lines([bodies[0], bodies[1], bodies[4]]), "the first of them turn 2."],
  [lines([...bodies, ...bodies.slice(0, 2)]), "holds 2 games, and this is the last"],
  [lines(bodies).slice(0, -50), "The file breaks off"],
  [lines(bodies).replace(/}$/, ",}"), "is passed over, first on line 6."],
  [caseText("squad.json"), "no squads"],
  [json({ ...bodies[0], game: { map: "lava" } }), 'no map "lava"'],
  [json({ ...bodies[0], game: { ruleset: { name: "duels" } } }), 'no ruleset "duels"'],
])("what is left out is warned of (%#)", (text, warning) => {
  expect(readGameFile(text).warnings).toEqual([expect.stringContaining(warning)]);
});

test.each([
  ["a line for each body", (body) => json(body), "\n"],
  ["a server's log", (body) => `[12:00] MOVE ${json(body)}`, "\r\n"],
  ["indented bodies", (body) => json(body, 2), "\n"],
])("a body that is cut off anywhere costs only itself, in %s", (_, write, lineEnd) => {
  const [first, second, ...rest] = bodies.map(write);
  for (let length = second.indexOf('"') + 1; length < second.length; length += 7) {
    const text = [first, second.slice(0, length), ...rest].join(lineEnd);
    expect(jsonValuesIn(text)).toEqual({
      values: JSON.parse(json(bodies.toSpliced(1, 1))),
      breaksOff: false,
      warnings: [expect.stringContaining(`first on line ${first.split("\n").length + 1}.`)],
    });
  }
});

test("a known map is kept, and hazards off the board are dropped", () => {
  expect(readGameFile(caseText("other-map.json"))).toMatchObject({
    options: { map: "snail_mode" },
    positions: [{ hazards: cells("1,3 1,3 3,3") }],
    warnings: [],
  });
  expect(readGameFile(caseText("off-board-hazards.json")).positions[0].hazards).toEqual([]);
});

test.each([
  ["", "an empty file"],
  ["[]", "an empty list"],
  ["PK\x03\x04", "a zip archive"],
  ["\x89PNG\r\n\x1a\n", "not text"],
  ["<!DOCTYPE html><p>{}", "a web page"],
  ["https://play.battlesnake.com/game/1", "a link"],
  ["{'game': {'id': 'g'}, 'board': {}}", "a Python dict"],
  ['{"game": {"id": "g"}, "board": {"wid', "JSON that breaks off"],
  ['{\n"a": 1,\n}', "JSON with a mistake in it, on line 3"],
  ['\r\n\r\n{\r\n"a": 1,\r\n}', "JSON with a mistake in it, on line 5"],
  ['{"name": "x", "version": "1"}', 'JSON of another kind, with "name" and "version"'],
  ['{"move": "up"}', "answer to /move"],
  ['{"apiversion": "1"}', "answer to GET /"],
  ['{"you": {}, "snakes": {"data": []}, "width": 9}', "old API"],
  [json({ Game: site.Game }), "without any of its frames"],
  [json(site.Game), "without any of its frames"],
  ['{"format": "snakeyard-bot-tests"}', "a bot's tests"],
  ['{"snakes": [{"body": [{"x": 1, "y": 1}]}]}', "a single position"],
  ["####\n#..#", "a level"],
  ['export function move() { return { move: "up" }; }', "a bot's source code"],
  ["Dear diary", "text with no JSON"],
])("%j is named for what it is", (text, noun) => {
  expect(() => readGameFile(text)).toThrow(noun);
  expect(() => readGameFile(text)).not.toThrow("damaged");
});

test("a fault is named by its body or frame", () => {
  expect(() => readGameFile(lines([bodies[0], { board: {} }]))).toThrow(
    "Body 2 of 2 can't be read.",
  );
  const small = { ...site, Game: { ...site.Game, Width: 5 } };
  expect(() => readGameFile(json(small))).toThrow(/frame of turn 0 .* off the 5×11 board/);
  const late = { ...bodies[1], turn: 1e9 };
  expect(() => readGameFile(lines([bodies[0], late]))).toThrow("at most 20000 turns");
});
