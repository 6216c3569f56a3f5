import { expect, test } from "vitest";
import { Random } from "../../../engine/random.ts";
import { createGame } from "../../../index.ts";
import { TWIST_IDS } from "../../../twist-api/built-in-ids.ts";
import { listOf } from "../../../util/lists.ts";
import { surpriseMix } from "./surprise-mix.ts";
import { FOOD_TWISTS } from "./twist-words.ts";

const mixes = (present, hasFood = true) =>
  listOf(200, (seed) => surpriseMix(present, hasFood, Random.fromSeed(seed)));

test("a surprise is two or three different twists, and any can come", () => {
  expect(new Set(mixes([]).map((mix) => new Set(mix).size))).toEqual(new Set([2, 3]));
  expect(new Set(mixes([]).flat())).toEqual(new Set(TWIST_IDS));
});

test("it brings a twist that is not on, and still comes when all are", () => {
  const allButWalls = TWIST_IDS.filter((id) => id !== "walls");
  for (const mix of mixes(allButWalls)) expect(mix).toContain("walls");
  for (const mix of mixes(TWIST_IDS)) expect(mix.length).toBeGreaterThan(1);
});

test("it has no two twists that undo each other", () => {
  expect(mixes([]).filter((mix) => mix.includes("warp") && mix.includes("flip"))).toEqual([]);
});

test("in a mode without food it leaves out just those that bring nothing to it", () => {
  const idle = TWIST_IDS.filter((id) => {
    const { food, items, light } = createGame({
      mode: "blockade",
      seed: 1,
      twists: [id],
    }).position();
    return food.length + items.length === 0 && !light;
  });
  expect(FOOD_TWISTS).toEqual(idle);
  expect(TWIST_IDS.filter((id) => !mixes([], false).flat().includes(id))).toEqual(idle);
});
