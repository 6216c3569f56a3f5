import { expect, test } from "vitest";
import { PATIENTLY, testCompetition } from "../../../../test/support/test-competition.ts";

async function finalOf(people, options) {
  const event = await testCompetition({}, options);
  for (let person = 1; person <= people; person++) await event.enter(`P${person}`);
  await event.startFinal({ finalists: 5 });
  return { ...event, final: async () => (await event.read("/room")).final };
}

const revealedGames = ({ rounds }) =>
  rounds.flatMap(({ matches }) => matches.flatMap(({ games }) => games));

test("a final gives nothing away before it is revealed", async () => {
  const { final, organise, ask, submit, join } = await finalOf(6);
  const start = await final();
  expect(start.rounds.map(({ name }) => name)).toEqual(["Quarter-final", "Semi-final", "Final"]);
  expect(start.rounds[0].matches.map(({ isBye }) => isBye)).toEqual([true, false, true, true]);
  expect(start.rounds[2].matches).toMatchObject([{ sides: [null, null], winner: null }]);
  expect((await submit(await join("Late"), "")).body.error).toContain("final has begun");
  expect((await organise("PATCH", "/settings", { budget: 9 })).status).toBe(409);

  await organise("PATCH", "/final", { speed: 0.25 });
  await organise("POST", "/final/next-game");
  const { showing, rounds } = await final();
  expect(showing).toMatchObject({ round: 0, match: 1, speed: 0.25 });
  expect(rounds).toEqual(start.rounds);
  expect((await ask("GET", `/games/${showing.game}`)).status).toBe(200);
  expect((await ask("GET", `/games/${showing.game + 1}`)).status).toBe(404);

  await organise("POST", "/final/next-game");
  expect(revealedGames(await final())).toEqual([showing.game]);
  await organise("POST", "/final/settle-round");
  const settled = await final();
  expect(settled).toMatchObject({ showing: null, podium: [] });
  expect(settled.rounds.map(({ matches }) => matches.every(({ winner }) => winner))).toEqual([
    true,
    false,
    false,
  ]);
});

test("left to itself, it shows every game and ends on a podium", async () => {
  const { final, organise, overview } = await finalOf(4);
  const { games } = (await overview()).final;
  await organise("PATCH", "/final", { speed: 64, isAutomatic: true });
  await organise("POST", "/final/settle-round");
  await expect.poll(async () => (await final()).stage, PATIENTLY).toBe("over");
  const over = await final();
  expect(revealedGames(over)).toHaveLength(games);
  expect(over.podium.map(({ place }) => place)).toEqual([1, 2, 3, 3]);
  expect(over.podium[0].id).toBe(over.rounds[1].matches[0].winner);

  await organise("DELETE", "/final");
  expect(await final()).toBeNull();
});

test("asking twice for a game skips none, and one that was revealed can be shown again", async () => {
  const { final, organise, overview } = await finalOf(2, { hasStandIns: false });
  await organise("PATCH", "/final", { speed: 0.25 });
  const game = (await overview()).final.nextGame;
  for (let click = 0; click < 2; click++) await organise("POST", "/final/show", { game });
  expect((await final()).showing).toMatchObject({ game, isRepeat: false });
  expect((await organise("POST", "/final/show", { game: game + 1 })).status).toBe(409);
  for (let click = 0; click < 2; click++) await organise("POST", "/final/end-game");
  expect(revealedGames(await final())).toEqual([game]);

  await organise("POST", "/final/settle-round");
  const over = await final();
  await organise("POST", "/final/show", { game });
  expect(await final()).toMatchObject({ ...over, showing: { game, isRepeat: true } });
  await organise("PATCH", "/final", { speed: 64 });
  await expect.poll(final, PATIENTLY).toEqual(over);
  // Nobody dies in eight turns, so each game is a draw with equal scores.
  const [{ sides, isTieBreak }] = over.rounds[0].matches;
  expect([isTieBreak, ...sides.map(({ score }) => score)]).toEqual([true, 24, 24]);
});

test("a finalist can't be marked absent or removed, and anybody else can", async () => {
  const { final, organise, read } = await finalOf(6);
  const before = await final();
  const [first, , , , , last] = await read("/standings");
  for (const [method, body] of [["PATCH", { isAbsent: true }], ["DELETE"]]) {
    expect(await organise(method, `/participants/${first.id}`, body)).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining("call it off first") },
    });
    expect((await organise(method, `/participants/${last.id}`, body)).status).toBe(200);
  }
  expect(await final()).toEqual(before);
});

test("a final gets its podium even if a new event starts before its games are played", async () => {
  const { enter, organise } = await testCompetition();
  for (const name of ["Ada", "Bo"]) await enter(name);
  await Promise.all([organise("POST", "/final"), organise("POST", "/events")]);
  const podium = async () => (await organise("GET", "/events/1")).body.final.podium;
  await expect.poll(podium, PATIENTLY).toHaveLength(2);
});
