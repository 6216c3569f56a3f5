import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drive, forager } from "../../../test/support/move-choosers.ts";
import { pythonThat } from "../../../test/support/python-bots.ts";
import { botThat } from "../../../test/support/sandbox-bots.ts";
import {
  answerOf,
  load,
  pythonAnswerOf,
  pythonAnswersOf,
  SEED,
  smallTurn,
} from "../../../test/support/sandbox.ts";
import { SETUP_FAMILIES } from "../../../test/support/setups.ts";
import * as api from "../../bot-api/index.ts";
import { createGame } from "../../index.ts";

const classic = (width, height) =>
  createGame({ mode: "classic", seed: 1, options: { width, height } }).observe(0);

/** Asks every helper about a turn. */
const ASK = `def ask(t):
    ahead = [api.next_cell(t, way) for way in api.DIRECTIONS]
    if game := api.simulate(t):
        for _ in range(3): game.step([(game.safe_moves(0) or [None])[0], "left"])
        game = [game.turn, game.over, [event.type for event in game.events()], api.safe_moves(game.observe(0))]
    return [
        api.safe_moves(t),
        [[api.reachable_room(t, way), api.reachable_room(t, way, 7)] for way in api.DIRECTIONS],
        [[cell, api.is_open(t, cell)] for cell in ahead],
        api.visible_food(t)[:9],
        api.shortest_path(t, api.visible_food(t)),
        api.shortest_path(t, t.you.tail),
        game,
    ]
`;

function ask(t) {
  const pair = ({ x, y }) => [x, y];
  const game = api.simulate(t);
  for (let step = 0; step < 3; step++) game?.step([game.safeMoves(0)[0], "left"]);
  return [
    api.safeMoves(t),
    api.DIRECTIONS.map((way) => [api.reachableRoom(t, way), api.reachableRoom(t, way, 7)]),
    api.DIRECTIONS.map((way) => api.nextCell(t, way)).map((at) => [pair(at), api.isOpen(t, at)]),
    api.visibleFood(t).slice(0, 9).map(pair),
    api.shortestPath(t, api.visibleFood(t)),
    api.shortestPath(t, t.you.tail),
    game && [
      game.turn,
      game.over,
      game.events().map(({ type }) => type),
      api.safeMoves(game.observe(0)),
    ],
  ];
}

const botAsking = (code) => ASK + pythonThat(`${code}\nprint(json.dumps(ask(turn)))`);

describe("the helpers answer as they do in TypeScript", () => {
  test.each(SETUP_FAMILIES)("in $family", async ({ setups }) => {
    // All of the second turn has been read, so it has to cross back.
    const bots = await Promise.all(
      ["", "repr(turn)"].map((code) => load(botAsking(code), "bot.py")),
    );
    fc.assert(
      fc.property(setups, (setup) => {
        const turn = drive(createGame(setup), forager(1, 5), 20).observe(0);
        for (const bot of bots) {
          const player = bot.start(SEED, 1000);
          const { log, fault } = player.answer(turn);
          player.leave();
          expect(fault ?? JSON.parse(log)).toEqual(ask(turn));
        }
      }),
      { numRuns: 4 },
    );
  });

  const turn = smallTurn();
  const withBoard = (changes) => ({ ...turn, board: { ...turn.board, ...changes } });
  test.each([
    ['turn = copy.replace(turn, edges="wrap")', { ...turn, edges: "wrap" }],
    ["turn = copy.copy(turn); turn.board = None", { ...turn, board: null }],
    ["turn.board.walls.append((3, 5))", withBoard({ walls: [{ x: 3, y: 5 }] })],
    [
      "turn = copy.deepcopy(turn); turn.board.walls = {(2, 6)}",
      withBoard({ walls: [{ x: 2, y: 6 }] }),
    ],
    ["turn.board.food = [(7, 7)]", withBoard({ food: [{ x: 7, y: 7 }] })],
    ["snake = turn.board.snakes[0]; snake.me = snake; snake.think = print", turn],
    [
      "turn.options = copy.replace(turn.options, max_turns=2)",
      { ...turn, options: { ...turn.options, maxTurns: 2 } },
    ],
  ])("after %s", async (code, changed) => {
    const { log, fault } = await pythonAnswerOf(botAsking(code));
    expect(fault ?? JSON.parse(log)).toEqual(ask(changed));
  });

  test("for a turn that was kept unread for a long time", async () => {
    const source = `kept = []\n${botAsking("kept.append(turn); turn = copy.copy(kept[0])")}`;
    const answers = await pythonAnswersOf(source, { turns: 4 });
    expect(JSON.parse(answers[3].log)).toEqual(ask(turn));
  });
});

test.each([
  ["a helper", 'api.reachableRoom(turn, "up")', 'api.reachable_room(turn, "up")', 1.05],
  [
    "100 clones and steps",
    'const game = api.simulate(turn); for (let i = 0; i < 100; i++) game.clone().step(["up"])',
    'game = api.simulate(turn)\nfor _ in range(100): game.clone().step(["up"])',
    1.1,
  ],
  [
    "a search in the bot's own code",
    `const seen = new Set([60]);
    for (const at of seen) for (const next of [at + 11, at - 11, at + 1, at - 1])
      if (next >= 0 && next < 999) seen.add(next)`,
    `seen, queue = {60}, [60]
for at in queue:
  for next in (at + 11, at - 11, at + 1, at - 1):
    if 0 <= next < 999 and next not in seen: seen.add(next); queue.append(next)`,
    1.5,
  ],
])("%s costs about the same in both languages", async (_, script, python, factor) => {
  const turn = classic(48, 32);
  const { budget } = await answerOf(botThat(script), { turn });
  const ratio = (await pythonAnswerOf(pythonThat(python), { turn })).budget.used / budget.used;
  expect(Math.max(ratio, 1 / ratio)).toBeLessThan(factor);
});

describe("simulations", () => {
  test("last from turn to turn, and a copy is a clone", async () => {
    const code = `kept[:] = kept or [api.simulate(turn)]
copy.deepcopy(kept)[0].step(["down"]); kept[0].step(["up"]); print(kept[0].position().turn)`;
    const answers = await pythonAnswersOf(`kept = []\n${pythonThat(code)}`, { turns: 3 });
    expect(answers.map(({ log }) => log)).toEqual(["1", "2", "3"]);
  });

  const cloning = (use) =>
    pythonThat(
      `game, kept = api.simulate(turn), []\nfor _ in range(100):\n  node = [game.clone()]; ${use}`,
    );
  const onLargest = { turn: classic(256, 256), budget: 2000 };

  test("count against the bot's memory while it keeps them", async () => {
    const { fault } = await pythonAnswerOf(cloning("kept.append(node)"), onLargest);
    expect(fault).toContain("Out of memory");
  });

  test.each(["pass", "node.append(node)"])("are freed when it drops them: %j", async (use) => {
    expect(await pythonAnswerOf(cloning(use), onLargest)).toMatchObject({ move: "up" });
  });

  test("a search that keeps every clone ends by its budget, not by its memory", async () => {
    const source = pythonThat(`node = (api.simulate(turn), None)
while api.budget_left() > 0.1: node = (node[0].clone(), node)`);
    expect(await pythonAnswerOf(source, { budget: 200 })).toMatchObject({ move: "up" });
  });
});
