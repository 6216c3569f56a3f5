import { expect, it } from "vitest";
import { boardOf } from "../body-path.ts";
import { posedPosition } from "../posed-position.ts";
import { ChangingTerrain } from "./terrain.ts";

const [OLD, NEW, NEWER] = [0, 1, 2].map((x) => ({ x, y: 0 }));

function step(terrain, before, after, nowMs) {
  const positionOf = (walls) => walls && posedPosition({ width: 5, height: 5, walls });
  const scene = { previous: positionOf(before), position: positionOf(after), edges: "solid" };
  const board = boardOf(scene);
  terrain.begin(scene, nowMs, true);
  return (atMs) => terrain.groundAt(scene, board, atMs);
}

it("adds each new wall to the ground once it has popped in", () => {
  const terrain = new ChangingTerrain();
  const first = step(terrain, [OLD], [OLD, NEW], 0);
  expect(first(0).plan.walls).toEqual([OLD]);
  expect(first(50)).toBe(first(0));
  const second = step(terrain, [OLD, NEW], [OLD, NEW, NEWER], 100);
  expect(second(100).plan.walls).toEqual([OLD]);
  expect(second(300).plan.walls).toEqual([OLD, NEW]);
  expect(second(400).plan.walls).toEqual([OLD, NEW, NEWER]);
});

it("has every wall at once after a seek", () => {
  const terrain = new ChangingTerrain();
  step(terrain, [OLD], [OLD, NEW], 0);
  expect(step(terrain, null, [OLD, NEW], 10)(10).plan.walls).toEqual([OLD, NEW]);
});
