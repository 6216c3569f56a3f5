import { describe, expect, test } from "vitest";
import { placingsOf, voidPlacings } from "./placings.ts";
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

async function play(botCount, plan, placings = decidedBy((bot) => bot), ahead = 4) {
  const tournament = new Tournament(namesOf(botCount), { seats: 2, seed: 1, ...plan });
  const scheduledGames = [];
  await tournament.play(ahead, async (scheduledGame, game) => {
    scheduledGames.push(scheduledGame);
    // Later games often finish first.
    for (let wait = (game * 7) % 5; wait > 0; wait--) await Promise.resolve();
    return placings(scheduledGame, game);
  });
  return { tournament, scheduledGames, ...tournament.ranking() };
}

const timesSeated = (scheduledGames, bot, seat) =>
  scheduledGames.filter(({ bots }) => bots[seat] === bot).length;

describe("a round robin", () => {
  test.each([
    [5, 2, 4, 10],
    [6, 3, 3, 20],
    [5, 4, 8, 5],
  ])(
    "of %i bots in %i seats gives each group its %i games, evenly seated",
    async (botCount, seats, games, groups) => {
      const { scheduledGames, tournament } = await play(botCount, {
        format: "round-robin",
        seats,
        games,
      });
      expect(tournament.schedule.maxGames).toBe(groups * games);
      const met = new Map();
      for (const { bots } of scheduledGames)
        met.set(`${bots.toSorted()}`, (met.get(`${bots.toSorted()}`) ?? 0) + 1);
      expect([...met.values()]).toEqual(Array(groups).fill(games));
      for (let bot = 0; bot < botCount; bot++) {
        for (let seat = 0; seat < seats; seat++) {
          expect(timesSeated(scheduledGames, bot, seat)).toBe(scheduledGames.length / botCount);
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
  const { order, standings, scheduledGames } = await play(61, { format: "rated", games: 20 });
  expect(scheduledGames).toHaveLength(600);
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
    const { tournament, scheduledGames, order } = await play(
      6,
      { format: "knockout", games: 3 },
      favourite,
    );
    expect(bracketOf(tournament)).toEqual([["0", "3v4", "1", "2v5"], ["0v3", "1v2"], ["0v1"]]);
    expect(scheduledGames).toHaveLength(10);
    expect(scheduledGames.slice(-2).map(({ bots }) => bots)).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(order.slice(0, 2)).toEqual([0, 1]);
  });

  test("settles a level match by score, and then by seed", async () => {
    const drawn = (scoreOf) => (scheduledGame) => ({
      ...decidedBy(scoreOf)(scheduledGame),
      winners: [],
    });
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
    expect(bySeed.scheduledGames).toHaveLength(3);
  });
});

test.each(["round-robin", "rated", "knockout"])(
  "%s gives the same standings however many games are under way",
  async (format) => {
    const upsets = (scheduledGame, game) =>
      decidedBy((bot) => (bot * game * 31 + bot) % 7)(scheduledGame);
    const [one, many] = [
      await play(7, { format, games: 5 }, upsets, 1),
      await play(7, { format, games: 5 }, upsets, 50),
    ];
    expect(many.standings).toEqual(one.standings);
  },
);

test("a void game changes no rating", async () => {
  const { standings } = await play(2, { format: "round-robin", games: 2 }, ({ bots }) =>
    voidPlacings(bots),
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
  const placesOf = (...args) => placingsOf(...args).seats.map(({ place }) => place);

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
    const placings = placingsOf([4, 7], new Map([[4, "It does not load."]]));
    expect(placings).toMatchObject({ winners: [1], seats: [{ place: 1 }, { place: 0 }] });
  });
});
