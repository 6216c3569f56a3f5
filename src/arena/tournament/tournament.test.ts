import { describe, expect, test } from "vitest";
import { outcomeOf, voidOutcome } from "./outcome.ts";
import { Tournament } from "./tournament.ts";

const namesOf = (count) => Array.from({ length: count }, (_, bot) => `bot ${bot}`);

/** The outcome in which bots finish in the order of `strength`, the highest first. */
function decidedBy(strength) {
  return ({ bots }) => {
    const seats = bots.map((bot) => ({
      bot,
      place: bots.filter((other) => strength(other) > strength(bot)).length,
      score: strength(bot),
      faults: 0,
    }));
    return { seats, winners: bots.map((_, at) => at).filter((at) => !seats[at].place), turns: 1 };
  };
}

async function play(field, plan, outcome = decidedBy((bot) => bot), ahead = 4) {
  const tournament = new Tournament(namesOf(field), { seats: 2, seed: 1, ...plan });
  const fixtures = [];
  await tournament.play(ahead, async (fixture, game) => {
    fixtures.push(fixture);
    // Later games often finish first.
    for (let wait = (game * 7) % 5; wait > 0; wait--) await Promise.resolve();
    return outcome(fixture, game);
  });
  return { tournament, fixtures, ...tournament.ranking() };
}

const timesSeated = (fixtures, bot, seat) =>
  fixtures.filter(({ bots }) => bots[seat] === bot).length;

describe("a round robin", () => {
  test.each([
    [5, 2, 4, 10],
    [6, 3, 3, 20],
    [5, 4, 8, 5],
  ])(
    "of %i bots in %i seats gives each group its %i games, evenly seated",
    async (field, seats, games, groups) => {
      const { fixtures, tournament } = await play(field, { format: "round-robin", seats, games });
      expect(tournament.schedule.mostGames).toBe(groups * games);
      const met = new Map();
      for (const { bots } of fixtures)
        met.set(`${bots.toSorted()}`, (met.get(`${bots.toSorted()}`) ?? 0) + 1);
      expect([...met.values()]).toEqual(Array(groups).fill(games));
      for (let bot = 0; bot < field; bot++) {
        for (let seat = 0; seat < seats; seat++) {
          expect(timesSeated(fixtures, bot, seat)).toBe(fixtures.length / field);
        }
      }
    },
  );

  test("ranks by strength, and counts who beat whom", async () => {
    const { order, standings, beat } = await play(4, { format: "round-robin", games: 6 });
    expect(order).toEqual([3, 2, 1, 0]);
    expect(standings.map(({ wins }) => wins)).toEqual([18, 12, 6, 0]);
    expect(beat[1]).toEqual([0, 0, 6, 6]);
    for (const { rating, mu, sigma } of standings) expect(rating).toBeCloseTo(mu - 3 * sigma);
  });
});

test("rated matchmaking sorts a large field in far fewer games than a round robin", async () => {
  const { order, standings, fixtures } = await play(61, { format: "rated", games: 20 });
  expect(fixtures).toHaveLength(600);
  for (const { games } of standings) expect([18, 20]).toContain(games);
  const misplacement = order.reduce((sum, bot, rank) => sum + Math.abs(60 - bot - rank), 0) / 61;
  // A shuffled field would be 20 places out.
  expect(misplacement).toBeLessThan(5);
});

describe("a knock-out", () => {
  const bracketOf = ({ schedule }) =>
    schedule.rounds.map((round) => round.map(({ sides }) => sides.map(({ bot }) => bot).join("v")));

  test("gives the top seeds byes, keeps them apart, and stops a match once it is won", async () => {
    const favourite = decidedBy((bot) => -bot);
    const { tournament, fixtures, order } = await play(
      6,
      { format: "knockout", games: 3 },
      favourite,
    );
    expect(bracketOf(tournament)).toEqual([["0", "3v4", "1", "2v5"], ["0v3", "1v2"], ["0v1"]]);
    expect(fixtures).toHaveLength(10);
    expect(fixtures.slice(-2).map(({ bots }) => bots)).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(order.slice(0, 2)).toEqual([0, 1]);
  });

  test("settles a level match by score, and then by seed", async () => {
    const drawn = (scoreOf) => (fixture) => ({ ...decidedBy(scoreOf)(fixture), winners: [] });
    const plan = { format: "knockout", games: 3 };
    const [byScore, bySeed] = [
      await play(
        2,
        plan,
        drawn((bot) => bot),
      ),
      await play(
        2,
        plan,
        drawn(() => 1),
      ),
    ];
    expect([byScore.order[0], bySeed.order[0]]).toEqual([1, 0]);
    expect(bySeed.fixtures).toHaveLength(3);
  });
});

test.each(["round-robin", "rated", "knockout"])(
  "%s gives the same standings however many games are under way",
  async (format) => {
    const upsets = (fixture, game) => decidedBy((bot) => (bot * game * 31 + bot) % 7)(fixture);
    const [one, many] = [
      await play(7, { format, games: 5 }, upsets, 1),
      await play(7, { format, games: 5 }, upsets, 50),
    ];
    expect(many.standings).toEqual(one.standings);
  },
);

test("a void game changes no rating", async () => {
  const { standings } = await play(2, { format: "round-robin", games: 2 }, ({ bots }) =>
    voidOutcome(bots),
  );
  expect(standings).toMatchObject(Array(2).fill({ mu: 25, wins: 0, games: 2 }));
});

describe("places", () => {
  const report = (winners, players, diedOn) => ({
    result: {
      turns: 9,
      winners,
      players: players.map(([score, alive]) => ({ score, alive, faults: 0 })),
    },
    deaths: [],
    diedOn,
  });
  const placesOf = (...args) => outcomeOf(...args).seats.map(({ place }) => place);

  test("go to those who lasted, in a game of survival", () => {
    const players = [
      [9, false],
      [1, true],
      [2, false],
      [5, false],
    ];
    expect(placesOf([0, 1, 2, 3], new Map(), report([1], players, [3, null, 9, 3]))).toEqual([
      2, 0, 1, 2,
    ]);
  });

  test("go by score where a dead snake can win", () => {
    const players = [
      [9, false],
      [1, true],
      [2, false],
    ];
    expect(placesOf([0, 1, 2], new Map(), report([0], players, [3, null, 4]))).toEqual([0, 2, 1]);
  });

  test("put a forfeit last, and let a bot that is left alone win", () => {
    const outcome = outcomeOf([4, 7], new Map([[4, "It does not load."]]));
    expect(outcome).toMatchObject({ winners: [1], seats: [{ place: 1 }, { place: 0 }] });
  });
});
