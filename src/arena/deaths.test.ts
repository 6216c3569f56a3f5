import { expect, test } from "vitest";
import { resolveSetup } from "../game/setup.ts";
import { playGame } from "./play-game.ts";

test("a game reports how and when each seat died", async () => {
  const snakes = [
    { body: [{ x: 0, y: 10 }] },
    { body: [{ x: 2, y: 0 }], health: 3 },
    { body: [{ x: 4, y: 0 }] },
  ];
  const setup = resolveSetup({
    mode: "battlesnake",
    seed: 1,
    options: { minimumFood: 0, foodSpawnChance: 0 },
    position: { turn: 5, snakes },
  });
  const climber = { name: "climber", answer: () => ({ move: "up" as const }) };
  const { deaths, diedOn } = await playGame(setup, [climber, climber, climber]);
  expect(deaths).toEqual(["wall", "starved", null]);
  expect(diedOn).toEqual([6, 8, null]);
});
