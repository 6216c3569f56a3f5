import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drive, forager } from "../../test/support/move-choosers.ts";
import { botThat } from "../../test/support/sandbox-bots.ts";
import { answerOf, answersOf, load, SEED, smallTurn } from "../../test/support/sandbox.ts";
import { SETUP_FAMILIES } from "../../test/support/setups.ts";
import { simulate } from "../bot-api/index.ts";
import { createGame } from "../index.ts";

/** A cheap digest, since a whole turn would not fit in the log. */
const DIGEST = `(text) => [...text].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) | 0, 0)`;
const digestOf = (value) => String((0, eval)(DIGEST)(JSON.stringify(value)));
const botThatDigests = (value) => botThat(`console.log((${DIGEST})(JSON.stringify(${value})))`);

describe("the turn", () => {
  test.each(SETUP_FAMILIES)("arrives whole in $family", async ({ setups }) => {
    const bot = await load(botThatDigests("turn"));
    fc.assert(
      fc.property(setups, (setup) => {
        const game = createGame(setup);
        const player = bot.start(SEED, 1000);
        for (let look = 0; look < 3; look++) {
          const turn = drive(game, forager(look, 5), 15 * look).observe(0);
          expect(player.answer(turn).log).toBe(digestOf(turn));
        }
        player.leave();
      }),
      { numRuns: 5 },
    );
  });

  test("keeps numbers that outgrow 32 bits", async () => {
    const turn = smallTurn();
    turn.board.elapsedMs = 2 ** 40 + 1;
    turn.you.score = -(2 ** 35) - 1;
    expect((await answerOf(botThatDigests("turn"), { turn })).log).toBe(digestOf(turn));
  });

  test("brings fields and kinds of thing that the sandbox has never heard of", async () => {
    const turn = smallTurn();
    turn.weather = { wind: [0.5, -1], note: "Stürmisch 🐍" };
    turn.you.frozen = turn.board.snakes[0].frozen = true;
    turn.you.body[0].striped = true;
    turn.board.lanterns = [{ x: 1, y: 2, lit: null }];
    turn.board.items.push({ x: 3, y: 3, kind: "crate", solid: true, label: "A" });
    turn.view.ahead = turn.view.cells[0].kind = "lava";
    turn.board.names = Object.fromEntries(
      Array.from({ length: 600 }, (_, n) => [`k${n}`, `v${n}`]),
    );
    expect((await answerOf(botThatDigests("turn"), { turn })).log).toBe(digestOf(turn));
  });

  test("can be read many moves later, and takes up memory until it is dropped", async () => {
    const turn = smallTurn();
    turn.board.walls = Array(100_000).fill({ x: 10, y: 10 });
    const keeping = (count) => `const turns = [];
      ${botThat(`if (turns.push(turn) === 5) console.log(turns[0].you.body.length, turns[0].board.walls.length);
        if (turns.length > ${count}) turns.shift()`)}`;
    const few = await answersOf(keeping(5), { turn, turns: 40 });
    expect(few[4].log).toBe("3 100000");
    expect(few.filter(({ fault }) => fault)).toEqual([]);
    const all = await answersOf(keeping(99), { turn, turns: 40 });
    expect(all.some(({ fault }) => fault?.includes("Out of memory"))).toBe(true);
  });

  test("can be kept, read later and changed", async () => {
    const bot = await load(`let first;
      ${botThat(`if (first) console.log(first.board.turn, first.you.body[0], { ...turn }.board.turn);
        first ??= turn;
        if (turn !== first) { turn.you.body = []; turn.board = null; console.log(turn.you.body, turn.board) }`)}`);
    const game = createGame({ mode: "classic", seed: 1 });
    const { x, y } = game.observe(0).you.head;
    const player = bot.start(SEED, 100);
    player.answer(game.observe(0));
    game.step(["up"]);
    expect(player.answer(game.observe(0)).log).toBe(`0 { x: ${x}, y: ${y} } 1\n[] null`);
  });

  test("on the largest board, the helpers' maps don't fill the memory", async () => {
    const options = { width: 256, height: 256 };
    const turn = createGame({ mode: "classic", seed: 1, options }).observe(0);
    const answers = await answersOf(botThat("api.safeMoves({ ...turn })"), { turn, turns: 200 });
    expect(answers.filter(({ fault }) => fault)).toEqual([]);
  });

  test.each(["classic", "portal", "campaign", "arcade", "blockade", "hunted"])(
    "simulate plays %s as it does outside",
    async (mode) => {
      const turn = createGame({ mode, seed: 3 }).observe(0);
      const game = simulate(turn);
      for (let step = 0; step < 5; step++) game.step(["up", "up"]);
      const inside = `(() => {
        const game = api.simulate(turn).clone();
        for (let step = 0; step < 5; step++) game.step(["up", "up"]);
        return game.save();
      })()`;
      expect((await answerOf(botThatDigests(inside), { turn })).log).toBe(digestOf(game.save()));
    },
  );
});

describe("the budget", () => {
  const spendDownTo = (share) => botThat(`while (api.budgetLeft() > ${share});`);

  test("has a unit of about one interpreted flood fill of 11×11", async () => {
    const { budget, log } = await answerOf(
      botThat(`const seen = new Set(["0,0"]), queue = [{ x: 0, y: 0 }];
        for (const { x, y } of queue) {
          for (const next of [{ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 }]) {
            const key = next.x + "," + next.y;
            if (next.x < 0 || next.y < 0 || next.x > 10 || next.y > 10 || seen.has(key)) continue;
            seen.add(key);
            queue.push(next);
          }
        }
        console.log(seen.size)`),
    );
    expect(log).toBe("121");
    expect(budget.used).toBeGreaterThan(0.5);
    expect(budget.used).toBeLessThan(2);
  });

  test("charges little for a turn that is hardly read", async () => {
    const turn = createGame({ mode: "campaign", seed: 1 }).observe(0);
    expect((await answerOf(botThat("turn.view.ahead"), { turn })).budget.used).toBeLessThan(0.03);
  });

  test("starts at 100, and is topped up each turn", async () => {
    const answers = await answersOf(spendDownTo(0.5), { turns: 3, budget: 10 });
    expect(answers.map(({ budget }) => Math.round(budget.available))).toEqual([100, 60, 40]);
    expect(answers.map(({ budget }) => Math.round(budget.used))).toEqual([50, 30, 20]);
  });

  test.each([
    [1, 100],
    [100, 100],
    [500, 500],
  ])("with a top-up of %d holds at most %d", async (budget, most) => {
    const answers = await answersOf(botThat(""), { turns: 3, budget });
    expect(answers.map((answer) => answer.budget.available)).toEqual([most, most, most]);
  });

  test("a move that goes a little over is an overrun too", async () => {
    expect(await answerOf(spendDownTo(0))).toMatchObject({
      move: null,
      fault: expect.stringContaining("Over budget"),
      budget: { available: 100, used: 100 },
    });
  });

  test("an overrun starts the bot afresh, and after three it is not asked", async () => {
    const source = `let calls = 0; ${botThat("console.log(++calls); while (calls === 2);")}`;
    const answers = await answersOf(source, { turns: 8 });
    expect(answers.map(({ log }) => log ?? "-").join("")).toBe("121212--");
    expect(answers.map(({ move }) => move?.[0] ?? "-").join("")).toBe("u-u-u---");
    expect(answers[1].fault).toContain("starts afresh");
    expect(answers[7].fault).toMatch(/Over budget.*no longer asked/);
  });

  test("an error is no strike, and the bot keeps its variables", async () => {
    const source = `let calls = 0; ${botThat("if (++calls < 5) throw new Error(`no ${calls}`)")}`;
    const answers = await answersOf(source, { turns: 5 });
    expect(answers[3]).toMatchObject({ fault: "bot.ts:3: Error: no 4", line: 3 });
    expect(answers[4].move).toBe("up");
  });
});

describe("logs and marks", () => {
  test("show values as a console does, those of the top level first", async () => {
    const source = `console.log("loaded"); ${botThat(`const a = { s: "é😀" }; a.a = a;
      console.log("a\\0", a, [1n, null], new Map([[1, new Set([2])]]), move, new Uint8Array(2))`)}`;
    const [first, second] = await answersOf(source, { turns: 2 });
    expect(second.log).toBe(
      'a\\u0000 { s: "é😀", a: [circular] } [1, null] Map { 1 => Set { 2 } } [function move] [0, 0]',
    );
    expect(first.log).toBe(`loaded\n${second.log}`);
  });

  test("are capped for each turn", async () => {
    const source = botThat(`for (let i = 0; i < 1100; i++) {
      console.log("0123456789");
      api.mark({ x: i, y: 1 }, "long label ".repeat(5));
    }`);
    for (const { move, log, marks } of await answersOf(source, { turns: 2 })) {
      expect(move).toBe("up");
      expect(log.slice(4000)).toBe("\n… (the rest of this turn's log is cut)");
      expect([marks.length, marks[0].label.length]).toEqual([1000, 40]);
    }
  });

  test("a mark that is on no cell is dropped, and a label becomes text", async () => {
    const source = botThat('api.mark({ x: "a" }); api.mark({ x: 1, y: 2 }, 3)');
    expect((await answerOf(source)).marks).toEqual([{ x: 1, y: 2, label: "3" }]);
  });
});
