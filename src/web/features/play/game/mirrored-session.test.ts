/** A game whose twist is a file. The worker's side runs in this process, and answers when told to. */
import { expect, test, vi } from "vitest";
import {
  FAILING_TWIST,
  twistFile,
  TYPESCRIPT_TWIST,
} from "../../../../../test/support/twist-files.ts";
import { storeSetup } from "../../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import { loadTwist } from "../../../../runners/load-sandbox.ts";
import { mirrorGameApi } from "../../../lib/bots/mirror-game.ts";
import { TwistMirror } from "../../../lib/twists/twist-mirror.ts";
import { resultTextOf } from "./result-text.ts";
import { Session } from "./session.ts";

vi.mock("../../../lib/bots/worker-pool.ts", () => ({ releaseWorker: () => undefined }));

async function sessionWith(source, past) {
  const setup = resolveSetup({
    mode: "classic",
    seed: 1,
    options: { tickMs: 100, foodCount: 0 },
    twists: [await twistFile("mine.ts", source)],
  });
  const api = mirrorGameApi(loadTwist, () => undefined);
  const calls = [];
  const client = {
    call: (use) => new Promise((resolve, reject) => calls.push({ use, resolve, reject })),
  };
  const records = await api.openMirror(storeSetup(setup), past?.moves ?? []);
  const plan = { setup, players: [{ name: "Ada" }], past };
  const session = new Session(plan, new TwistMirror(client, records));

  let nowMs = 0;
  const wait = async (ms, { answers = true } = {}) => {
    for (const endMs = nowMs + ms; nowMs < endMs;) {
      if (answers) for (const { use, resolve } of calls.splice(0)) resolve(use(api));
      await new Promise(setImmediate);
      session.frame((nowMs += 10));
    }
  };
  return { session, wait, calls, moves: () => session.match.recording.moves[0] };
}

test("it keeps its pace, and the page does what the worker's twist did", async () => {
  const { session, wait, moves } = await sessionWith(TYPESCRIPT_TWIST);
  session.steer(0, "right");
  await wait(550);
  expect([moves(), session.score.value]).toEqual(["rrrrrr", 6]);
  expect(session.scene.value.position.items).toMatchObject([{ kind: "pebble" }]);
});

test("a slow worker holds the game up, and a turn made meanwhile is for the step after", async () => {
  const { session, wait, moves } = await sessionWith(TYPESCRIPT_TWIST);
  session.steer(0, "up");
  await wait(500, { answers: false });
  expect(moves()).toBe("");
  session.steer(0, "left");
  await wait(150);
  expect(moves()).toBe("ul");
});

test("a pause plays the step that the worker already has, and no more", async () => {
  const { session, wait, moves } = await sessionWith(TYPESCRIPT_TWIST);
  session.steer(0, "right");
  session.pause();
  await wait(1000);
  expect([session.phase.value, moves()]).toEqual(["paused", "r"]);
});

test("a worker that fails stops the game, which goes on as it was with another", async () => {
  const { session, wait, calls } = await sessionWith(TYPESCRIPT_TWIST);
  session.steer(0, "right");
  await wait(250);
  await wait(200, { answers: false });
  calls[0].reject(new Error("The worker is gone."));
  await wait(20, { answers: false });
  expect([session.phase.value, session.match.failure]).toEqual(["failed", "The worker is gone."]);

  const again = await sessionWith(TYPESCRIPT_TWIST, session.past);
  expect(again.session.scene.value.position).toEqual(session.scene.value.position);
});

test.each([
  [FAILING_TWIST, "A twist failed", /^mine\.ts:4: .*no luck/, true],
  [
    "export const start = (game) => { game.say('All found!'); game.end([0]); };",
    "You win!",
    /^All found! A twist ended the game, and made you the winner\.$/,
    undefined,
  ],
  [
    'export const afterStep = (game) => game.kill(0, "fell asleep!");',
    "Game Over",
    /^You fell asleep\.$/,
    undefined,
  ],
])("the end that a twist makes is told: %#", async (source, headline, detail, unranked) => {
  const { session, wait } = await sessionWith(source);
  session.steer(0, "right");
  await wait(500);
  expect(resultTextOf(session.match)).toEqual({ headline, detail: expect.stringMatching(detail) });
  expect(session.replay.value.unranked).toBe(unranked);
});
