import { expect, onTestFinished } from "vitest";
import { changedSettings, defaultSettings } from "../../src/protocol/competition/settings.ts";
import { openCompetition } from "../../src/server/competition/open-competition.ts";
import { addCompetitionRoutes } from "../../src/server/competition/routes/index.ts";
import { inProcessRunner } from "./in-process-runner.ts";
import { testApp } from "./test-app.ts";
import { useWarmThreads } from "./warm-threads.ts";

export const PATIENTLY = { timeout: 40_000, interval: 20 };

const STAND_IN = { kind: "built-in", name: "random" };
const WANDERING = `import { safeMoves } from "snakeyard/bot";
export const move = (turn) => safeMoves(turn).at(Math.random() * 2) ?? "up";`;

export const wanderer = (note = "") => `// ${note}\n${WANDERING}`;

export const PYTHON_WANDERER = `import random
from snakeyard import safe_moves
def move(turn):
    return random.choice(safe_moves(turn) or ["up"])
`;

/** What a page or a script does at an event, over any way of sending a request. */
export function competitionClient(send, code, organiserToken) {
  const ask = (method, path, token, body) =>
    send(method, `/api/event${path}`, token ? { authorization: `Bearer ${token}` } : {}, body);
  const read = async (path, token) => (await ask("GET", path, token)).body;
  const join = async (name) => (await ask("POST", "/join", null, { code, name })).body.token;
  const submit = (token, source, language?) => ask("PUT", "/bot", token, { source, language });
  const organise = (method, path, body) => ask(method, `/organiser${path}`, organiserToken, body);
  return {
    code,
    ask,
    read,
    join,
    submit,
    organise,
    overview: async () => (await organise("GET", "/overview")).body,
    async enter(name, source = wanderer(name), language?) {
      const token = await join(name);
      expect(await submit(token, source, language)).toMatchObject({ status: 200 });
      return token;
    },
    async startFinal(plan = {}) {
      expect(await organise("POST", "/final", plan)).toMatchObject({ status: 200 });
      await expect.poll(async () => (await read("/room")).final.stage, PATIENTLY).toBe("revealing");
    },
  };
}

/**
 * A competition of short games, with no port, which plays on this thread. A ladder plays hundreds,
 * so a built-in bot stands in for each `wanderer`. Any other source runs in the sandbox.
 */
export async function testCompetition(settings = {}, { hasStandIns = true } = {}) {
  useWarmThreads();
  const { app, folder, warnings } = await testApp();
  const routes = [];
  app.addHook("onRoute", ({ method, url }) => void routes.push({ method, url }));
  const runner = {
    capacity: 2,
    async run(job) {
      await new Promise(setImmediate);
      const bots = job.bots.map((bot) =>
        hasStandIns && bot.source?.endsWith(WANDERING) ? STAND_IN : bot,
      );
      return inProcessRunner.run({ ...job, bots });
    },
  };
  const opened = await openCompetition({
    dataFolder: folder,
    firstSettings: async () =>
      changedSettings(defaultSettings("blockade"), {
        options: { maxTurns: 8 },
        ...settings,
      }),
    runner,
    rooms: app.rooms,
    urls: () => [],
    warn: (message) => warnings.push(message),
  });
  onTestFinished(() => opened.close());
  await addCompetitionRoutes(app, opened);
  const organiserToken = opened.organiserTokens.newest;
  const send = async (method, url, headers, body) => {
    const answer = await app.inject({ method, url, headers, body });
    const isJson = answer.headers["content-type"]?.includes("json") && method !== "HEAD";
    return { status: answer.statusCode, body: isJson ? answer.json() : answer.body };
  };
  const client = competitionClient(send, opened.competition.code, organiserToken);
  return { ...client, app, store: opened.store, folder, routes, warnings, organiserToken };
}
