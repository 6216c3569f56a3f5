import { PYTHON_COMPARISONS } from "../test/support/python-bots.ts";
import {
  botThat,
  BUSY_BOT,
  IDLE_BOT,
  jobAgainst,
  MISBEHAVIOURS,
  sandboxed,
} from "../test/support/sandbox-bots.ts";
import { TWIST_COMPARISONS } from "../test/support/sandbox-twists.ts";
import { expect, test } from "./support/fixtures.ts";
import { INSECURE_HOST } from "./support/insecure-host.ts";
import { botsScript } from "./support/page-bots.ts";
import { playInNode } from "./support/play-in-node.ts";

async function open(page, url) {
  // Unlike the home page, this one plays no game that would compete for the processor.
  await page.goto(`${url}#/settings`);
  await page.evaluate(await botsScript());
}

const playIn = (page, job) => page.evaluate((one) => window.bots.createRunner().run(one), job);

// A zone and a language that would show in the counts, if they leaked.
test.use({ timezoneId: "Pacific/Chatham", locale: "de-CH" });

test("each misbehaving bot harms only itself, exactly as in Node", async ({ page, server }) => {
  await open(page, server.url);
  const undisturbed = await playIn(page, jobAgainst(IDLE_BOT));
  for (const [kind, [code, cause]] of Object.entries(MISBEHAVIOURS)) {
    const job = jobAgainst(botThat(code));
    const [report, inNode] = await Promise.all([playIn(page, job), playInNode(job)]);
    expect(report.result, kind).toEqual(undisturbed.result);
    expect(report.answers[1], kind).toEqual(undisturbed.answers[1]);
    expect(report.answers[0][0].fault, kind).toMatch(cause);
    expect(report, kind).toEqual(inNode);
  }
});

test("moves, logs and budget counts are those of Node", async ({ page, server }) => {
  await open(page, server.url);
  for (const mode of ["classic", "arcade", "blockade", "brainy"]) {
    const setup = { mode, seed: 11, players: 2, options: { maxTurns: 30 } };
    const job = { ...jobAgainst(BUSY_BOT), setup };
    const report = await playIn(page, job);
    expect(report.result.turns).toBeGreaterThan(20);
    expect(report.result.players.map(({ faults }) => faults)).toEqual([0, 0]);
    expect(new Set(report.answers[0].map(({ budget }) => budget.used)).size).toBeGreaterThan(10);
    expect(report).toEqual(await playInNode(job));
  }
});

test("Python bots, good and bad, move and count exactly as in Node", async ({ page, server }) => {
  await open(page, server.url);
  for (const [kind, job] of PYTHON_COMPARISONS) {
    const [report, inNode] = await Promise.all([playIn(page, job), playInNode(job)]);
    expect(report, kind).toEqual(inNode);
  }
});

test("twists in both languages act and count exactly as in Node", async ({ page, server }) => {
  await open(page, server.url);
  for (const [file, job] of TWIST_COMPARISONS) {
    expect(await playIn(page, job), file).toEqual(await playInNode(job));
  }
});

test("a bot sees nothing of the worker that it runs in", async ({ page, server }) => {
  await open(page, server.url);
  const job = jobAgainst(botThat("console.log(Object.getOwnPropertyNames(globalThis).join())"));
  const { log } = (await playIn(page, job)).answers[0][0];
  expect(log).toContain("Math");
  expect(log).not.toMatch(/fetch|postMessage|self|navigator|indexedDB|performance/);
});

test("a seat on a worker answers, and a bot that doesn't load says why", async ({
  page,
  server,
}) => {
  await open(page, server.url);
  const bots = [sandboxed(BUSY_BOT), sandboxed("\nconst = 1;", "broken.ts")];
  const seen = await page.evaluate(async ([good, broken]) => {
    const { workerBotFactory, inspectBot, createGame, BotLoadError } = window.bots;
    const turn = createGame({ mode: "classic", seed: 1 }).observe(0);
    const seats = [good, broken].map((bot) => workerBotFactory(bot, 100).create(1, 0));
    const answers = await Promise.all([...seats, seats[1]].map((seat) => seat.answer(turn)));
    await Promise.all(seats.map((seat) => seat.leave()));
    const error = await inspectBot(broken).catch((thrown) => thrown);
    const refusal = [error instanceof BotLoadError, error.file, error.line];
    return { answers, refusal, identity: await inspectBot(good) };
  }, bots);

  const fault = { move: null, line: 2, fault: "broken.ts:2: SyntaxError: Unexpected token" };
  expect(seen).toMatchObject({
    answers: [{ move: expect.any(String), budget: { available: 100 } }, fault, fault],
    refusal: [true, "broken.ts", 2],
    identity: { name: "Busy" },
  });
});

test("closing a runner stops its games, and the watchdog voids one that is stuck", async ({
  page,
  server,
}) => {
  await page.clock.install();
  await open(page, server.url);
  const endless = { ...jobAgainst(botThat("for (;;);")), budget: 1e9 };
  const stopped = await page.evaluate(async (job) => {
    const runner = window.bots.createRunner();
    const games = Array.from({ length: 6 }, () => runner.run(job).catch(({ message }) => message));
    await new Promise((resolve) => setTimeout(resolve));
    await runner.close();
    return Promise.all(games);
  }, endless);
  expect(stopped).toEqual(Array(6).fill("The game was stopped."));

  let outcome = "";
  playIn(page, endless).catch((error) => (outcome = error.message));
  await expect.poll(() => page.clock.runFor(70_000).then(() => outcome)).toMatch(/game is void/);
  expect((await playIn(page, jobAgainst(BUSY_BOT))).result.turns).toBe(5);
});

test("bots play from a sub-path, offline", async ({ page, staticHost }) => {
  await open(page, staticHost.url);
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await staticHost.stop();
  const job = jobAgainst(BUSY_BOT);
  expect(await playIn(page, job)).toEqual(await playInNode(job));
});

test("bots play over plain http", async ({ page, staticHost }) => {
  await open(page, staticHost.url.replace("127.0.0.1", INSECURE_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const job = jobAgainst(BUSY_BOT);
  expect(await playIn(page, job)).toEqual(await playInNode(job));
});
