import { describe, expect, test } from "vitest";
import { drive, forager } from "../../../test/support/move-choosers.ts";
import { pythonThat } from "../../../test/support/python-bots.ts";
import { answerOf } from "../../../test/support/sandbox.ts";
import { botThat } from "../../../test/support/sandbox-bots.ts";
import { TWIST_WATCHERS } from "../../../test/support/sandbox-twists.ts";
import { safeMoves, simulate, turnLeft } from "../../bot-api/index.ts";
import { createGame } from "../../index.ts";
import { TWIST_IDS } from "../../twist-api/built-in-ids.ts";

/** Its kinds are spelt in both languages' ways, and like fields that cross in a special way. */
const litter = {
  name: "Litter",
  items: { big_rock: { solid: true }, smallRock: {}, body: {}, x: {} },
  start(game) {
    for (const kind of Object.keys(this.items)) game.place(kind, game.freeCell(), { label: "7" });
  },
};

function turnUnder(twists) {
  const game = createGame({ mode: "classic", seed: 3, options: { foodCount: 8 }, twists });
  return drive(game, forager(1, 0), 25).observe(0);
}

/** What the watchers log, with no sandbox. */
function watch(turn) {
  const pair = ({ x, y }) => [x, y];
  const pieces = (items) =>
    items.map((one) => [...pair(one), one.kind, one.solid, one.label ?? null]);
  const twistsOf = ({ twists }) => twists.map((one) => [one.id, one.name, one.items, one.memory]);
  const game = simulate(turn);
  for (let step = 0; step < 6; step++) game.step([game.safeMoves(0)[0] ?? null]);
  const { items, food, snakes } = game.position();
  return [
    twistsOf(turn),
    pieces(turn.board.items),
    turn.view.cells.filter(({ kind }) => kind === "item").map(pair),
    safeMoves(turn),
    [twistsOf(game.observe(0)), pieces(items), food.map(pair), snakes[0].body.length],
  ];
}

describe.each(["ts", "py"])("a bot in a .%s file", (ending) => {
  const file = `bot.${ending}`;

  test.each(TWIST_IDS)("sees and simulates %s as a built-in bot does", async (id) => {
    const turn = turnUnder([id, litter]);
    const { log, fault } = await answerOf(TWIST_WATCHERS[ending], { file, turn });
    expect(fault ?? JSON.parse(log)).toEqual(watch(turn));
  });

  test.each(["classic", "brainy"])("in %s sees items, and avoids only the solid", async (mode) => {
    const twist = {
      items: { gem: {}, rock: { solid: true } },
      start(game) {
        const [{ body, heading }] = game.position.snakes;
        game.place("gem", game.nextCell(body[0], turnLeft(heading)));
        game.place("rock", game.nextCell(body[0], heading));
      },
    };
    const turn = createGame({ mode, seed: 1, players: 1, twists: [twist] }).observe(0);
    const source = {
      ts: botThat(`const { view, you: { heading } } = turn;
const isOpen = [api.turnLeft(heading), heading].map((way) => api.isOpen(turn, api.nextCell(turn, way)));
console.log(JSON.stringify([view.left, view.ahead, view.items.map(({ kind }) => kind).sort(), isOpen]))`),
      py: pythonThat(`view, heading = turn.view, turn.you.heading
is_open = [api.is_open(turn, api.next_cell(turn, way)) for way in (api.turn_left(heading), heading)]
print(json.dumps([view.left, view.ahead, sorted(item.kind for item in view.items), is_open]))`),
    };
    const { log, fault } = await answerOf(source[ending], { file, turn });
    expect(fault ?? JSON.parse(log)).toEqual(["item", "item", ["gem", "rock"], [true, false]]);
  });
});

test("a simulation's twists are paid for, and stopped when the budget ends", async () => {
  const stepping = (times) =>
    botThat(`const game = api.simulate(turn);
for (let i = 0; i < ${times}; i++) game.clone().step([game.safeMoves(0)[0]])`);
  const [plain, twisted] = [undefined, ["magnet", "mines"]].map(turnUnder);
  const used = async (turn) => (await answerOf(stepping(100), { turn })).budget.used;
  expect(await used(twisted)).toBeGreaterThan(2 * (await used(plain)));
  expect((await answerOf(stepping(1e9), { turn: twisted })).fault).toMatch(/Over budget/);
});

test("a Python bot's twists are None in a game without any", async () => {
  const source = 'def move(turn):\n    print(turn.twists, turn.board.items)\n    return "up"';
  expect(await answerOf(source, { file: "bot.py" })).toMatchObject({ log: "None []" });
});
