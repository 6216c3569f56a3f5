import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drive, forager } from "../../../test/support/move-choosers.ts";
import { botThat } from "../../../test/support/sandbox-bots.ts";
import { answerOf, answersOf, load, SEED, smallTurn } from "../../../test/support/sandbox.ts";
import { SETUP_FAMILIES } from "../../../test/support/setups.ts";
import { withHost } from "../../bot-api/host.ts";
import * as api from "../../bot-api/index.ts";
import { createGame } from "../../index.ts";

const classic = (width, height) =>
  createGame({ mode: "classic", seed: 1, options: { width, height } }).observe(0);

/** Asks every helper about `t`. */
const ASK = `(t) => [
  api.safeMoves(t),
  api.DIRECTIONS.map((way) => [api.reachableRoom(t, way), api.reachableRoom(t, way, 7)]),
  api.DIRECTIONS.map((way) => api.nextCell(t, way)).map((cell) => [cell, api.isOpen(t, cell)]),
  api.shortestPath(t, api.visibleFood(t)),
  api.shortestPath(t, t.you.tail),
  [api.simulate(t)].filter(Boolean).map((game) => {
    const copy = game.clone();
    for (let step = 0; step < 3; step++) copy.step([copy.safeMoves(0)[0], "left"]);
    const seen = copy.observe(0);
    return [game.turn, copy.turn, copy.over, copy.events(), seen.you.head, seen.options, api.safeMoves(seen)];
  }),
]`;
const askAbout = (code) =>
  `const ask = ${ASK}; try { return JSON.stringify((() => { ${code} })()) } catch (error) { return error.message }`;
const botAsking = (code) => botThat(`console.log((() => { ${askAbout(code)} })())`);
const outside = (code, turn) =>
  withHost({}, () => new Function("api", "turn", askAbout(code))(api, turn), turn);

describe("the helpers answer as they do outside the sandbox", () => {
  test.each(SETUP_FAMILIES)("in $family", async ({ setups }) => {
    // The second copy has been read, so all of it has to cross back.
    const code = "return [ask(turn), ask(JSON.parse(JSON.stringify(turn)))]";
    const bot = await load(botAsking(code));
    fc.assert(
      fc.property(setups, (setup) => {
        const turn = drive(createGame(setup), forager(1, 5), 20).observe(0);
        const player = bot.start(SEED, 1000);
        expect(player.answer(turn).log.slice(0, 4000)).toBe(outside(code, turn).slice(0, 4000));
        player.leave();
      }),
      { numRuns: 4 },
    );
  });

  const WALL = "api.nextCell({ ...turn }, turn.you.heading)";
  test.each([
    'return ask({ ...turn, edges: "wrap" })',
    "return ask({ ...turn, board: null })",
    'return ask({ ...turn, options: { ...turn.options, reverse: "fatal", maxTurns: 2 } })',
    "const { rules, ...old } = turn; delete old.board.items; return ask(old)",
    `turn.board.walls.push(${WALL}); return ask(turn)`,
    "turn.you.body.pop(); turn.board.snakes[0].body.pop(); return ask(turn)",
    `const before = ask(turn); turn.board.walls.push(${WALL}); return [before, ask(turn)]`,
    `return ask(Object.create(turn, { board: { get: () => ({ ...turn.board, walls: [${WALL}] }) } }))`,
    'return ask(new Proxy(turn, { get: (t, key) => (key === "edges" ? "wrap" : t[key]) }))',
    `return api.safeMoves({ ...turn, board: { ...turn.board, walls: new Set([${WALL}]) } })`,
    `turn.board.items = [{ ...${WALL}, solid: true }]; return api.safeMoves({ ...turn })`,
    `const { board } = turn, [snake] = board.snakes;
      Object.assign(snake, { self: snake, think() {} }); snake.body[0].snake = snake;
      board.food[0].seen = new Map(); return ask(turn)`,
    'turn.board.snakes.push({ role: "player", alive: false, body: [] }); return ask(turn)',
    "return api.reachableRoom({ ...turn, width: 300 }, turn.you.heading)",
    "turn.board.walls.push(turn.you.head); return api.simulate(turn)",
    'return api.safeMoves({ ...turn, mode: "chess" })',
    'return api.reachableRoom(turn, "Up")',
    'return api.simulate(turn).step("up")',
    "return api.simulate(turn).safeMoves(3)",
    "return api.simulate(turn).observe()",
  ])("for %s", async (code) => {
    expect((await answerOf(botAsking(code))).log).toBe(outside(code, smallTurn()));
  });
});

test.each([
  ["api.isOpen(turn)", "TypeError: A helper was given undefined, where it needs a cell."],
  ["api.safeMoves({ ...turn, you: null })", 'given null in "you", where it needs a snake.'],
  ["api.safeMoves({ ...turn, width: 1e9 })", "turn.width must be a whole number from 1 to 1024"],
  ["api.simulate(turn).clone.call({})", "where it needs a game."],
  ['api.simulate(turn).safeMoves("length")', "seat must be from 0 to 0"],
  ['api.isOpen(turn, { get x() { throw new Error("Mine") } })', "Error: Mine"],
])("%s is an error on its line, and no strike", async (code, message) => {
  const { fault, line } = await answerOf(botThat(code));
  expect([fault, line]).toEqual([expect.stringContaining(message), 3]);
  expect(fault).not.toContain("afresh");
});

describe("prices", () => {
  test.each([
    ['api.reachableRoom(turn, "up")', classic(48, 32)],
    [
      'const game = api.simulate(turn); for (let i = 0; i < 100; i++) game.clone().step(["up"])',
      smallTurn(),
    ],
  ])("%s costs at most a unit", async (code, turn) => {
    expect((await answerOf(botThat(code), { turn })).budget.used).toBeLessThanOrEqual(1);
  });

  test("a search is stopped when the budget ends, and the bot can't catch that", async () => {
    const flood = 'api.reachableRoom({ ...turn, width: 1024, height: 1024 }, "up")';
    const answer = await answerOf(botThat(`try { ${flood} } finally { console.log("after") }`));
    expect(answer).toMatchObject({ line: 3, fault: expect.stringContaining("Over budget") });
    expect(answer.log).toBeUndefined();
  });
});

describe("simulations", () => {
  test("last from turn to turn, also those of the top level", async () => {
    const source = `${botThat('kept.step(["up"]); console.log(kept.position().turn)')}
      const kept = api.simulate(${JSON.stringify(smallTurn())});`;
    for (let game = 0; game < 2; game++) {
      expect((await answersOf(source, { turns: 3 })).map(({ log }) => log)).toEqual([
        "1",
        "2",
        "3",
      ]);
    }
  });

  const cloning = (use) =>
    botThat(`const game = api.simulate(turn), all = [];
      for (let i = 0; i < 100; i++) { const node = { game: game.clone() }; ${use} }`);
  const onLargest = { turn: classic(256, 256), budget: 2000 };

  test("count against the bot's memory while it keeps them", async () => {
    expect((await answerOf(cloning("all.push(node)"), onLargest)).fault).toContain("Out of memory");
  });

  test.each(["", "node.self = node"])("are freed when it drops them: %j", async (use) => {
    expect(await answerOf(cloning(use), onLargest)).toMatchObject({ move: "up" });
  });

  test("a search that keeps every clone ends by its budget, not by its memory", async () => {
    const source = botThat(`let node = { game: api.simulate(turn) };
      while (api.budgetLeft() > 0.05) node = node.child = { parent: node, game: node.game.clone() }`);
    expect(await answerOf(source, { budget: 200 })).toMatchObject({ move: "up" });
  });
});
