import { describe, expect, test } from "vitest";
import { drive, forager } from "../../../test/support/move-choosers.ts";
import { answerOf } from "../../../test/support/sandbox.ts";
import { botThat } from "../../../test/support/sandbox-bots.ts";
import { TWIST_WATCHERS } from "../../../test/support/sandbox-twists.ts";
import { safeMoves, simulate } from "../../bot-api/index.ts";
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

  test("sees an item in its view, and is kept off one that is solid", async () => {
    const twist = {
      items: { gem: {}, rock: { solid: true } },
      start(game) {
        const [head] = game.position.snakes[0].body;
        game.place("gem", game.nextCell(head, "up"));
        game.place("rock", game.nextCell(head, "right"));
      },
    };
    const turn = createGame({ mode: "classic", seed: 1, twists: [twist] }).observe(0);
    const { log } = await answerOf(TWIST_WATCHERS[ending], { file, turn });
    const [, , inView, safe] = JSON.parse(log);
    expect(inView).toContainEqual([4, 8]);
    expect(safe).toEqual(["up", "down"]);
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
