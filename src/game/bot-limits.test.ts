import { expect, test } from "vitest";
import { withBotLimits, withoutBotLimits } from "./bot-limits.ts";
import { resolveSetup } from "./setup.ts";

const setupOf = (changes) => resolveSetup({ mode: "classic", seed: 1, ...changes });
const levelOf = (side) => `${".".repeat(side)}\n`.repeat(side).replace(".", ">");

test.each([
  ["4 turns a cell without a meal, and 200,000 in all", {}, 200_000, 4 * 17 * 15],
  ["a mode's own limit stays", { mode: "brainy" }, 1000, 4 * 48 * 32],
  ["a user's own limits stay", { options: { maxTurns: 5, stallTurns: 6 } }, 5, 6],
  ["20,000 in all with twists", { twists: ["poison"] }, 20_000, 4 * 17 * 15],
  ["a level's size counts", { levels: [levelOf(5)] }, 200_000, 100],
  [
    "a campaign's largest level counts",
    { mode: "campaign", levels: [5, 9, 6].map(levelOf) },
    200_000,
    324,
  ],
  [
    "a position's size counts",
    { position: { width: 4, snakes: [{ body: [{ x: 0, y: 0 }] }] } },
    200_000,
    240,
  ],
])("with a bot seated: %s", (_, changes, maxTurns, stallTurns) => {
  expect(withBotLimits(setupOf(changes)).options).toMatchObject({ maxTurns, stallTurns });
});

test("taking the limits off again gives the first setup", () => {
  for (const setup of [
    setupOf({}),
    setupOf({ mode: "brainy" }),
    setupOf({ options: { stallTurns: 6 } }),
  ]) {
    expect(withoutBotLimits(withBotLimits(setup))).toEqual(setup);
  }
});
