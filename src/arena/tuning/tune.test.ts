import { expect, test } from "vitest";
import { Random } from "../../engine/random.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { listOf } from "../../util/lists.ts";
import { scaleOf, snap } from "./param-scale.ts";
import { tune } from "./tune.ts";

/** Duels in which a bot is its values, and wins by chance as often as its Elo says. */
function runnerFor(eloOf, capacity = 1) {
  const seeds = [];
  const run = ({ bots, setup }) => {
    seeds.push(setup.seed);
    const chance = 1 / (1 + 10 ** ((eloOf(bots[1]) - eloOf(bots[0])) / 400));
    const isWon = Random.fromSeed(fingerprint([setup.seed, bots])).fraction() < chance;
    return Promise.resolve({ result: { winners: [isWon ? 0 : 1], players: [] } });
  };
  return { capacity, run, seeds };
}

const planFor = (params, seed = 1, maxGames = 2000) => ({
  params,
  startValues: Object.fromEntries(params.map((one) => [one.name, one.default])),
  botWith: (values) => values,
  against: [],
  setup: { mode: "battlesnake", seed },
  budget: 1,
  maxGames,
});
const X = { name: "x", default: 0.1, min: 0, max: 1 };
const SEEDS = [1, 10_000, 20_000, 30_000, 40_000];

test.each([
  ["a hill", ({ x }) => -1500 * (x - 0.7) ** 2, 0.6, 0.8],
  ["an end of the range", ({ x }) => 400 * x, 0.9, 1],
  ["a step beyond a plateau", ({ x }) => (x > 0.7 ? 400 : 0), 0.71, 1],
])("it finds %s, and shows the gain", async (_, eloOf, low, high) => {
  for (const seed of SEEDS) {
    const { params, verdict, eloLow } = await tune(planFor([X], seed), runnerFor(eloOf));
    expect(params.x).toBeGreaterThanOrEqual(low);
    expect(params.x).toBeLessThanOrEqual(high);
    expect([verdict, eloLow > 0]).toEqual(["first", true]);
  }
});

test("many values that are the best already come to little harm", async () => {
  const params = listOf(16, (index) => ({ name: `x${index}`, default: 0.5, min: 0, max: 1 }));
  const eloOf = (values) => Object.values(values).reduce((sum, x) => sum - 100 * (x - 0.5) ** 2, 0);
  let total = 0;
  for (const seed of SEEDS)
    total += eloOf((await tune(planFor(params, seed), runnerFor(eloOf))).params);
  expect(total / SEEDS.length).toBeGreaterThan(-15);
});

test("a value that is not searched is played in every game, and is part of the answer", async () => {
  const played = new Set();
  const runner = runnerFor(({ x, work }) => (played.add(work), 400 * x));
  const { params } = await tune({ ...planFor([X]), startValues: { work: 7 } }, runner);
  expect(params).toEqual({ x: expect.closeTo(1, 0.6), work: 7 });
  expect([...played]).toEqual([7]);
});

test("it finds several at once, and keeps a count whole", async () => {
  const depth = { name: "depth", default: 2, min: 1, max: 9 };
  const eloOf = (values) => -120 * Math.abs(values.depth - 6) - 1500 * (values.x - 0.7) ** 2;
  const { params } = await tune(planFor([X, depth], 1, 4000), runnerFor(eloOf));
  expect(params).toEqual({ x: expect.closeTo(0.7, 0.6), depth: 6 });
});

test("against an opponent that wins every game near the start, it climbs by how long it lasts", async () => {
  const champion = {};
  const run = ({ bots }) => {
    const seat = 1 - bots.indexOf(champion);
    const { x } = bots[seat];
    const winner = x > 0.95 ? seat : 1 - seat;
    const players = bots.map((_, at) => ({ score: at === winner ? 9 : 3 }));
    const diedOn = bots.map((_, at) => (at === winner ? null : Math.round(100 * x)));
    return Promise.resolve({ result: { winners: [winner], players }, diedOn });
  };
  const plan = { ...planFor([X], 1, 600), against: [champion] };
  const { params, verdict } = await tune(plan, { capacity: 1, run });
  expect([params.x > 0.95, verdict]).toEqual([true, "first"]);
});

test("for a parameter that does nothing, it claims a gain no more often than its error rate", async () => {
  let claims = 0;
  for (let run = 0; run < 100; run++) {
    const { verdict } = await tune(
      planFor([X], 1000 * run, 300),
      runnerFor(() => 0),
    );
    claims += Number(verdict === "first");
  }
  expect(claims).toBeLessThanOrEqual(3);
});

test("the check has seeds that the search never saw", async () => {
  const runner = runnerFor(({ x }) => x);
  let searched = [];
  await tune(planFor([X], 1, 200), runner, {
    onSearch: () => void (searched = [...runner.seeds]),
    onCheck: () => undefined,
  });
  const checked = runner.seeds.slice(searched.length);
  expect([searched.length, checked.length]).toEqual([140, 60]);
  expect(Math.min(...checked)).toBeGreaterThan(Math.max(...searched));
});

test("a resumed search, on more threads, ends as an unbroken one does", async () => {
  const eloOf = ({ x }) => 300 * x;
  const states = [];
  const listener = {
    onSearch: (state) => void states.push(JSON.stringify(state)),
    onCheck: () => undefined,
  };
  const whole = await tune(planFor([X], 1, 400), runnerFor(eloOf), listener);
  for (const state of [states[3], states.at(-2), states.at(-1)]) {
    expect(
      await tune(planFor([X], 1, 400), runnerFor(eloOf, 4), undefined, JSON.parse(state)),
    ).toEqual(whole);
  }
});

test.each([
  [{ default: 3, min: 1, max: 8 }, [1, 8, 1]],
  [{ default: 0, min: 0, max: 1 }, [0, 1, 0.001]],
  [{ default: 1, min: 0, max: 5, step: 0 }, [0, 5, 0.01]],
  [{ default: 4 }, [0, 12, 1]],
  [{ default: 1 }, [0, 3, 0.01]],
  [{ default: -0.5 }, [-1.5, 0, 0.001]],
  [{ default: 0 }, [-1, 1, 0.01]],
])("the scale of %j is %j", (param, [min, max, step]) => {
  const scale = scaleOf({ name: "x", ...param });
  expect(scale).toEqual({ min, max, step: expect.closeTo(step, 9) });
  expect(snap(scale, param.default + step / 4)).toBe(param.default);
});
