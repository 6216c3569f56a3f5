import { expect, test } from "vitest";
import { DEAD_END } from "../../test/support/battlesnake-files.ts";
import { readTestsOfFile } from "./position-tests.ts";

const bodies = JSON.stringify(DEAD_END.bodies.slice(0, 2));

test("a snake of /move bodies is found by its name in any case", () => {
  expect(readTestsOfFile(bodies, "a.json", "bIRCH")).toMatchObject({
    tests: [{ seat: 1 }, { seat: 1 }],
    warnings: [],
  });
});

test("bodies that lack the snake give no test, and a warning with their names", () => {
  expect(readTestsOfFile(bodies, "a.json", "Brich")).toEqual({
    tests: [],
    warnings: ['a.json: It has no snake "Brich", only "Alder" and "Birch".'],
  });
});
