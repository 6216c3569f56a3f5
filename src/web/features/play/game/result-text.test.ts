import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forager, sweeper } from "../../../../../test/support/move-choosers.ts";
import { PLAYGROUND } from "../../../../../test/support/setups.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import { createGame, replayPositions } from "../../../../index.ts";
import { MODES } from "../../../../modes/index.ts";
import { listOf } from "../../../../util/lists.ts";
import { Match } from "./match.ts";
import { resultsOf, resultTextOf } from "./result-text.ts";

const NAMES = listOf(32, (seat) => `Snake${"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef"[seat]}`);

/** The first `people` seats are people's, though the driver makes every move. */
function played(given, driver, people = 1) {
  const setup = resolveSetup({ seed: 1, ...given });
  const players = listOf(setup.players, (seat) => ({
    name: NAMES[seat],
    bot: seat < people ? undefined : { kind: "built-in", name: "random" },
  }));
  const game = createGame({ seed: 1, ...given });
  const moves = players.map(() => "");
  while (!game.over) {
    const step = driver(game);
    step.forEach((move, seat) => (moves[seat] += move?.[0] ?? "-"));
    game.step(step);
  }
  return new Match({ setup, players, past: { moves, durationMs: 0 } });
}

const straight = () => [null, null];
const toTheWayOut = forager(1, 0);
const SMALL_LEVEL = (goal) => `name: Pond\ngoal: ${goal}\nedges: solid\n....\n....\n....\no>..`;

describe("the words", () => {
  test("a crashed snake that has more points wins on points", () => {
    const snakes = [
      { body: [{ x: 5, y: 1 }], heading: "right", score: 10 },
      { body: [{ x: 0, y: 3 }], heading: "right", score: 2 },
    ];
    const match = played(
      { mode: "arcade", options: { foodLimit: 0 }, position: { width: 8, height: 8, snakes } },
      straight,
      2,
    );
    expect(resultTextOf(match)).toEqual({
      headline: "SnakeA wins!",
      detail: "SnakeA wins on points, 10 to 2.",
    });
    expect(resultsOf(match)).toMatchObject([
      { name: "SnakeA", turns: 2 },
      { name: "SnakeB", turns: 7 },
    ]);
  });

  test("Party ends with its time, and its table has the cut-offs", () => {
    const match = played(
      { mode: "party", players: 2, options: { seconds: 1, foodCount: 0 } },
      straight,
    );
    expect(resultTextOf(match).detail).toBe("Time is up. You and SnakeB tie on points, with 0.");
    expect(resultsOf(match)).toMatchObject([{ cutOffs: 0 }, { cutOffs: 0 }]);
  });

  test("a death names whose it is", () => {
    const match = played({ mode: "blockade" }, (game) => ["down", game.turn % 2 ? "left" : "down"]);
    expect(resultTextOf(match)).toEqual({
      headline: "Game Over",
      detail: "You hit a wall. SnakeB is the last snake standing.",
    });
  });

  test.each([
    [1, "Level complete!", "You cleared “Pond”."],
    [2, "You win!", "You cleared both levels."],
  ])("clearing %i levels", (count, headline, detail) => {
    const levels = listOf(count, () => SMALL_LEVEL(1));
    expect(resultTextOf(played({ mode: "campaign", levels }, toTheWayOut))).toEqual({
      headline,
      detail,
    });
  });

  test("filling a level is not clearing the campaign", () => {
    const levels = [SMALL_LEVEL(100), SMALL_LEVEL(1)];
    expect(resultTextOf(played({ mode: "campaign", levels }, sweeper)).detail).toBe(
      "You filled level 1 of 2, which ends the game.",
    );
  });

  test("a full board is told as that, and of a bot in the third person", () => {
    const setup = { mode: "classic", levels: [SMALL_LEVEL(1)] };
    expect(resultTextOf(played(setup, sweeper, 0))).toEqual({
      headline: "SnakeA wins!",
      detail: "SnakeA filled the whole board.",
    });
  });
});

const DEATH_WORDS = {
  wall: /hit a wall/i,
  self: /own body/,
  snake: /ran into (Snake|the enemy)/i,
  "head-on": /head-on/,
  hazard: /hazard/,
  starved: /starved/i,
  "worn-out": /worn down/,
};

const seatCounts = MODES.flatMap(({ id, players: { min, max } }) =>
  listOf(max - min + 1, (more) => [id, min + more]).filter(
    ([, players]) => id !== "party" || [2, 5, 32].includes(players),
  ),
);

test.each(seatCounts)("the end screen of %s for %i agrees with the replay", (mode, players) => {
  const games = fc.record({
    seed: fc.nat(),
    people: fc.integer({ min: 0, max: Math.min(players, 4) }),
    blunders: fc.constantFrom(0, 5, 40),
    maxTurns: fc.constantFrom(8, 40, 150),
    stallTurns: fc.constantFrom(null, null, 12),
    levels: fc.constantFrom(undefined, [PLAYGROUND]),
  });
  const property = fc.property(games, ({ seed, people, blunders, levels, ...options }) => {
    const match = played({ mode, seed, players, levels, options }, forager(seed, blunders), people);
    const { headline, detail } = resultTextOf(match);

    // From here on, every fact comes from the replay's file.
    const replay = match.toReplay({ moves: [], durationMs: 0 });
    const positions = [...replayPositions(JSON.stringify(replay))];
    const { winners, turn } = positions.at(-1);
    // In Party a crash is no end, so the end screen tells of none.
    const inPlay = (snake) => (mode === "party" ? { ...snake, alive: true, death: null } : snake);
    const snakes = positions.at(-1).snakes.slice(0, players).map(inPlay);
    const living = snakes.filter(({ alive }) => alive).length;
    const called = (seat) => (people === 1 && seat === 0 ? "You" : NAMES[seat]);
    const verdict = detail.split(". ").at(-1);

    const isGoodNews = winners.some((seat) => people === 0 || seat < people);
    if (!isGoodNews) expect(headline).toBe("Game Over");
    else if (winners.length > 1) expect(headline).toBe("A tie!");
    else expect(headline).toMatch(new RegExp(`^${called(winners[0])} wins?!$|^Level complete!$`));

    const isCleared = /cleared/.test(detail);
    expect(isCleared).toBe(mode === "campaign" && winners.length === 1);
    if (players > 1) {
      expect(verdict.match(/You|Snake[A-Za-f]/g) ?? []).toEqual(winners.map(called));
      expect(/draw/.test(verdict)).toBe(winners.length === 0);
    }
    const isBySurvival = ["blockade", "brainy", "battlesnake"].includes(mode);
    const isLastStanding = isBySurvival && players > 1 && living === 1;
    expect(/last snake standing/.test(detail)).toBe(isLastStanding);
    expect(/on points/.test(detail)).toBe(players > 1 && winners.length > 0 && !isLastStanding);
    const isCutShort = living > 0 && !isLastStanding && !isCleared;
    expect(/turns ran out/.test(detail)).toBe(isCutShort && turn === options.maxTurns);
    expect(/Nobody ate/.test(detail)).toBe(isCutShort && turn < options.maxTurns);

    const scores = replay.players.map(({ score }) => score);
    const [, best, next] = /on points, (?:with )?(-?\d+)(?: to (-?\d+))?/.exec(detail) ?? [];
    const ranked = scores.toSorted((a, b) => b - a);
    if (best) expect([Number(best), scores[winners[0]]]).toEqual([ranked[0], ranked[0]]);
    if (next) expect(Number(next)).toBe(ranked[1]);
    if (/still alive/.test(detail)) {
      expect(snakes.some(({ alive, score }) => !alive && score >= scores[winners[0]])).toBe(true);
    }

    const followed = people === 1 || players === 1 ? snakes[0].death : null;
    if (followed) expect(detail.split(". ")[0]).toMatch(new RegExp(`^${called(0)} `));
    if (followed) expect(detail).toMatch(DEATH_WORDS[followed.cause]);
    else expect(Object.values(DEATH_WORDS).filter((words) => words.test(detail))).toEqual([]);

    const results = resultsOf(match);
    expect(
      results
        .slice(0, winners.length)
        .map(({ seat }) => seat)
        .sort(),
    ).toEqual([...winners].sort());
    for (const { seat, name, won, fate, turns, gained, lost, score } of results) {
      const history = positions.map((position) => inPlay(position.snakes[seat]));
      expect({ name, won, turns, score }).toEqual({
        name: replay.players[seat].name,
        won: winners.includes(seat),
        turns: history.filter(({ alive }) => alive).length - 1,
        score: scores[seat],
      });
      if (snakes[seat].death) expect(fate).toMatch(DEATH_WORDS[snakes[seat].death.cause]);
      else expect(fate).toBeNull();
      if (mode !== "brainy") continue;
      const rises = history
        .slice(1)
        .map((snake, step) => Math.max(0, snake.score - history[step].score));
      expect(history[0].score + gained - lost).toBe(score);
      expect(gained).toBeGreaterThanOrEqual(rises.reduce((a, b) => a + b, 0));
    }
  });
  fc.assert(property, { seed: 12, numRuns: 30 });
});
