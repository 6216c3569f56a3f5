import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PATIENTLY, testCompetition, wanderer } from "../../../../test/support/test-competition.ts";
import { openDatabase } from "../db/open-database.ts";

test("the ladder rests at 100 games, wakes for a new version or game, and keeps 20 replays each", async () => {
  const { enter, submit, read, organise, overview, folder, warnings } = await testCompetition();
  const gamesOf = async () => (await overview()).participants.map(({ games }) => games);
  const ada = await enter("Ada");
  await enter("Bo");
  await expect.poll(gamesOf, PATIENTLY).toEqual([100, 100]);
  await submit(ada, wanderer("better"));
  await expect.poll(gamesOf, PATIENTLY).toEqual([100, 200]);

  const { games } = await read("/me", ada);
  expect(games.map(({ id }) => id)).toEqual(Array.from({ length: 20 }, (_, at) => 200 - at));
  // A page may still be listing a game that has just dropped out.
  expect(await read("/me/games/150", ada)).toMatchObject({ id: 150, version: 2 });
  const database = await openDatabase(join(folder, "events.sqlite"));
  onTestFinished(() => database.destroy());
  const seeds = (await database.selectFrom("games").select("seed").execute()).map(
    ({ seed }) => seed,
  );
  expect(new Set(seeds.filter((seed) => /^[\da-f]{32}$/.test(seed))).size).toBe(200);
  expect(await database.selectFrom("replays").select("gameId").execute()).toHaveLength(20);

  await organise("PATCH", "/settings", { budget: 5 });
  await expect.poll(gamesOf, PATIENTLY).toEqual([100, 100]);
  expect(warnings).toEqual([]);
});

test("a new bot is provisional and in the middle, and then the better one leads in points", async () => {
  const { enter, read, organise, overview } = await testCompetition({
    options: { width: 8, height: 8, maxTurns: 12 },
  });
  await enter("Reckless", 'export const move = () => "up";');
  expect(await read("/standings")).toMatchObject([{ points: 1000, games: 0, isProvisional: true }]);
  await enter("Wary");
  await expect.poll(async () => (await overview()).games, PATIENTLY).toBe(100);
  const [wary, reckless] = await read("/standings");
  expect([wary.name, wary.isProvisional, wary.points + reckless.points]).toEqual([
    "Wary",
    undefined,
    2000,
  ]);
  expect(wary.points).toBeGreaterThan(1050);

  await organise("PATCH", "/participants/1", { isAbsent: true });
  await expect
    .poll(() => read("/standings"))
    .toMatchObject([{ points: 1000, isProvisional: true }]);
});

test("a final that settles first closes submissions, and plays on at the cut before it starts", async () => {
  const { enter, read, organise, overview, submit } = await testCompetition();
  const [ada] = [await enter("Ada"), await enter("Bo"), await enter("Cy")];
  await organise("POST", "/final", { finalists: 2, settlesFirst: true });
  expect(await read("/room")).toMatchObject({ isSettling: true, final: null });
  expect((await overview()).gamesToSettle[2]).toBeGreaterThan(0);
  expect((await submit(ada, wanderer("late"))).body.error).toContain("about to begin");

  await expect.poll(async () => (await read("/room")).final?.stage, PATIENTLY).toBe("revealing");
  const { isSettling, standings } = await read("/room");
  expect(isSettling).toBe(false);
  // All three play alike, so the two at the cut can't be told apart.
  expect(standings[1].games).toBeGreaterThanOrEqual(200);
  expect((await overview()).msPerGame).toBeGreaterThan(0);
});
