import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isOnBoard } from "../../../../engine/board.ts";
import { cellKey, cellsOfStart } from "../../../../levels/level-plan.ts";
import { listOf } from "../../../../util/lists.ts";
import { blankPlan } from "../shared/level-plans.ts";
import { contentsOf, resize } from "./edits.ts";
import { applyStroke } from "./strokes.ts";

const EMPTY = { ...blankPlan(), width: 6, height: 4, starts: [] };
const SIGNS = { floor: ".", wall: "#", hazard: "!", static: "A", destination: "a" };
const MORE_SIGNS = { random: "?", tunnel: "1", snake: "o" };

/** A stroke such as "wall line 0,0 3,0", whose rows count from the top. */
function strokeOf(words, height) {
  const [tool, ...rest] = words.split(" ");
  const points = rest.filter((word) => word.includes(",")).map((word) => word.split(","));
  return {
    tool,
    shape: rest.find((word) => /line|rectangle|fill/.test(word)) ?? "pencil",
    leftRight: rest.includes("leftRight"),
    topBottom: rest.includes("topBottom"),
    points: points.map(([x, row]) => ({ x: Number(x), y: height - 1 - Number(row) })),
  };
}

const drawOn = (plan, ...strokes) =>
  strokes.reduce((drawn, words) => applyStroke(drawn, strokeOf(words, plan.height)), plan);
const draw = (...strokes) => drawOn(EMPTY, ...strokes);

function pictureOf(plan) {
  const [contentOf, signs] = [contentsOf(plan), { ...SIGNS, ...MORE_SIGNS }];
  const row = (y) => listOf(plan.width, (x) => signs[contentOf({ x, y })]).join("");
  return listOf(plan.height, row).reverse().join(" ");
}

test.each([
  ["a quick pencil leaves no gaps", ["wall 0,0 3,0 3,2"], "####.. ...#.. ...#.. ......"],
  ["a line heeds only its ends", ["wall line 0,0 5,0 3,3"], "#..... .#.... ..#... ...#.."],
  ["a rectangle is hollow", ["hazard rectangle 4,3 1,1"], "...... .!!!!. .!..!. .!!!!."],
  [
    "a fill stops at a slant",
    ["wall line 0,2 2,0", "hazard fill 0,0"],
    "!!#... !#.... #..... ......",
  ],
  ["a fill spares portals", ["static 0,0 5,3", "wall fill 2,2"], "A##### ###### ###### #####a"],
  [
    "an erased rectangle is solid",
    ["wall fill 0,0", "erase rectangle 1,0 3,2"],
    "#...## #...## #...## ######",
  ],
  ["one mirror doubles", ["wall leftRight 0,0 1,1"], "#....# .#..#. ...... ......"],
  ["two mirrors make four", ["wall leftRight topBottom 1,0"], ".#..#. ...... ...... .#..#."],
  ["mirrors leave portals alone", ["random leftRight 1,0"], ".?.... ...... ...... ......"],
  ["a wall takes a whole snake", ["snake 0,0 3,0", "wall 1,0"], ".#.... ...... ...... ......"],
  ["a snake is straight", ["snake 0,0 3,1"], "oooo.. ...... ...... ......"],
  ["a tapped snake finds room", ["snake 0,3"], "...... o..... o..... o....."],
  ["a tap turns a snake", ["snake 2,2", "snake 1,2"], "..o... ..o... ..o... ......"],
  [
    "erasing uncovers a destination",
    ["static 0,0 2,0", "wall 2,0", "erase 2,0"],
    "A.a... ...... ...... ......",
  ],
])("%s", (_, strokes, picture) => {
  expect(pictureOf(draw(...strokes))).toBe(picture);
});

describe.each(["static", "tunnel"])("a %s portal", (kind) => {
  const unlinked = [{ x: 0, y: 3, kind }];

  test("is the same from two taps as from one drag", () => {
    expect(draw(`${kind} 0,0`).portals).toStrictEqual(unlinked);
    expect(draw(`${kind} 0,0`, `${kind} 4,2`)).toEqual(draw(`${kind} 0,0 4,2`));
  });

  test("waits for a new far end when that is erased or cut off", () => {
    const linked = draw(`${kind} 0,0 5,0`);
    expect(drawOn(linked, "erase 5,0").portals).toStrictEqual(unlinked);
    expect(resize(linked, { width: 5, height: 4 }).portals).toStrictEqual(unlinked);
  });
});

test("a ninth snake is refused, and the eighth can still turn", () => {
  const full = drawOn({ ...EMPTY, width: 9 }, ...listOf(8, (x) => `snake ${x},0 ${x},1`));
  expect(() => drawOn(full, "snake 0,3 1,3")).toThrow("at most 8 snakes");
  expect(drawOn(full, "snake 7,1").starts.at(-1).heading).toBe("left");
});

test("a stroke that changes nothing gives the same plan, and so is no step to undo", () => {
  const plan = draw("wall 0,0", "tunnel 3,3");
  for (const stroke of ["wall 0,0", "erase 1,1", "tunnel 3,3"]) {
    expect(drawOn(plan, stroke)).toBe(plan);
  }
});

test("resizing keeps the top left corner", () => {
  const plan = draw("wall 0,0", "hazard 5,3", "static 1,1 2,2");
  expect(pictureOf(resize(plan, { width: 4, height: 5 }))).toBe("#... .A.. ..a. .... ....");
});

test("whatever is drawn, things stay on the board, one to a cell, and tunnels in pairs", () => {
  const stroke = fc.record({
    tool: fc.constantFrom("wall", "hazard", "erase", "static", "random", "tunnel", "snake"),
    shape: fc.constantFrom("pencil", "line", "rectangle", "fill"),
    leftRight: fc.boolean(),
    topBottom: fc.boolean(),
    points: fc.array(fc.record({ x: fc.nat(5), y: fc.nat(3) }), { minLength: 1, maxLength: 2 }),
  });
  const side = fc.integer({ min: 4, max: 7 });
  const strokes = fc.array(stroke, { maxLength: 8, size: "max" });
  fc.assert(
    fc.property(strokes, side, side, (all, width, height) => {
      const plan = resize(all.reduce(applyStroke, EMPTY), { width, height });
      const { walls, hazards, portals, starts } = plan;
      const things = [...walls, ...hazards, ...portals, ...starts.flatMap(cellsOfStart)];
      expect(new Set(things.map(cellKey)).size).toBe(things.length);
      const destinations = portals.flatMap(({ to }) => to ?? []);
      expect([...things, ...destinations].filter((cell) => !isOnBoard(plan, cell))).toEqual([]);
      for (const { kind, to, ...from } of portals) {
        if (kind === "tunnel" && to) expect(portals).toContainEqual({ ...to, kind, to: from });
      }
    }),
    { numRuns: 500 },
  );
});

test("of two portals that lead nowhere, a tap serves the chosen one, and a tap on one harms neither", () => {
  const plan = draw("static 0,0 1,0", "static 0,2 1,2", "erase 1,0", "erase 1,2");
  expect(drawOn(plan, "static 0,0")).toBe(plan);
  const linked = applyStroke(plan, { ...strokeOf("static 5,1", 4), chosenPortal: { x: 0, y: 3 } });
  expect(linked.portals.filter(({ to }) => to)).toEqual([
    { x: 0, y: 3, kind: "static", to: { x: 5, y: 2 } },
  ]);
});
