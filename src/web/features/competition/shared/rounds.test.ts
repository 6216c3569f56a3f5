import { expect, test } from "vitest";
import { tieBreakOf, unrevealedGame } from "./rounds.ts";

test.each([
  [true, 31, "Level at 1–1, and won on total score, 31 to 28."],
  [true, 28, "Level at 1–1 and on total score, so it went to the higher seed."],
  [false, 31, null],
])("a tie-break is explained (%#)", (isTieBreak, score, sentence) => {
  const sides = [
    { id: 1, wins: 1, score: 28 },
    { id: 2, wins: 1, score },
  ];
  expect(tieBreakOf({ isTieBreak, sides, winner: 2 })).toBe(sentence);
});

test.each([
  [8, 8],
  [7, null],
  [null, null],
])("an overview whose next game is %j may ask for %j", (id, game) => {
  const final = { rounds: [{ matches: [{ games: [] }, { games: [6, 7] }] }] };
  expect(unrevealedGame(final, id)).toBe(game);
});
