import { expect, it } from "vitest";
import { positionFrom } from "../../../../test/support/picture.ts";
import { letterPairs } from "./portals.ts";

it("gives one letter to each destination and one to each tunnel", () => {
  const [first, second] = positionFrom("P . P p").portals;
  const [here, there] = [
    { x: 0, y: 1 },
    { x: 4, y: 1 },
  ];
  const pairs = letterPairs([
    { ...here, kind: "tunnel", to: there },
    first,
    { x: 2, y: 1, kind: "random" },
    { ...there, kind: "tunnel", to: here },
    second,
  ]);
  expect(pairs.map(({ letter }) => letter)).toEqual(["A", "B", "A", "B"]);
});

it("never gives two destinations one mark, however many there are", () => {
  const portals = Array.from({ length: 60 }, (_, x) => ({
    x,
    y: 0,
    kind: "static",
    to: { x, y: 1 },
  }));
  expect(new Set(letterPairs(portals).map(({ letter }) => letter)).size).toBe(60);
});
