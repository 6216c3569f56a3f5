import { expect, test } from "vitest";
import { Random } from "../engine/random.ts";
import { Matchmaker } from "./matchmaker.ts";

const room = (size, games = 0) => Array.from({ length: size }, (_, id) => ({ id, games, work: 0 }));

/** Plays up to so many games of four, and returns how many there were. */
function play(matchmaker, field, most, costOf = () => 10) {
  for (let played = 0; played < most; played++) {
    const players = matchmaker.nextGame(field, 4, 100);
    if (!players) return played;
    for (const one of players) {
      one.games++;
      one.work += costOf(one);
      matchmaker.charge(one.id, costOf(one));
    }
  }
  return most;
}

const newMatchmaker = () => new Matchmaker(100, Random.fromSeed(1));

test("a slow bot gets the same work as the others, and so fewer games", () => {
  const field = room(12);
  play(newMatchmaker(), field, 240, ({ id }) => (id === 0 ? 100 : 10));
  const [slow, ...others] = field;
  expect(slow.games).toBeLessThan(12);
  for (const { work } of others) expect(Math.abs(work - slow.work)).toBeLessThanOrEqual(200);
});

test("everybody comes to rest, and then only a new version asks for games", () => {
  const [matchmaker, field] = [newMatchmaker(), room(30)];
  expect(play(matchmaker, field, 10_000)).toBeLessThan(900);
  expect(Math.min(...field.map(({ games }) => games))).toBe(100);
  field[7].games = 0;
  expect(play(matchmaker, field, 10_000)).toBe(100);
});

test("a new version plays next, however much its author has had", () => {
  const [matchmaker, field] = [newMatchmaker(), room(30, 5)];
  matchmaker.charge(7, 1e6);
  field[7].games = 0;
  expect(matchmaker.nextGame(field, 4, 100)).toContain(field[7]);
  field[7].games = 1;
  expect(matchmaker.nextGame(field, 4, 100)).not.toContain(field[7]);
});

test("a lone bot waits, and a small room plays with the seats that it can fill", () => {
  expect(newMatchmaker().nextGame(room(1), 4, 100)).toBeNull();
  expect(newMatchmaker().nextGame(room(3), 4, 100)).toHaveLength(3);
});
