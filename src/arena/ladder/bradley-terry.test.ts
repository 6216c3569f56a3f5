import { expect, test } from "vitest";
import { fitSkills } from "./bradley-terry.ts";
import { fitOptionsFor } from "./games-needed.ts";

const duels = (winner, loser, count) =>
  Array(count).fill([
    { player: winner, place: 1 },
    { player: loser, place: 2 },
  ]);
const skillsOf = (players, games) =>
  fitSkills(players, games, fitOptionsFor(2)).map(({ skill }) => skill);

test.each([10, 100])(
  "three wins in four are the same odds, whether %i are lost or more",
  (lost) => {
    const [better, worse] = skillsOf(2, [...duels(0, 1, 3 * lost), ...duels(1, 0, lost)]);
    expect(better - worse).toBeCloseTo(Math.log(0.745 / 0.255), 2);
    expect(better + worse).toBeCloseTo(0);
  },
);

test("a bot with no games stands in the middle, and one win does not make it the best", () => {
  const games = [...duels(0, 1, 40), ...duels(1, 0, 10)];
  expect(skillsOf(3, games)[2]).toBeCloseTo(0);
  const [best, , newcomer] = skillsOf(3, [...games, ...duels(2, 1, 1)]);
  expect(newcomer).toBeGreaterThan(0);
  expect(newcomer).toBeLessThan(best);
});

test("in a circle of wins, the pair that has met far more often counts no more", () => {
  const skills = skillsOf(3, [...duels(0, 1, 5000), ...duels(1, 2, 200), ...duels(2, 0, 200)]);
  for (const skill of skills) expect(skill).toBeCloseTo(0, 2);
});
