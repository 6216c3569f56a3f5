import { expect, test } from "vitest";
import { listOf } from "../util/lists.ts";
import { Random } from "./random.ts";

test("every order of a shuffle is about as likely", () => {
  const random = Random.fromSeed(1);
  const orders = listOf(6000, () => random.shuffled(["a", "b", "c"]).join(""));
  const counts = [...new Set(orders)].map((order) => orders.filter((one) => one === order).length);
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test("fractions spread from 0 up to 1", () => {
  const random = Random.fromSeed(1);
  const tenths = listOf(500, () => Math.floor(random.fraction() * 10));
  expect(new Set(tenths)).toEqual(new Set(listOf(10, (tenth) => tenth)));
});

test("a search finds the only answer among many, and gives up when there is none", () => {
  const random = Random.fromSeed(1);
  expect(random.search(10_000, (index) => (index === 77 ? "found" : null))).toBe("found");
  expect(random.search(10_000, () => null)).toBeNull();
});
