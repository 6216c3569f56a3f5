import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { BUILDS } from "./peers.ts";
import { withServer } from "./program.ts";
import type { Benchmark, Row } from "./statistics.ts";

const COUNTED_TYPES = ["document", "script", "stylesheet", "font"];

export const firstDownload: Benchmark = {
  name: "first-download",
  title: "All that is fetched from the home screen up to the first move of Classic",
  async run() {
    const browser = await chromium.launch(chromiumLaunchOptions());
    const rows: Row[] = [];
    for (const build of BUILDS) {
      rows.push({ build: build.name, ...(await withServer((url) => weigh(browser, url), build)) });
    }
    await browser.close();
    return rows;
  },
};

async function weigh(browser: Browser, url: string): Promise<Row> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (COUNTED_TYPES.includes(response.request().resourceType())) bodies.push(response.body());
  });
  await page.goto(url);
  await page.getByRole("button", { name: "Play Classic" }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByText("to start").waitFor();
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.close();
  return { files: sizes.length, "bytes gzipped": sizes.reduce((sum, size) => sum + size, 0) };
}
