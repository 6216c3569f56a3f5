import { describe, expect, test } from "vitest";
import { withBotLimits } from "../game/bot-limits.ts";
import { resolveSetup } from "../game/setup.ts";
import { replayPositions } from "../index.ts";
import { InputError } from "../util/errors.ts";
import { dailySetup } from "./daily.ts";
import { bestFirst, boardKey } from "./leaderboard.ts";
import { verifyReplay } from "./playback.ts";
import { parseReplay, readReplay } from "./read-replay.ts";
import { Recording } from "./recording.ts";
import { replayId, scoresOf } from "./replay-scores.ts";

const DUEL = { mode: "blockade", seed: 1, options: { width: 8, height: 8 } };
const PLAYERS = [
  { name: "<b>Zoë</b>", kind: "human" },
  { name: "Lefty", kind: "bot" },
];

/** Every snake goes straight on until the game ends. */
function record(setup = DUEL, details = {}) {
  const recording = new Recording(resolveSetup(setup));
  while (!recording.game.over) recording.step(["right", null]);
  const players = PLAYERS.slice(0, recording.setup.players);
  return recording.toReplay({
    date: "2026-01-31T12:00:00.000Z",
    durationMs: 600.4,
    players,
    ...details,
  });
}

function edited(edit) {
  const replay = record();
  edit(replay);
  return JSON.stringify(replay);
}

describe("recording", () => {
  test("a replay has every option, the rules' version, the scores and a string of moves a seat", () => {
    expect(record()).toEqual({
      format: "snakeyard-replay",
      version: 1,
      date: "2026-01-31T12:00:00.000Z",
      durationMs: 600,
      setup: {
        ...{ mode: "blockade", rules: 1, seed: 1, players: 2 },
        options: {
          width: 8,
          height: 8,
          tickMs: 100,
          reverse: "ignored",
          maxTurns: null,
          stallTurns: null,
        },
      },
      players: PLAYERS.map((player) => ({ ...player, score: 5 })),
      moves: ["rrrrrr", "------"],
    });
  });

  test("it holds its levels in full", () => {
    const { setup } = record({ mode: "campaign", seed: 1, levels: [">..#\n....\n....\n...."] });
    expect(setup.levels).toEqual([expect.stringContaining(">..#\n....")]);
  });

  test("a dead seat's move and a move that is none are dashes, and nothing is kept after the end", () => {
    const recording = new Recording(
      resolveSetup({ mode: "classic", seed: 1, players: 2, options: { reverse: "fatal" } }),
    );
    for (const moves of [
      ["left", "north"],
      ["up", "right"],
      ["up", "up"],
    ])
      recording.step(moves);
    expect(recording.moves).toEqual(["l-", "-r"]);
  });

  test("a long name is cut between characters", () => {
    const players = [{ name: `x${"🐍".repeat(40)}`, kind: "bot" }, PLAYERS[1]];
    expect(readReplay(record(DUEL, { players })).players[0].name).toBe(`x${"🐍".repeat(29)}`);
  });
});

describe("reading", () => {
  test("replayPositions gives turn 0 to the end, as often as it is asked", () => {
    const positions = replayPositions(JSON.stringify(record()));
    expect(Array.from(positions, ({ turn }) => turn)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect([...positions].at(-1).over).toBe(true);
  });

  test("a file with a byte order mark, CRLF and indents reads the same", () => {
    const text = `\uFEFF${JSON.stringify(record(), null, 2).replaceAll("\n", "\r\n")}`;
    expect(parseReplay(text)).toEqual(record());
  });

  test.each(
    [
      ["", "This is not a replay, or it is damaged"],
      [JSON.stringify(record()).slice(0, -9), "or it is damaged"],
      ["\u001b[2J", "\\u001b[2J"],
      ["[".repeat(100_000) + "]".repeat(100_000), "This is not a Snakeyard replay"],
      [" ".repeat(32 * 1024 * 1024 + 1), "A replay is at most 32 MB."],
      [
        edited((replay) => (replay.version = 3)),
        "This replay is of version 3, and this Snakeyard reads up to version 2.",
      ],
      [edited((replay) => (replay.setup.rules = 2)), "knows Blockade's rules up to version 1"],
      [edited((replay) => delete replay.setup), "replay.setup is missing."],
      [edited((replay) => (replay.setup.options.width = 999)), "options.width must be"],
      [edited((replay) => (replay.date = "yesterday")), "replay.date must be a date in UTC"],
      [edited((replay) => (replay.date = "9999-12-31T23:59:59-01:00")), "must be a date in UTC"],
      [edited((replay) => (replay.date = "0000-01-01T00:00:00+01:00")), "must be a date in UTC"],
      [edited((replay) => (replay.date = "2026-02-31T12:00:00Z")), 'not "2026-02-31T12:00:00Z"'],
      [edited((replay) => (replay.daily = "2026-13-01")), "replay.daily must be a day"],
      [edited((replay) => (replay.durationMs = -1)), "replay.durationMs must be"],
      [edited((replay) => (replay.moves[1] = "rx")), "replay.moves[1] must be"],
      [
        edited((replay) => (replay.moves[0] = "r".repeat(1_000_001))),
        "at most 1000000 of the letters",
      ],
      [edited((replay) => replay.moves.pop()), "replay.moves lists 1, but the game has 2 seats."],
      [edited((replay) => replay.players.pop()), "replay.players lists 1"],
      [
        edited((replay) => (replay.players[0].name = "x".repeat(61))),
        "replay.players[0].name must be",
      ],
      [record(), "replayPositions takes a replay file's text"],
    ].map(([text, message]) => ({ text, message })),
  )("a bad file is refused at once: $message", ({ text, message }) => {
    expect(() => replayPositions(text)).toThrow(InputError);
    expect(() => replayPositions(text)).toThrow(message);
  });
});

describe("verifying", () => {
  test("a true replay has no problems", () => {
    expect(verifyReplay(record())).toMatchObject({ problems: [], turns: 6 });
  });

  test.each([
    ['"Lefty" claims 99, but the moves score 5.', (replay) => (replay.players[1].score = 99)],
    ["The game is not over after its 5 moves.", (replay) => (replay.moves = ["rrrrr", "-----"])],
    [
      "The game is over after 6 turns, but the replay has 7 moves.",
      (replay) => (replay.moves[0] += "r"),
    ],
    [
      "The setup is not that of the daily challenge of 2026-01-31.",
      (replay) => (replay.daily = "2026-01-31"),
    ],
  ])("an edited one is found out: %s", (problem, edit) => {
    expect(verifyReplay(parseReplay(edited(edit))).problems).toEqual([problem]);
  });

  test("a daily challenge holds for its own day only", () => {
    const daily = "2026-01-31";
    const recording = new Recording(resolveSetup(dailySetup(daily)));
    const replay = readReplay(
      recording.toReplay({
        date: `${daily}T12:00:00Z`,
        durationMs: 0,
        players: [PLAYERS[0]],
        daily,
      }),
    );
    expect(verifyReplay(replay).problems.join()).not.toContain("daily");
    expect(verifyReplay({ ...replay, daily: "2026-02-01" }).problems.join()).toContain("daily");
  });
});

describe("leaderboards", () => {
  const keyOf = (changes = {}, daily?) =>
    boardKey(resolveSetup({ mode: "classic", seed: 1, ...changes }), daily);

  test("a board's key never changes, since stored scores bear it", () => {
    expect(keyOf()).toBe("4095b9414329ec90e85345371fe3300f");
    expect(replayId(record())).toBe("20f93fac4073279021841e64b86ecb68");
  });

  test("the seed, spelt-out defaults and the limits that a bot brings make no other board", () => {
    expect(keyOf({ seed: 2, players: 1, options: { width: 17 } })).toBe(keyOf());
    expect(boardKey(withBotLimits(resolveSetup({ mode: "classic", seed: 1 })))).toBe(keyOf());
  });

  test("mode, seats, options, levels and day each make another", () => {
    const changes = [
      {},
      { mode: "arcade" },
      { players: 2 },
      { options: { maxTurns: 50 } },
      { levels: [">...\n....\n....\n...."] },
    ];
    const keys = [
      ...changes.map((one) => keyOf(one)),
      keyOf({}, "2026-01-31"),
      keyOf({}, "2026-02-01"),
    ];
    expect(new Set(keys).size).toBe(7);
  });

  test("a game's id follows its setup, names and moves, and not its date", () => {
    const idAfter = (edit) => replayId(parseReplay(edited(edit)));
    expect(idAfter((replay) => (replay.date = "2030-01-01T00:00:00Z"))).toBe(replayId(record()));
    const others = [
      (replay) => (replay.setup.seed = 2),
      (replay) => (replay.players[0].name = "Zoe"),
      (replay) => (replay.moves[1] = "llllll"),
    ];
    expect(new Set([replayId(record()), ...others.map(idAfter)]).size).toBe(4);
  });

  test("only people are ranked, and not in an unranked game or from a given position", () => {
    const boardsOf = (replay) => scoresOf(readReplay(replay)).map(({ board }) => board);
    const position = { snakes: [0, 1].map((y) => ({ body: [{ x: 0, y }] })) };
    expect(boardsOf(record())).toEqual([boardKey(resolveSetup(DUEL)), null]);
    expect(boardsOf(record(DUEL, { unranked: true }))).toEqual([null, null]);
    expect(boardsOf(record({ ...DUEL, position }))).toEqual([null, null]);
  });

  test("the higher score is first, and of equal ones the earlier", () => {
    const rows = [
      { score: 9, date: "2026-03-01T00:00:00Z" },
      { score: 5, date: "2026-01-01T00:00:00Z" },
      { score: 5, date: "2026-01-01T00:00:00.500Z" },
    ];
    expect(rows.toReversed().sort(bestFirst)).toEqual(rows);
  });
});

test.each(["2026-01-31T12:00:00+00:00", "2026-01-31T13:30:00.000000+01:30"])(
  "the date %s is read, and kept in UTC",
  (date) => {
    expect(parseReplay(JSON.stringify({ ...record(), date })).date).toBe(
      "2026-01-31T12:00:00.000Z",
    );
  },
);
