import { expect, test } from "vitest";
import { categoryOf, oneRowPerGame } from "./played-games.ts";

const seat = (id, name, score, more = {}) => ({
  id,
  name,
  score,
  human: true,
  mode: "classic",
  date: `2026-03-0${id}T12:00:00Z`,
  durationMs: 100 * score,
  ...more,
});

test("a game for two is one row, and a bot's score is nobody's", () => {
  const scores = [
    seat("2", "Ada", 3),
    seat("2", "Bo", 5),
    seat("1", "Ada", 1),
    seat("1", "Careful", 40, { human: false, durationMs: 100 }),
  ];
  expect(oneRowPerGame(scores)).toMatchObject([
    { name: "Ada", score: 1, durationMs: 100 },
    { name: "Ada and Bo", score: 5, durationMs: 500 },
  ]);
});

test("a game that was only watched goes by its best bot", () => {
  const scores = [
    seat("1", "Random", 1, { human: false }),
    seat("1", "Careful", 4, { human: false }),
  ];
  expect(oneRowPerGame(scores)).toMatchObject([{ name: "Careful", score: 4 }]);
});

test("a daily game is not filed under its mode", () => {
  expect(["2026-03-01", null].map((daily) => categoryOf(seat("1", "Ada", 1, { daily })))).toEqual([
    "daily",
    "classic",
  ]);
});
