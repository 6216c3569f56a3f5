import { expect, test } from "vitest";
import { decodeText } from "../util/decode-text.ts";
import { builtInLevels } from "./built-in.ts";
import { readLevelFile } from "./level-file.ts";
import { cellKey } from "./level-plan.ts";
import { findProblems } from "./problems.ts";

const DEAD_END = "can't be left: a snake can't turn round in a dead end.";

function problemsOf(picture, header = "goal: 1") {
  const [plan] = readLevelFile(`edges: solid\n${header}\n${picture.replaceAll(" ", "\n")}`).plans;
  return findProblems(plan).map(({ severity, message, cells }) =>
    [`${severity}:`, message, ...cells.map(cellKey)].join(" "),
  );
}

test.each([
  [">... .... .... ....", []],
  [".... .... .... ....", ["error: The level has no start snake."]],
  [">... .A.. .... ....", ["error: This portal has no destination. 1,2"]],
  [">... .1.. .... ....", ["error: This tunnel has no second mouth. 1,2"]],
  ["<... .... .... ....", ["warning: This start snake faces a wall. 0,3"]],
  [".... >!.. .... ....", ["warning: This start snake faces a hazard. 0,2"]],
  [">... .... #### ..##", ["warning: 2 cells of floor can't be reached. 0,0 1,0"]],
  [">... .... .### .###", [`warning: 2 cells of floor ${DEAD_END} 0,1 0,0`]],
  [">... .... .### ?###", []],
  [
    ">..A .... #### a.## ..##",
    ["warning: 4 cells of floor can't be left: no way leads back to a start. 0,1 1,1 0,0 1,0"],
  ],
  [">..A .... #### a.?# ..##", []],
  [">..A b... #### a.B# ..##", []],
])("%s", (picture, problems) => expect(problemsOf(picture)).toEqual(problems));

test("a destination in a wall is an error, on both cells", () => {
  expect(problemsOf(">... .... .... ...#", "portal: 0,0 to 3,0")[0]).toBe(
    "error: This portal leads to a wall. A destination must be plain floor. 0,0 3,0",
  );
});

test("a goal must leave room for the snake, a food and the way out", () => {
  expect(problemsOf("o>.. .... .... ....", "goal: 12")).toEqual([]);
  expect(problemsOf("o>.. .... .... ....", "goal: 13")).toEqual([
    "warning: The goal of 13 can't fit: the snake has room to eat 12.",
  ]);
});

test("the built-in levels have none", () => {
  expect(builtInLevels().flatMap(({ plan }) => findProblems(plan))).toEqual([]);
});

test("a level that was saved as Windows-1252 opens, with a warning to save it as UTF-8", () => {
  const header = decodeText(Buffer.from("goal: 1\nauthor: Zoë", "latin1"));
  expect(problemsOf(">... .... .... ....", header)).toEqual([
    expect.stringMatching(/^warning: .* Save the file as UTF-8/),
  ]);
  expect(problemsOf(">... .... .... ....", "goal: 1\nauthor: Zoë")).toEqual([]);
});
