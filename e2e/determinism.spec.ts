import { build } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replayPositions } from "snakeyard";
import { expect, test } from "./support/fixtures.ts";

const FIXTURES = join(import.meta.dirname, "../test/fixtures/replays");
const read = (name) => readFileSync(join(FIXTURES, name), "utf8");

for (const final of readdirSync(FIXTURES).filter((name) => name.endsWith(".final.json"))) {
  const recorded = final.replace(".final", "");

  test(`${recorded} ends in the same position in Node and in Chromium`, async ({ page }) => {
    const { outputFiles } = await build({
      stdin: { contents: 'export * from "snakeyard"', resolveDir: import.meta.dirname },
      bundle: true,
      globalName: "snakeyard",
      write: false,
    });
    await page.addScriptTag({ content: outputFiles[0].text });

    const inChromium = await page.evaluate(
      (replay) => [...window.snakeyard.replayPositions(replay)].at(-1),
      read(recorded),
    );
    expect(inChromium).toEqual(JSON.parse(read(final)));
    expect(inChromium).toEqual([...replayPositions(read(recorded))].at(-1));
  });
}
