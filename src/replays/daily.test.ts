import { expect, test } from "vitest";
import { storeSetup } from "../game/resolved-setup.ts";
import { resolveTwists } from "../game/twists/resolve-twists.ts";
import { createGame } from "../index.ts";
import { listOf } from "../util/lists.ts";
import { isDailyChallenge } from "./is-daily-challenge.ts";
import { dailyGame, dailySetup, dailyTwists } from "./daily.ts";
import { fingerprint } from "./fingerprint.ts";

const DAYS = listOf(5 * 366, (day) =>
  new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10),
);

test("every day of five years has a seed of its own, and a game that opens with food and a clear way", () => {
  for (const day of DAYS) {
    const game = createGame(dailySetup(day));
    const { food, items } = game.position();
    const hasFood = food.length > 0 || items.some(({ kind }) => ["key", "crate"].includes(kind));
    expect([day, game.safeMoves(0).includes("right"), hasFood]).toEqual([day, true, true]);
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

const [PLAIN_DAYS, TWISTED_DAYS] = [DAYS.slice(0, 396), DAYS.slice(396)];

test("the days before February 2027 are as the first release gave them, without twists", () => {
  expect([PLAIN_DAYS.at(-1), TWISTED_DAYS[0]]).toEqual(["2027-01-31", "2027-02-01"]);
  expect(fingerprint(PLAIN_DAYS.map(dailySetup))).toBe("a8e7f5d069d89ecb4aaec876078b08ff");
});

test("most later days have one or two twists, which never change either", () => {
  const mixes = TWISTED_DAYS.map(dailyTwists);
  expect(new Set(mixes.map(({ length }) => length))).toEqual(new Set([0, 1, 2]));
  expect(mixes.filter(({ length }) => length > 0).length / mixes.length).toBeGreaterThan(0.8);
  expect(new Set(mixes.flat()).size).toBe(12);
  expect(mixes).not.toContainEqual(["keys", "crates"]);
  expect(fingerprint(mixes)).toBe("339beca4094021ab6e9b945fd67e7262");
});

test("a game is the day's challenge only with the day's twists", () => {
  const day = TWISTED_DAYS.find((one) => dailyTwists(one).length === 2);
  const stored = storeSetup(dailyGame(day, resolveTwists(dailyTwists(day))));
  expect(isDailyChallenge(stored, day)).toBe(true);
  expect(isDailyChallenge({ ...stored, twists: stored.twists.slice(1) }, day)).toBe(false);
  expect(isDailyChallenge({ ...stored, twists: undefined }, day)).toBe(false);
  expect(() => dailyGame(day)).toThrow("was not given its own twists");
});
