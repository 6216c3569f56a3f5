/** The Workshop's "Is it better?", from the click to the verdict. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { BUILDS, inTurn } from "./peers.ts";
import { withServer } from "./program.ts";
import { type Benchmark, percentile } from "./statistics.ts";

const ROUNDS = 3;
const TIMEOUT_MS = 600_000;
const BETTER_BOT = readFileSync(join(import.meta.dirname, "..", "examples", "forager.ts"), "utf8");

export const comparison: Benchmark = {
  name: "comparison",
  title: "“Is it better?” for examples/forager.ts against the starter, in default Classic",
  async run() {
    const browser = await chromium.launch(chromiumLaunchOptions());
    try {
      const results = await inTurn(BUILDS, ROUNDS, (build) =>
        withServer((url) => timeVerdict(browser, url), build),
      );
      return results.map(([{ name }, runs]) => {
        const seconds = runs.map((run) => run.seconds);
        return {
          what: name,
          games: runs.map((run) => run.games).join(", "),
          "median (s)": percentile(seconds, 0.5),
          "slowest (s)": Math.max(...seconds),
        };
      });
    } finally {
      await browser.close();
    }
  },
};

async function timeVerdict(
  browser: Browser,
  url: string,
): Promise<{ seconds: number; games: number }> {
  const page = await browser.newPage();
  await page.goto(`${url}#/workshop`);
  await page.getByText(/^Scored \d+ in/).waitFor({ timeout: TIMEOUT_MS });
  await page.getByRole("textbox", { name: "Your bot's code" }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(BETTER_BOT);
  await page.getByRole("tab", { name: "Is it better?" }).click();
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  const began = performance.now();
  const verdict = await page.getByText(/ is stronger than /).innerText({ timeout: TIMEOUT_MS });
  const seconds = Math.round((performance.now() - began) / 100) / 10;
  await page.close();
  return { seconds, games: Number(/after (\d+) games/.exec(verdict)?.[1]) };
}
