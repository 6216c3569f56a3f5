import { describe, expect, test } from "vitest";
import { straightReplay } from "../../../test/support/straight-replay.ts";
import { testApp } from "../../../test/support/test-app.ts";
import {
  FAILING_TWIST,
  forged,
  FORGERIES,
  PYTHON_TWIST,
  twistedReplay,
  twistFile,
  TYPESCRIPT_TWIST,
} from "../../../test/support/twist-files.ts";
import { scoresOf } from "../../replays/replay-scores.ts";

describe.each([
  ["hop.ts", TYPESCRIPT_TWIST],
  ["hop.py", PYTHON_TWIST],
])("a game with %s", (file, source) => {
  const played = async () => twistedReplay([await twistFile(file, source)]);

  test("is ranked, and served again whole", async () => {
    const [replay, { post, get }] = [await played(), await testApp()];
    const { id, rank } = (await post(replay)).json();
    expect(rank).toBe(1);
    expect((await get(`/api/replays/${id}`)).json()).toEqual(replay);
  });

  test.each(FORGERIES)("is refused with %s", async (_, forge, cause) => {
    const answer = await (await testApp()).post(forged(await played(), forge));
    expect(answer.statusCode).toBe(422);
    expect(answer.json().error).toMatch(cause);
  });
});

test("a twist that has only a name is refused, since its replay could not be read again", async () => {
  const replay = await twistedReplay([]);
  const setup = { ...replay.setup, twists: [{ name: "Mines" }] };
  const answer = await (await testApp()).post({ ...replay, version: 2, setup });
  expect(answer.json()).toEqual({ error: "replay.setup.twists[0] has no source." });
});

test("an action that is nested too deeply to store is refused", async () => {
  const replay = await twistedReplay([await twistFile("hop.ts", TYPESCRIPT_TWIST)]);
  const nested = "[".repeat(20_000) + "]".repeat(20_000);
  const body = JSON.stringify(replay).replace('["score",0,1]', `["score",0,${nested}]`);
  const answer = await (await testApp()).app.inject({ method: "POST", url: "/api/scores", body });
  expect([answer.statusCode, answer.json().error]).toEqual([400, expect.stringMatching(/action/)]);
});

test("each mix has a leaderboard of its own", async () => {
  const { post, get } = await testApp();
  const [hop, edited] = await Promise.all(
    [TYPESCRIPT_TWIST, `${TYPESCRIPT_TWIST}//`].map((source) => twistFile("hop.ts", source)),
  );
  const mixes = [[], ["walls"], ["walls", "flip"], [hop], [edited], [hop, "walls"]];
  const replays = await Promise.all(mixes.map((mix) => twistedReplay(mix)));
  for (const replay of replays) await post(replay);
  for (const [{ id, board }] of replays.map(scoresOf)) {
    expect((await get(`/api/scores?mode=classic&board=${board}`)).json()).toMatchObject([{ id }]);
  }
});

test("a game in which a twist failed is stored unranked, and refused as ranked", async () => {
  const { post } = await testApp();
  const replay = await twistedReplay([await twistFile("bad.js", FAILING_TWIST)]);
  expect((await post({ ...replay, unranked: false })).json()).toEqual({
    error: "A twist failed, but the replay is not unranked.",
  });
  expect((await post(replay)).json()).toMatchObject({ rank: null });
});

test("actions are refused in a game that has no twist to take them", async () => {
  const twistRecords = [{ turn: 1, twist: 0, hook: "afterStep", actions: [["say", "hi"]] }];
  const answer = await (await testApp()).post({ ...straightReplay(), twistRecords });
  expect(answer.statusCode).toBe(422);
});
