import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { runCommand } from "../../../test/support/run-command.ts";
import { scratchFolder } from "../../../test/support/scratch-folder.ts";
import { PATIENTLY, testCompetition } from "../../../test/support/test-competition.ts";
import { verifyReplay } from "../../replays/playback.ts";

const SOLO = { mode: "hunted", options: { maxTurns: 40 } };
const EATER = `import { safeMoves, shortestPath, visibleFood } from "snakeyard/bot";
export const move = (turn) => (shortestPath(turn, visibleFood(turn)) ?? safeMoves(turn))[0] ?? "up";`;
const CRASHER = 'export const move = () => "down";';

test("a lone bot plays the ladder at once, and stands by its mean score", async () => {
  const { enter, read, store } = await testCompetition(SOLO);
  const token = await enter("Ada", EATER);
  await expect.poll(async () => (await read("/standings"))[0]?.games, PATIENTLY).toBe(100);
  const seats = await store.read(({ db }) => db.selectFrom("seats").select("score").execute());
  const mean = seats.reduce((sum, { score }) => sum + score, 0) / seats.length;
  expect(mean).toBeGreaterThan(0);
  const [{ points, rating }] = await read("/standings");
  expect(rating).toBeCloseTo(mean, 5);
  // A running mean may round either way from a half.
  expect(Math.abs(points - mean)).toBeLessThan(0.051);
  expect((await read("/me", token)).games[0].players).toHaveLength(1);
});

test("finalists play one board side by side, in secret until it is shown, and the export plays it again", async () => {
  const event = await testCompetition(SOLO);
  const { enter, read, ask, organise, overview } = event;
  for (const name of ["Bo", "Cy"]) await enter(name, CRASHER);
  await enter("Ada", EATER);
  await event.startFinal();
  const { nextGame } = (await overview()).final;
  for (const id of [nextGame, nextGame + 1])
    expect((await ask("GET", `/games/${id}`)).status).toBe(404);

  await organise("POST", "/final/show", { game: nextGame });
  const { replay, beside } = await read(`/games/${nextGame}`);
  const [match] = (await read("/room")).final.rounds[0].matches.filter(({ isBye }) => !isBye);
  expect([replay, beside].map(({ players }) => players[0].name)).toEqual(
    match.sides.map(({ name }) => name),
  );
  expect(beside.setup).toEqual(replay.setup);
  expect([replay, beside].flatMap((one) => verifyReplay(one).problems)).toEqual([]);

  for (let round = 0; round < 2; round++) await organise("POST", "/final/settle-round");
  const { id, final } = await read("/room");
  expect(final.podium[0].name).toBe("Ada");
  const ada = final.rounds[1].matches[0].sides.find(({ name }) => name === "Ada");
  expect(ada.wins).toBe(2);

  const url = `/api/event/organiser/events/${id}/folder.zip`;
  const { rawPayload } = await event.app.inject({
    url,
    headers: { authorization: `Bearer ${event.organiserToken}` },
  });
  const folder = scratchFolder(unzipSync(rawPayload));
  const { stdout } = await runCommand(
    "tournament",
    folder,
    "--out",
    join(folder, "again"),
    "--json",
  );
  expect(JSON.parse(stdout).standings.map(({ name }) => name)).toEqual(
    final.podium.map(({ name }) => name),
  );
});
