/** Rooms of twins, who play alike and differ in one other thing. That must not move their places. */
import { expect, test } from "vitest";
import { Random } from "../../engine/random.ts";
import { fitSkills } from "./bradley-terry.ts";
import { fitOptionsFor, LADDER_GAMES } from "./games-needed.ts";
import { Matchmaker } from "./matchmaker.ts";

const SEATS = 4;
const CORES = 2;

class SimulatedRoom {
  games = [];
  running = [];
  clock = 0;

  /** Bots 0 and 1 are the best twins, 2 and 3 the next, and so on. */
  constructor(size, seed, costOf = () => 1) {
    this.random = Random.fromSeed(seed);
    this.matchmaker = new Matchmaker(this.random);
    this.costOf = costOf;
    this.bots = Array.from({ length: size }, (_, player) => ({
      player,
      trueSkill: -0.3 * Math.floor(player / 2),
      version: 1,
      evidence: 0,
      target: LADDER_GAMES.rest,
    }));
  }

  /** False once all rest. */
  finishOneGame() {
    for (
      let bots;
      this.running.length < CORES && (bots = this.matchmaker.nextGame(this.bots, SEATS));
    ) {
      const luck = () => -Math.log(-Math.log(this.random.fraction()));
      const seats = bots.map(({ player, version, trueSkill }) => ({
        player,
        version,
        place: -trueSkill - luck(),
      }));
      const endsAt = bots.reduce((sum, { player }) => sum + this.costOf(player), this.clock);
      this.running.push({ seats, endsAt });
      for (const bot of bots) bot.evidence++;
    }
    const game = this.running.sort((a, b) => a.endsAt - b.endsAt).shift();
    if (!game) return false;
    this.clock = game.endsAt;
    return this.games.push(game.seats) > 0;
  }

  play(count) {
    for (let played = 0; played < count && this.finishOneGame();) played++;
  }

  refit() {
    const isPresent = ({ player, version }) => this.bots[player].version === version;
    const games = this.games.map((seats) => seats.filter(isPresent));
    const estimates = fitSkills(this.bots.length, games, fitOptionsFor(SEATS));
    for (const bot of this.bots) Object.assign(bot, estimates[bot.player]);
  }

  places() {
    this.refit();
    return this.bots.map(
      ({ skill }) => 1 + this.bots.filter((other) => other.skill > skill).length,
    );
  }
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const trials = (count, trial) => Array.from({ length: count }, (_, seed) => trial(seed));
const gapOfTwins = (places) => 2 * mean(places.map((place, bot) => (bot % 2 ? place : -place)));

test("after 200 games, a bot that costs 50 times as much stands where its twin does", () => {
  const rooms = trials(200, (seed) => {
    const room = new SimulatedRoom(16, seed, (bot) => (bot % 2 ? 50 : 1));
    room.play(200);
    return room.places();
  });
  expect(Math.abs(mean(rooms.map(gapOfTwins)))).toBeLessThan(0.5);
  expect(Math.abs(mean(rooms.map(([best, itsTwin]) => itsTwin - best)))).toBeLessThan(0.5);
  expect(mean(rooms.map(([best, itsTwin]) => (best + itsTwin) / 2))).toBeLessThan(2.5);
});

test("after 60 resubmissions, a bot that was submitted anew rests where its older twin does", () => {
  const rooms = trials(20, (seed) => {
    const room = new SimulatedRoom(30, seed);
    room.play(Infinity);
    for (let resubmission = 0; resubmission < 60; resubmission++) {
      room.bots[2 * (resubmission % 15) + 1].version++;
      room.refit();
      room.play(50);
    }
    room.refit();
    room.play(Infinity);
    return room.places();
  });
  expect(Math.abs(mean(rooms.map(gapOfTwins)))).toBeLessThan(0.5);
  expect(mean(rooms.map(([best, itsTwin]) => (best + itsTwin) / 2))).toBeLessThan(2.5);
});
