import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PATIENTLY, testEvent, wanderer } from "../../../test/support/test-event.ts";
import { openDatabase } from "./database.ts";

test("the ladder rests at 100 games, wakes for a new version or game, and keeps 20 replays each", async () => {
  const { enter, submit, read, organise, overview, folder, warnings } = await testEvent();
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
