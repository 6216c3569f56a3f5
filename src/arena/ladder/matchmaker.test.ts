import { expect, test } from "vitest";
import { Random } from "../../engine/random.ts";
import { targetsBeforeFinal } from "./games-needed.ts";
import { gamesStillNeeded, Matchmaker } from "./matchmaker.ts";

const room = (size, evidence = 0) =>
  Array.from({ length: size }, () => ({ evidence, target: 100 }));
const newMatchmaker = () => new Matchmaker(Random.fromSeed(1));

/** Plays games of four until all rest, and returns how many there were. */
function play(competitors, afterEach = () => undefined) {
  const matchmaker = newMatchmaker();
  for (let played = 0; ; played++) {
    const players = matchmaker.nextGame(competitors, 4);
    if (!players || afterEach(played)) return played;
    for (const one of players) one.evidence++;
  }
}

test("everybody comes to rest, and then only a new version asks for games", () => {
  const competitors = room(30);
  expect(play(competitors)).toBeLessThan(900);
  expect(Math.min(...competitors.map(({ evidence }) => evidence))).toBe(100);
  competitors[7].evidence = 0;
  expect(play(competitors)).toBe(100);
});

test("a bot that is submitted after every third game starves no other", () => {
  const competitors = room(30, 100);
  competitors[1].evidence = 10;
  const played = play(competitors, (games) => {
    if (games % 3 === 0) competitors[0].evidence = 0;
    return competitors[1].evidence === 100;
  });
  expect(played).toBeLessThan(500);
});

test("a lone bot waits, and a small room plays with the seats that it can fill", () => {
  expect(newMatchmaker().nextGame(room(1), 4)).toBeNull();
  expect(newMatchmaker().nextGame(room(3), 4)).toHaveLength(3);
});

test.each([
  ["a new room", room(30)],
  ["one new version", [...room(29, 100), ...room(1)]],
  ["a mixed room", [...room(20, 100), ...room(6, 70), ...room(4, 10)]],
])("the games until rest are foreseen within a seventh, for %s", (_, competitors) => {
  const foreseen = gamesStillNeeded(competitors, 4);
  expect(Math.abs(foreseen / play(competitors) - 1)).toBeLessThan(1 / 7);
});

test("before a final, only those near the cut need many games, and benchmarks none", () => {
  const competitors = [2, 0.1, 0.05, 0, -2].map((skill) => ({
    skill,
    error: 0.1,
    canQualify: skill !== 0.05,
  }));
  expect(targetsBeforeFinal(competitors, 2)).toEqual([20, 200, 0, 200, 20]);
  expect(targetsBeforeFinal(competitors, 3)).toEqual([20, 20, 0, 20, 20]);
  expect(targetsBeforeFinal(competitors, 8)).toEqual([20, 20, 0, 20, 20]);
});
