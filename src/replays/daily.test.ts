import { expect, test } from "vitest";
import { createGame } from "../index.ts";
import { listOf } from "../util/lists.ts";
import { dailySetup } from "./daily.ts";

const DAYS = listOf(5 * 366, (day) =>
  new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
);

test("every day of five years has a seed of its own, and a game that opens with food and a clear way", () => {
  for (const day of DAYS) {
    const game = createGame(dailySetup(day));
    expect([day, game.safeMoves(0).includes("right"), game.position().food.length > 0]).toEqual([
      day,
      true,
      true,
    ]);
  }
  expect(new Set(DAYS.map((day) => dailySetup(day).seed)).size).toBe(DAYS.length);
});

test("a day's challenge never changes, since stored replays are checked against it", () => {
  expect(dailySetup("2026-01-31")).toEqual({
    mode: "classic",
    seed: "158af0283208336bf56ab8ac85ea21c0",
    players: 1,
    options: {
      width: 21,
      height: 17,
      tickMs: 120,
      edges: "solid",
      foodCount: 5,
      foodKinds: "all",
      replenish: "batch",
      tunnels: 2,
      enemies: 1,
      enemyLength: 6,
      enemySkill: "wander",
    },
  });
});
