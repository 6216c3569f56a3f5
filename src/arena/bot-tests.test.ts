import { expect, test } from "vitest";
import { createGame } from "../game/create-game.ts";
import { InputError } from "../util/errors.ts";
import { formatBotTests, parseBotTests, tryBotTest } from "./bot-tests.ts";

const game = createGame({ mode: "classic", seed: 1, players: 2 }).save();
const kept = { name: "Zoë's corner", game, seat: 1, accept: ["up", "left"] };
const fileOf = (changes) => formatBotTests([kept, { ...kept, ...changes }]);

test("tests are read as they were written, on Windows too", () => {
  const text = formatBotTests([kept, kept]);
  expect(parseBotTests(text)).toEqual([kept, kept]);
  expect(parseBotTests(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual([kept, kept]);
});

test("a stray field of a game is dropped, even one too deep to be written out again", () => {
  const deep = "[".repeat(20_000) + "]".repeat(20_000);
  const text = formatBotTests([kept]).replace('"unseen":', `"stray":${deep},"unseen":`);
  expect(formatBotTests(parseBotTests(text))).toBe(formatBotTests([kept]));
});

test.each([
  ["or it is damaged", "{"],
  ["not a Snakeyard tests file", "[]"],
  ["is of version 2", fileOf({}).replace('"version":1', '"version":2')],
  ['tests[1].accept[0] must be "up", "down", "left" or "right"', fileOf({ accept: ["Up"] })],
  ['Test 2, "Zoë\'s corner", is damaged. seat must be from 0 to 1', fileOf({ seat: 2 })],
  ["is damaged. This is not a Snakeyard saved game", fileOf({ game: {} })],
  ["a list of at most 1000", formatBotTests(Array(1001).fill(kept))],
])("refuses a file with: %s", (message, text) => {
  expect(() => parseBotTests(text)).toThrow(InputError);
  expect(() => parseBotTests(text)).toThrow(message);
});

test.each([
  ["left", true],
  ["down", false],
  [null, false],
])("the move %s passes: %s", async (move, passed) => {
  const calls = [];
  const sit = (_, seat) => ({
    answer: ({ you }) => (calls.push(`seat ${seat} as ${you.seat}`), { move }),
    leave: () => calls.push("left"),
  });
  expect(await tryBotTest(kept, { create: sit })).toEqual({ passed, answer: { move } });
  expect(calls).toEqual(["seat 1 as 1", "left"]);
});
