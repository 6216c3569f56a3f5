import { expect, test } from "vitest";
import { gameFrom } from "../../../../../test/support/picture.ts";
import { rootOf } from "../../../../../test/support/search-state.ts";
import { has } from "../state/bitboard.ts";
import { Territory } from "./territory.ts";

const tidy = (drawing) => drawing.trim().replace(/\n +/g, "\n");

/** Draws our cells as `a`, and the rivals' as `b`. */
function partitioned(drawing, { mode = "battlesnake", options = {}, steps = 20, winsTies = true }) {
  const turn = gameFrom(mode, drawing, { options }).observe(0);
  const { root, graph } = rootOf(turn);
  const territory = new Territory(graph, steps);
  territory.partition(root, winsTies);
  const letterAt = (cell) =>
    has(territory.ours.cells, cell) ? "a" : has(territory.theirs.cells, cell) ? "b" : ".";
  const rows = Array.from({ length: turn.height }, (_, y) =>
    Array.from({ length: turn.width }, (_, x) => letterAt(graph.indexOf({ x, y }))).join(" "),
  );
  return { picture: rows.reverse().join("\n"), ...territory };
}

test("each cell goes to the side that is there first, and a tie as it is told", () => {
  const drawing = `. . . * . . .
                   . A . . . B .
                   . . . . . . *`;
  const won = partitioned(drawing, {});
  expect(won.picture).toBe(
    tidy(`a a a a b b b
          a a a a b b b
          a a a a b b b`),
  );
  expect([won.ours.mealSteps, won.theirs.mealSteps]).toEqual([3, 2]);
  const lost = partitioned(drawing, { winsTies: false });
  expect(lost.picture.split("\n")[0]).toBe("a a a b b b b");
  expect(lost.ours.mealSteps).toBe(0);
});

test("a body is a way out only if it has moved on by the time that we are there", () => {
  const bottomRow = (tail) =>
    partitioned(
      `> v # # # #
       ^ A # # # #
       ^ . # # # #
       ^ < < ${tail} . .`,
      {},
    )
      .picture.split("\n")
      .at(-1);
  expect(bottomRow(".")).toBe("a a a a a a");
  expect(bottomRow("<")).toBe(". . . . . .");
});

test("it spreads across an edge that wraps, from one word of a bitboard to another", () => {
  const { picture } = partitioned(
    `. . . . . . . . . . . .
     . . . . . . . . . . . .
     . . . . . . B . . . . .
     A . . . . . . . . . . .`,
    { options: { ruleset: "wrapped" }, steps: 1 },
  );
  expect(picture).toBe(
    tidy(`a . . . . . . . . . . .
          . . . . . . b . . . . .
          a . . . . b . b . . . .
          . a . . . . b . . . . a`),
  );
});

test("it spreads through a tunnel", () => {
  const { picture } = partitioned(
    `. . . # . . .
     > A 1 # 1 . .
     . . . # . . .
     . . . # . . *`,
    { mode: "classic", steps: 1 },
  );
  expect(picture.split("\n")[1]).toBe("a . . . . a .");
});
