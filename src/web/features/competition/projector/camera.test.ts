import { expect, test } from "vitest";
import { Camera, zoomFor } from "./camera.ts";

const VIEW = { width: 24, height: 12 };
const board = (...snakes) => ({
  width: 48,
  height: 32,
  snakes: snakes.map(([x, y, score]) => ({ alive: true, score, body: [{ x, y }] })),
});

test("only a board that is too large to follow is drawn larger", () => {
  const box = { width: 900, height: 600 };
  expect([
    zoomFor(board(), box),
    zoomFor({ width: 11, height: 11 }, { width: 2000, height: 500 }),
  ]).toEqual([2, 1]);
});

test.each([
  ["the leader", board([20, 10, 1], [40, 22, 9]), { x: 35.5, y: 22 }],
  ["two that are about to meet", board([20, 10, 1], [24, 14, 1], [45, 30, 9]), { x: 22, y: 12 }],
  ["no more than the corner", board([0, 0, 1]), { x: 11.5, y: 5.5 }],
])("the camera shows %s", (_, position, centre) => {
  expect(new Camera().follow(position, VIEW, 0)).toEqual(centre);
});

test("it stays with a snake for a while when the lead changes", () => {
  const camera = new Camera();
  camera.follow(board([14, 8, 2], [34, 24, 1]), VIEW, 0);
  const overtaken = board([14, 8, 2], [34, 24, 3]);
  expect(camera.follow(overtaken, VIEW, 1000).x).toBe(14);
  expect(camera.follow(overtaken, VIEW, 9000).x).toBeCloseTo(34);
});
