import { expect, test } from "vitest";
import { storeSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { loadSandbox } from "../../../runners/load-sandbox.ts";
import { inProcessRunner } from "../../../../test/support/in-process-runner.ts";
import { traceMemory } from "./trace-memory.ts";

const load = async (file) => (await loadSandbox()).loadTwist(file);

/** Of the last of these twists, in a game of five turns. */
async function traced(...sources) {
  const files = sources.map((source, index) => ({ file: `${index}.js`, source }));
  const twists = await Promise.all(
    files.map(async (one) => ({ ...one, ...(await load(one)).info })),
  );
  const setup = storeSetup(
    resolveSetup({ mode: "classic", seed: 1, options: { maxTurns: 5 }, twists }),
  );
  const bots = [{ kind: "built-in", name: "careful" }];
  const { moves } = await inProcessRunner.run({ setup, bots, budget: 1000, keepsMoves: true });
  return traceMemory({ setup, moves, twist: sources.length - 1 }, load, () => undefined);
}

test("it tells how one twist's memory stood after each turn that changed it", async () => {
  const other = "export function afterStep(game) { game.memory.other = game.position.turn; }";
  const own = `export function start(game) { game.memory.count = 0; }
    export function beforeStep(game) { game.memory.passing = true; }
    export function afterStep(game) {
      delete game.memory.passing;
      if (game.position.turn % 2 === 0) game.memory.count++;
    }`;
  expect(await traced(other, own)).toEqual([
    { turn: 0, json: '{"count":0}' },
    { turn: 2, json: '{"count":1}' },
    { turn: 4, json: '{"count":2}' },
  ]);
});

test("a long memory is cut, and a failure keeps what came before it", async () => {
  const changes = await traced(`export function start(game) { game.memory.text = "a".repeat(9000); }
    export function afterStep(game) { game.memory.text = ""; throw new Error("No"); }`);
  expect(changes).toEqual([{ turn: 0, json: expect.stringMatching(/^\{"text":"a{1991}…$/) }]);
});
