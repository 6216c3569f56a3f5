import { expect, test } from "vitest";
import { rootOf } from "../../../../../test/support/search-state.ts";
import { createGame } from "../../../../index.ts";

function rootWith(head, food, ruleset = "standard") {
  const position = { width: 100, height: 100, snakes: [{ body: [head] }], food };
  const game = createGame({ mode: "battlesnake", seed: 1, position, options: { ruleset } });
  return rootOf(game.observe(0), 20);
}

test("the window lies round the head, and keeps to the board", () => {
  const { graph } = rootWith({ x: 50, y: 97 }, []);
  expect([graph.window.columns.start, graph.window.rows.start]).toEqual([40, 80]);
  expect(graph.indexOf({ x: 60, y: 97 })).toBe(graph.outside);
});

test("it reaches across an edge that wraps", () => {
  const { graph, root } = rootWith({ x: 0, y: 50 }, [], "wrapped");
  const left = 2;
  expect(graph.next(root.us.head, left)).toBe(graph.indexOf({ x: 99, y: 50 }));
  expect(graph.next(root.us.head, left)).toBe(root.us.head - 1);
});

test.each([
  ["standard", { x: 19, y: 50 }],
  ["wrapped", { x: 92, y: 50 }],
])("in %s, food beyond it shows at its nearest edge", (ruleset, edge) => {
  const { graph, root } = rootWith({ x: 1, y: 50 }, [{ x: 80, y: 50 }], ruleset);
  expect(root.terrain.meals.map(({ cell }) => cell)).toEqual([graph.indexOf(edge)]);
});
