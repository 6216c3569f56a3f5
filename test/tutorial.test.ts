/** Keeps the tutorial's samples working, and its claims about them true. */
import { describe, expect, test } from "vitest";
import { readTypings } from "../scripts/api-typings.js";
import { DEFAULT_BUDGET } from "../src/bot-api/answer.ts";
import { storeSetup } from "../src/game/resolved-setup.ts";
import { resolveSetup } from "../src/game/setup.ts";
import { MODES } from "../src/modes/index.ts";
import { createLanguageService } from "../src/web/features/workshop/code-editor/language-service.ts";
import { blocksOf, readPage, SAMPLE_KINDS } from "./support/doc-samples.ts";
import { inProcessRunner } from "./support/in-process-runner.ts";

const page = readPage("docs/tutorial.md");

/** The sample's results on seeds 1, 2 and so on. It must have no fault in any. */
async function play(sample, { mode, options, rivals = [], games }) {
  const bots = [
    { kind: "sandboxed", ...sample },
    ...rivals.map((name) => ({ kind: "built-in", name })),
  ];
  const results = [];
  for (let seed = 1; seed <= games; seed++) {
    const setup = storeSetup(resolveSetup({ mode, options, seed, players: bots.length }));
    const { result } = await inProcessRunner.run({ setup, bots, budget: DEFAULT_BUDGET });
    expect(result.players[0].faults).toBe(0);
    results.push({ score: result.players[0].score, hasWon: result.winners.join() === "0" });
  }
  return results;
}

test("the editor finds nothing wrong in the four TypeScript samples", () => {
  const adviser = createLanguageService(readTypings());
  expect(blocksOf(page, "ts").map((text) => adviser.problems({ kind: "bot", text }))).toEqual([
    [],
    [],
    [],
    [],
  ]);
});

describe.each(SAMPLE_KINDS)("as $file", ({ fence, file }) => {
  const samples = blocksOf(page, fence).map((source) => ({ file, source }));

  test("alone, each of the first three scores more than the one before", async () => {
    const options = { width: 10, height: 9, maxTurns: 500 };
    let before = -1;
    for (const sample of samples.slice(0, 3)) {
      const results = await play(sample, { mode: "classic", options, games: 4 });
      const total = results.reduce((sum, { score }) => sum + score, 0);
      expect(total).toBeGreaterThan(before);
      before = total;
    }
  });

  test("the last beats careful in most games of Blockade", async () => {
    const results = await play(samples[3], {
      mode: "blockade",
      options: { width: 16, height: 12 },
      rivals: ["careful"],
      games: 7,
    });
    expect(results.filter(({ hasWon }) => hasWon).length).toBeGreaterThanOrEqual(4);
  });

  test.each(MODES)("the last plays $title without a fault", async ({ id, players }) => {
    const rivals = Array(players.default - 1).fill("random");
    await play(samples[3], { mode: id, options: { maxTurns: 30 }, rivals, games: 1 });
  });
});
