import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { build } from "esbuild";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { type Build, BUILDS, inTurn } from "./peers.ts";
import { type Benchmark, percentile, type Row } from "./statistics.ts";

const ROUNDS = 5;
const SCENES = {
  longSnake: "A 400-segment snake",
  brainy: "Brainy, 8 snakes with their views",
  party: "Party, 32 snakes with their names",
};

export const frames: Benchmark = {
  name: "frames",
  title: "The time to draw a frame at 1280×720 in headless Chromium, without a GPU (ms)",
  async run() {
    const browser = await chromium.launch(chromiumLaunchOptions());
    const rows: Row[] = [];
    for (const density of [1, 2]) {
      for (const [name, scene] of Object.entries(SCENES)) {
        const measure = (one: Build): Promise<number[]> => timeScene(browser, one, name, density);
        for (const [one, runs] of await inTurn(BUILDS, ROUNDS, measure)) {
          if (runs.flat().length === 0) continue;
          const times = leastOfEachFrame(runs);
          rows.push({
            scene,
            density,
            build: one.name,
            median: tenthsAt(times, 0.5),
            "95%": tenthsAt(times, 0.95),
            "95% of all rounds": tenthsAt(runs.flat(), 0.95),
          });
        }
      }
    }
    await browser.close();
    return rows;
  },
};

/** Every round draws the same frames, so the least time of each leaves out the machine's swings. */
function leastOfEachFrame([first = [], ...others]: readonly number[][]): number[] {
  return first.map((time, frame) => Math.min(time, ...others.map((run) => run[frame] ?? time)));
}

function tenthsAt(times: readonly number[], share: number): number {
  return Number(percentile(times, share).toFixed(1));
}

/** Each checkout has its own scenes, written for its own renderer. One that it lacks gives no times. */
async function timeScene(
  browser: Browser,
  { dist }: Build,
  scene: string,
  density: number,
): Promise<number[]> {
  const { outputFiles } = await build({
    entryPoints: [join(dist, "..", "bench", "in-browser", "frames.ts")],
    loader: { ".txt": "text" },
    bundle: true,
    minify: true,
    globalName: "bench",
    write: false,
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0]?.text });
  const times = await page.evaluate<number[]>(
    `bench.${scene} ? bench.timeFrames(bench.${scene}, ${density}) : []`,
  );
  await page.close();
  return times;
}
