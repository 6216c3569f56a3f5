import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replayPositions } from "snakeyard";
import { expect, test } from "./support/fixtures.ts";
import { bundle } from "./support/play-in-node.ts";

const FIXTURES = join(import.meta.dirname, "../test/fixtures/replays");
const read = (name) => readFileSync(join(FIXTURES, name), "utf8");

let library;
test.beforeAll(async () => {
  library = await bundle('export * from "snakeyard"', { globalName: "snakeyard" });
});

for (const final of readdirSync(FIXTURES).filter((name) => name.endsWith(".final.json"))) {
  const recorded = final.replace(".final", "");

  test(`${recorded} ends in the same position in Node and in Chromium`, async ({ page }) => {
    await page.addScriptTag({ content: library });

    const inChromium = await page.evaluate(
      (replay) => [...window.snakeyard.replayPositions(replay)].at(-1),
      read(recorded),
    );
    // Positions have gained `items` since these were recorded.
    expect(inChromium).toEqual({ items: [], ...JSON.parse(read(final)) });
    expect(inChromium).toEqual([...replayPositions(read(recorded))].at(-1));
  });
}
