import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { replayScoring, straightReplay } from "../../../test/support/straight-replay.ts";
import { testApp } from "../../../test/support/test-app.ts";
import { replayId, scoresOf } from "../../replays/replay-scores.ts";

const game = straightReplay();

test("games are ranked by score, then by date", async () => {
  const { post, get } = await testApp();
  const games = [
    replayScoring(0, { names: ["Low"] }),
    replayScoring(1, { names: ["Late"], date: "2026-02-02T00:00:00Z" }),
    replayScoring(1, { names: ["<b>Zoë</b>"], date: "2026-02-01T00:00:00Z" }),
    replayScoring(0, { names: ["Last"], date: "2026-03-01T00:00:00Z" }),
  ];
  const receipts = [];
  for (const replay of games) receipts.push((await post(replay)).json());
  expect(receipts).toEqual(
    [1, 1, 1, 4].map((rank, index) => ({ id: replayId(games[index]), rank })),
  );

  const rows = (await get("/api/scores?mode=classic")).json();
  expect(rows.map(({ name }) => name)).toEqual(["<b>Zoë</b>", "Late", "Low", "Last"]);
  expect(rows[0]).toEqual({
    id: receipts[2].id,
    name: "<b>Zoë</b>",
    score: 1,
    date: "2026-02-01T00:00:00Z",
    durationMs: 1500,
  });
});

test("a leaderboard shows the best 100, and a rank goes beyond", async () => {
  const { post, get } = await testApp();
  let last;
  for (let n = 1; n <= 101; n++) last = await post(straightReplay({ names: [`Player ${n}`] }));
  expect(last.json().rank).toBe(101);
  expect((await get("/api/scores?mode=classic")).json()).toHaveLength(100);
});

test("other options have a leaderboard of their own", async () => {
  const { post, get } = await testApp();
  const wide = straightReplay({ options: { width: 30 } });
  await post(wide);
  expect((await get("/api/scores?mode=classic")).json()).toEqual([]);
  const [{ board, id }] = scoresOf(wide);
  expect((await get(`/api/scores?mode=classic&board=${board}`)).json()).toMatchObject([{ id }]);
});

test.each([
  ["a bot", straightReplay({ kind: "bot" })],
  ["an unranked game", { ...game, unranked: true }],
  ["a position", straightReplay({ position: { snakes: [{ body: [{ x: 1, y: 1 }] }] } })],
])("%s is stored, but has no rank", async (_what, replay) => {
  const { post, get } = await testApp();
  const { id, rank } = (await post(replay)).json();
  expect(rank).toBeNull();
  expect((await get("/api/scores?mode=classic")).json()).toEqual([]);
  expect((await get(`/api/replays/${id}`)).json()).toEqual(replay);
});

test("a game posted again with another date stays as it was", async () => {
  const { post, get } = await testApp();
  const receipt = (await post(game)).json();
  expect((await post({ ...game, date: "2020-01-01T00:00:00Z" })).json()).toEqual(receipt);
  expect((await get("/api/scores?mode=classic")).json()).toMatchObject([{ date: game.date }]);
  expect((await get(`/api/replays/${receipt.id}`)).json().date).toBe(game.date);
});

test.each([undefined, "text/plain", "application/x-www-form-urlencoded", "application/json"])(
  "a replay is taken with the content type %s",
  async (type) => {
    const { post } = await testApp();
    const answer = await post(
      `\uFEFF${JSON.stringify(game)}\r\n`,
      type && { "content-type": type },
    );
    expect(answer.json()).toEqual({ id: replayId(game), rank: 1 });
  },
);

const withSetup = (change) => ({ ...game, setup: { ...game.setup, ...change } });

test.each(
  [
    ["nothing", "", 400, "no body"],
    ["half a file", JSON.stringify(game).slice(0, 99), 400, "damaged"],
    ["deep nesting", "[".repeat(500_000) + "]".repeat(500_000), 400, "not a Snakeyard replay"],
    ["a newer version", { ...game, version: 3 }, 400, "version 3"],
    ["an unknown mode", withSetup({ mode: "chess" }), 400, "chess"],
    ["an unknown option", withSetup({ options: { speed: 1 } }), 400, "speed"],
    [
      "a snake that can't fit",
      withSetup({ options: { startLength: 256, width: 4, height: 4 } }),
      422,
      "startLength",
    ],
    [
      "an edited score",
      { ...game, players: [{ ...game.players[0], score: 99 }] },
      422,
      "claims 99",
    ],
    ["an unfinished game", { ...game, moves: ["r"] }, 422, "not over"],
    ["too many turns", { ...game, moves: ["r".repeat(200_001)] }, 413, "200000 turns"],
    ["too many bytes", " ".repeat(2 * 1024 * 1024 + 1), 413, "2 MB"],
  ].map(([what, body, status, cause]) => ({ what, body, status, cause })),
)("$what is refused with $status", async ({ body, status, cause }) => {
  const { post, get } = await testApp();
  const answer = await post(body);
  expect([answer.statusCode, answer.json()]).toEqual([
    status,
    { error: expect.stringContaining(cause) },
  ]);
  expect((await get("/api/scores?mode=classic")).json()).toEqual([]);
});

test.each([
  ["/api/scores", 400, "mode must be"],
  ["/api/scores?mode=chess", 400, '"classic"'],
  ["/api/scores?mode=classic&mode=portal", 400, "a list of 2"],
  ["/api/scores?mode=classic&board=x", 400, "board must be 32 hex digits"],
  [`/api/replays/${"0".repeat(32)}`, 404, "no replay"],
  ["/api/replays/..%2Fscores", 404, "no replay"],
])("GET %s answers %i", async (url, status, cause) => {
  const answer = await (await testApp()).get(url);
  expect([answer.statusCode, answer.json()]).toEqual([
    status,
    { error: expect.stringContaining(cause) },
  ]);
});

test("a data folder that fails gives a 500 that names the cause, to both sides", async () => {
  const { post, folder, warnings } = await testApp();
  mkdirSync(join(folder, "scores.jsonl"));
  const answer = await post(game);
  const error = "The game could not be saved: a folder stands where a file should be.";
  expect([answer.statusCode, answer.json(), warnings]).toEqual([500, { error }, [error]]);
});

test("a busy checker gives a status that clients retry", async () => {
  const { post } = await testApp({
    checker: { check: async () => ({ refused: "busy", message: "Wait." }) },
  });
  expect((await post(game)).statusCode).toBe(503);
});

test("an unforeseen error is told to the terminal, not to the client", async () => {
  const { post, warnings } = await testApp({
    checker: { check: () => Promise.reject(new Error("private")) },
  });
  const answer = await post(game);
  expect(answer.statusCode).toBe(500);
  expect(answer.body).not.toContain("private");
  expect(warnings).toEqual(["A request failed: private"]);
});

test("an address may post 1,200 times a minute, and can still read after that", async () => {
  const { post, get } = await testApp();
  const answers = await Promise.all(Array.from({ length: 1201 }, () => post("")));
  const refused = answers.filter(({ statusCode }) => statusCode === 429);
  expect(refused.map((answer) => answer.json())).toEqual([
    { error: expect.stringContaining("retry") },
  ]);
  expect((await get("/api/scores?mode=classic")).statusCode).toBe(200);
});
