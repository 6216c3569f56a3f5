import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { type Benchmark, percentile, type Row } from "./statistics.ts";

const SCENES = {
  longSnake: "A 400-segment snake",
  brainy: "Brainy, 8 snakes with their views",
  party: "Party, 32 snakes with their names",
};

export const frames: Benchmark = {
  name: "frames",
  title: "The time to draw a frame at 1280×720 in headless Chromium, without a GPU (ms)",
  async run() {
    const { outputFiles } = await build({
      entryPoints: [join(import.meta.dirname, "in-browser", "frames.ts")],
      loader: { ".txt": "text" },
      bundle: true,
      minify: true,
      globalName: "bench",
      write: false,
    });
    const browser = await chromium.launch(chromiumLaunchOptions());
    const rows: Row[] = [];
    for (const density of [1, 2]) {
      for (const [name, scene] of Object.entries(SCENES)) {
        const page = await browser.newPage();
        await page.addScriptTag({ content: outputFiles[0]?.text });
        const times = await page.evaluate<number[]>(`bench.timeFrames(bench.${name}, ${density})`);
        const at = (share: number): number => Number(percentile(times, share).toFixed(1));
        rows.push({ scene, density, frames: times.length, median: at(0.5), "95%": at(0.95) });
        await page.close();
      }
    }
    await browser.close();
    return rows;
  },
};
