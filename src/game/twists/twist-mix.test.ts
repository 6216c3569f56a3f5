import { describe, expect, test } from "vitest";
import { drive, forager } from "../../../test/support/move-choosers.ts";
import { gameFrom, play } from "../../../test/support/picture.ts";
import { asFile, chaos, loadModule, sour } from "../../../test/support/twist-modules.ts";
import { simulate } from "../../bot-api/index.ts";
import { createGame, replayPositions, restoreGame } from "../../index.ts";
import { boardKey } from "../../replays/leaderboard.ts";
import { verifyReplay, verifyReplayAndTwists } from "../../replays/playback.ts";
import { readReplay } from "../../replays/read-replay.ts";
import { Recording } from "../../replays/recording.ts";
import { scoresOf } from "../../replays/replay-scores.ts";
import { startGame } from "../game.ts";
import { resolveSetup } from "../setup.ts";
import { withTwistsLoaded } from "./twisted-setup.ts";

const CLASSIC = { mode: "classic", seed: 3 };
const counter = {
  name: "Counter",
  afterStep: (game) => game.say(`${(game.memory.steps = (game.memory.steps ?? 0) + 1)}`),
};

describe("a setup", () => {
  test.each([
    ["walls", "twists must be a list"],
    [["wall"], 'There is no built-in twist "wall". Choose walls, warp'],
    [["flip", "flip"], 'twists[1] can\'t be played. "flip" is listed twice.'],
    [[{ afterStep: 3 }], "afterStep must be a function."],
    [[{ ...sour, items: { apple: {} } }], 'An item can\'t be named "apple"'],
    [[{ ...sour, items: { pear: { shape: "pear" } } }], 'items.pear.shape must be "berry"'],
    [[{ ...sour, items: { pear: { color: "url(x)" } } }], "items.pear.color must be a colour"],
    [[{ ...sour, items: { pear: { colour: "#fff" } } }], 'items.pear has no field "colour"'],
    [Array(17).fill(sour), "twists must be a list of at most 16"],
    [[asFile(sour)], 'The twist "Sour" is from a file, and runs only in the sandbox.'],
  ])("is refused with the cause: %#", (twists, message) => {
    expect(() => createGame({ ...CLASSIC, twists })).toThrow(message);
  });

  test("with an empty list of twists is one with none", () => {
    const [plain, empty] = [undefined, []].map((twists) => createGame({ ...CLASSIC, twists }));
    expect(JSON.stringify([empty.save(), empty.observe(0)])).toBe(
      JSON.stringify([plain.save(), plain.observe(0)]),
    );
  });

  test("has a leaderboard for each mix, whatever the order or a file's name", () => {
    const file = asFile(sour);
    const keyOf = (...twists) => boardKey(resolveSetup({ ...CLASSIC, twists }));
    expect(keyOf("walls", "flip", file)).toBe(keyOf({ ...file, file: "b.ts" }, "flip", "walls"));
    const edited = { ...file, source: `${file.source} ` };
    const keys = [keyOf(), keyOf("walls"), keyOf("walls", "flip"), keyOf(file), keyOf(edited)];
    expect(new Set(keys).size).toBe(keys.length);
  });
});

test("a saved game asks for its modules, and goes on with their memory", () => {
  const twists = ["lantern", counter];
  const saved = JSON.parse(JSON.stringify(play(createGame({ ...CLASSIC, twists }), "rr").save()));
  expect(() => restoreGame(saved)).toThrow('needs the code of the twist "Counter"');
  expect(play(restoreGame(saved, { twists }), "r").position().message).toBe("3");
});

test("each level starts its twists afresh, and a twist may keep to some levels", async () => {
  const level = "goal: 1\n.....\no>...\n.....\n.....";
  const twists = [asFile(counter), { ...asFile(sour), levels: [1] }];
  const setup = resolveSetup({ mode: "campaign", seed: 1, levels: [level, level], twists });
  const game = startGame(await withTwistsLoaded(setup, loadModule));
  const driver = forager(1, 0);
  const facts = () => [
    game.position().message,
    game.position().items.length,
    game.observe(0).twists.length,
  ];
  game.step(driver(game));
  expect(facts()).toEqual(["1", 0, 1]);
  while (game.position().level.index === 0 && !game.over) game.step(driver(game));
  expect(facts()).toEqual(["", 1, 2]);
  game.step(driver(game));
  expect(game.position().message).toBe("1");
});

describe("a bot", () => {
  test("simulates a built-in twist from its memory", () => {
    const game = createGame({ ...CLASSIC, twists: ["walls"] });
    const driver = forager(1, 0);
    while (game.position().snakes[0].score < 1) game.step(driver(game));
    const simulation = simulate(game.observe(0));
    while (simulation.position().snakes[0].score < 2) simulation.step(driver(simulation));
    expect(simulation.position().walls).toHaveLength(1);
  });

  test("is told another twist's items, but not its memory", () => {
    const turn = play(createGame({ ...CLASSIC, twists: [{ ...sour, ...counter }] }), "r").observe(
      0,
    );
    const items = { berry: { shape: "berry", color: "#8e44ad", solid: false } };
    expect(turn.twists).toEqual([{ id: null, name: "Counter", items, memory: null }]);
    expect(play(simulate(turn), "r").position()).toMatchObject({
      items: turn.board.items,
      message: "1",
    });
  });
});

describe("a replay of a twist from a file", () => {
  async function replayOf(module) {
    const setup = resolveSetup({ ...CLASSIC, options: { maxTurns: 20 }, twists: [asFile(module)] });
    const recording = new Recording(await withTwistsLoaded(setup, loadModule));
    const { game } = recording;
    drive(
      Object.create(game, { step: { value: (moves) => recording.step(moves) } }),
      forager(1, 0),
      20,
    );
    const players = [{ name: "Ada", kind: "human" }];
    const replay = recording.toReplay({ date: "2026-01-01T00:00:00Z", durationMs: 0, players });
    return JSON.parse(JSON.stringify(replay));
  }
  const problemsOf = async (replay) =>
    (await verifyReplayAndTwists(readReplay(replay), loadModule)).problems;

  test.each([
    ["edited", (records) => (records[2].actions[0][1] = "other words")],
    ["added", (records) => records[2].actions.push(["light", 4])],
    ["dropped", (records) => records.splice(2, 1)],
  ])("plays with an action that was %s, but does not verify", async (_, spoil) => {
    const replay = await replayOf(counter);
    expect([replay.version, await problemsOf(replay)]).toEqual([2, []]);
    spoil(replay.twistRecords);
    expect(verifyReplay(readReplay(replay)).problems).toEqual([]);
    expect(await problemsOf(replay)).toEqual([
      "On turn 3, the twists' actions differ from those that the replay records.",
    ]);
  });

  test("is refused if its items are not those of its source", async () => {
    const replay = await replayOf(chaos);
    replay.setup.twists[0].items.rock.solid = false;
    expect(await problemsOf(replay)).toEqual([
      "The name, summary or items given for chaos.ts are not its source's.",
    ]);
  });

  test("can call nothing but actions", async () => {
    const replay = await replayOf(counter);
    replay.twistRecords[0].actions = [["constructor"]];
    expect(() => readReplay(replay)).toThrow("replay.twistRecords[0].actions[0] must be an action");
  });

  test("ends where the twist failed, and is unranked", async () => {
    const afterStep = (game) => game.position.turn === 4 && game.grow(9, 1);
    const replay = await replayOf({ name: "Faulty", afterStep });
    const last = [...replayPositions(JSON.stringify(replay))].at(-1);
    expect(last).toMatchObject({ turn: 4, over: true, twistFailure: { twist: 0 } });
    expect([scoresOf(replay)[0].board, await problemsOf(replay)]).toEqual([null, []]);
    expect(await problemsOf({ ...replay, unranked: undefined })).toEqual([
      "A twist failed, but the replay is not unranked.",
    ]);
  });
});

describe("just after a flip in Blockade", () => {
  const flipped = () => {
    const game = gameFrom(
      "blockade",
      `. . . . . . . . . . B
       . . > A * . . . . . .
       . . . . . . . . . . .
       . . . . . . . . . . .`,
      { twists: ["flip"], options: { tickMs: 100 } },
    );
    return play(game, "r", "d");
  };
  const outline = (game) => {
    const { snakes, tickMs, food } = game.position();
    return [snakes[0].body[0], tickMs, food.length];
  };

  test("a simulation makes the steered move, ends the pause and supplies apples", () => {
    const turn = flipped().observe(0);
    expect([turn.you.forcedMove, turn.board.tickMs]).toEqual(["left", 300]);
    const simulation = simulate({ ...turn, board: { ...turn.board, food: [] } });
    expect(outline(play(simulation, "u", "d"))).toEqual([{ x: 1, y: 2 }, 100, 2]);
  });

  test("a game that starts from the position does not keep the pause", () => {
    const position = flipped().position();
    const game = createGame({ mode: "blockade", seed: 1, twists: ["flip"], position });
    expect(game.position().tickMs).toBe(100);
  });
});
