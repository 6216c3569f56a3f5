import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PATIENTLY, testCompetition } from "../../../../test/support/test-competition.ts";
import { verifyReplayAndTwists } from "../../../replays/playback.ts";
import { loadTwist } from "../../../runners/load-sandbox.ts";
import { openDatabase } from "../db/open-database.ts";

const TICKER = {
  file: "ticker.ts",
  source: `export const name = "Ticker";
export const summary = "Points by chance.";
export function afterStep(game) {
  console.log("secret log");
  game.score(0, 1 + game.random(5));
}`,
};

const throwingIf = (condition) => ({
  file: "boom.ts",
  source: `export function beforeStep(game) {\n  if (${condition}) throw new Error("boom");\n}`,
});

/** No built-in bot ever fails to move, so only a bot that does trips it. */
const TRIPWIRE = throwingIf(
  "game.moves.some((move, seat) => move === null && game.position.snakes[seat].alive)",
);
const MUTE = "export function move() { throw new Error('no move'); }";

async function twistedCompetition(twists, settings = {}) {
  const event = await testCompetition({ seats: 2, ...settings });
  const setTwists = (given) => event.organise("PATCH", "/settings", { twists: given });
  expect(await setTwists(twists)).toEqual({ status: 200, body: {} });
  const gamesOf = async () => (await event.overview()).participants.map(({ games }) => games);
  return { ...event, setTwists, gamesOf };
}

test("believes only a file's source, lists it in the live state, and gives it whole apart", async () => {
  const lies = { name: "Liar", summary: "Lies.", items: { rock: { solid: true } }, levels: [3] };
  const { read, organise, setTwists } = await twistedCompetition(["walls", { ...TICKER, ...lies }]);
  const whole = ["walls", { ...TICKER, name: "Ticker", summary: "Points by chance.", items: {} }];
  expect(await read("/twists")).toEqual(whole);
  const { settings } = await read("/room");
  expect(settings.twists).toEqual(["walls", { name: "Ticker", hash: expect.any(String) }]);

  // A script may send back all that it read.
  expect((await organise("PATCH", "/settings", { ...settings, budget: 3 })).status).toBe(200);
  await organise("PATCH", "/settings", { mode: "brainy" });
  await organise("POST", "/events");
  expect(await read("/twists")).toEqual(whole);

  await setTwists([]);
  expect((await read("/room")).settings).not.toHaveProperty("twists");
});

test.each([
  [["wals"], 400, 'no built-in twist "wals"'],
  [["walls", "walls"], 400, "listed twice"],
  ["walls", 400, "settings.twists must"],
  [[{ name: "A module", isModule: true }], 400, "settings.twists[0].file"],
  [[{ ...TICKER, file: "ticker.txt" }], 400, "ends in .ts, .js or .py"],
  [[{ file: "a.ts", source: "\nexport const = 1;" }], 422, "a.ts:2"],
])("refuses the twists %j", async (twists, status, words) => {
  const { organise, read } = await testCompetition();
  expect(await organise("PATCH", "/settings", { twists })).toMatchObject({
    status,
    body: { error: expect.stringContaining(words) },
  });
  expect(await read("/twists")).toEqual([]);
});

test("tries the twists again when the rest of the game changes", async () => {
  const { organise, read } = await twistedCompetition([
    TICKER,
    throwingIf("game.position.turn === 10"),
  ]);
  expect(await organise("PATCH", "/settings", { options: { maxTurns: 20 } })).toMatchObject({
    status: 422,
    body: { error: expect.stringMatching(/turn 11 of a trial game. boom.ts:2/), twist: 1, line: 2 },
  });
  expect((await read("/room")).settings.options.maxTurns).toBe(8);
});

test("refuses twists that do more than an event keeps", async () => {
  const { organise } = await testCompetition();
  const source = `export function afterStep(game) {
    for (let n = 0; n < 400; n++) game.say(String(n).padEnd(120, "."));
  }`;
  const change = { mode: "brainy", options: { maxTurns: 30 }, twists: [{ file: "a.ts", source }] };
  expect((await organise("PATCH", "/settings", change)).body.error).toContain("1 million");
});

test("stores a source once and no log, and an old game keeps its own twists", async () => {
  const { enter, read, organise, setTwists, gamesOf, folder, startFinal } =
    await twistedCompetition([TICKER]);
  const ada = await enter("Ada");
  await enter("Bo");
  await expect.poll(gamesOf, PATIENTLY).toEqual([100, 100]);
  await setTwists([TICKER]);
  expect(await gamesOf()).toEqual([100, 100]);

  await organise("PATCH", "/participants/2", { isAbsent: true });
  await setTwists(["walls"]);
  expect(await gamesOf()).toEqual([0, 0]);
  const { replay } = await read("/me/games/100", ada);
  expect(replay).toMatchObject({ version: 2, setup: { twists: [TICKER] } });
  expect(replay.twistRecords).toHaveLength(replay.moves[0].length);
  expect(replay.twistRecords[0]).not.toHaveProperty("log");
  expect((await verifyReplayAndTwists(replay, loadTwist)).problems).toEqual([]);
  const database = await openDatabase(join(folder, "events.sqlite"));
  onTestFinished(() => database.destroy());
  const stored = await database.selectFrom("replays").selectAll().execute();
  expect(stored).toHaveLength(20);
  expect(JSON.stringify(stored)).not.toMatch(/afterStep/);

  await organise("PATCH", "/participants/2", { isAbsent: false });
  await startFinal();
  expect((await setTwists([])).status).toBe(409);
});

test("a bot that trips a twist is not rated for it, and stops nobody else", async () => {
  const { enter, submit, overview, gamesOf, read, warnings } = await twistedCompetition([TRIPWIRE]);
  const mute = await enter("Mute", MUTE);
  await enter("Ada");
  await enter("Bo");
  await expect.poll(gamesOf, PATIENTLY).toEqual([0, 100, 100]);
  const { twistTrouble, participants, gamesToSettle } = await overview();
  expect(twistTrouble).toMatchObject({ twist: 0, line: 2, hasStoppedFinal: false });
  expect(twistTrouble.message).toContain("boom.ts:2");
  expect(participants[0]).toMatchObject({ faultyGames: 0, lastFault: null });
  expect(gamesToSettle[3]).toBe(0);
  expect(await read("/me", mute)).toMatchObject({ games: [] });

  await submit(mute, 'export const move = () => "up";');
  await expect.poll(async () => (await gamesOf())[0], PATIENTLY).toBeGreaterThan(0);
  expect(warnings).toEqual([]);
});

test("a twist that always fails rests the ladder and calls the final off, until it is put right", async () => {
  const { enter, overview, organise, read, setTwists, startFinal } = await twistedCompetition([
    TRIPWIRE,
  ]);
  await enter("Ada", MUTE);
  await enter("Bo", MUTE);
  await organise("POST", "/final", { settlesFirst: true });
  const trouble = async () => (await overview()).twistTrouble;
  await expect.poll(trouble, PATIENTLY).toMatchObject({ hasStoppedFinal: true, line: 2 });
  // Two games are played at once.
  expect((await trouble()).games).toBeOneOf([5, 6]);
  expect(await read("/room")).toMatchObject({
    final: null,
    isSettling: false,
    hasTwistFailed: true,
  });
  expect((await overview()).games).toBe(0);

  await setTwists([throwingIf("false")]);
  expect(await trouble()).toBeUndefined();
  await startFinal();
  expect(await read("/room")).not.toHaveProperty("hasTwistFailed");
});
