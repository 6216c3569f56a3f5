import { chromium, type Page } from "@playwright/test";
import { chromiumLaunchOptions } from "../scripts/chromium.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../src/sandbox/languages.ts";
import { withServer } from "./program.ts";
import { type Benchmark, percentile, type Row } from "./statistics.ts";

const LOADS = 5;

/** In the page: the time since its load began, once the game's result shows. */
const TIME_OF_GAME = `new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.querySelector(".summary")?.textContent.startsWith("Scored")) resolve(performance.now());
  }).observe(document, { childList: true, characterData: true, subtree: true });
})`;

export const workshop: Benchmark = {
  name: "workshop",
  title:
    "From loading the Workshop, with all its files cached, until the starter's game shows (ms)",
  run: () =>
    withServer(async (url) => {
      const browser = await chromium.launch(chromiumLaunchOptions());
      try {
        const rows: Row[] = [];
        for (const language of LANGUAGES) {
          const page = await browser.newPage();
          await page.goto(`${url}#/workshop`);
          await page.getByRole("radio", { name: LANGUAGE_NAMES[language] }).check();
          rows.push({ language, ...(await timeLoads(page)) });
          await page.close();
        }
        return rows;
      } finally {
        await browser.close();
      }
    }),
};

async function timeLoads(page: Page): Promise<Row> {
  const sentence = await page.getByText(/^Scored \d+ in/).innerText();
  // A mistake is underlined once all of the editor is cached. After an edit, its service starts
  // along with the game, as it does for any author.
  await page.getByRole("textbox", { name: "Your bot's code" }).press("ControlOrMeta+End");
  await page.keyboard.insertText("mistake ");
  await page.locator(".cm-lintRange").waitFor();
  await page.keyboard.press("ControlOrMeta+/");
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    await page.reload({ waitUntil: "commit" });
    times.push(Math.round(await page.evaluate<number>(TIME_OF_GAME)));
  }
  const turns = Number(/in ([\d,]+)/.exec(sentence)?.[1]?.replace(",", ""));
  return { turns, loads: LOADS, median: percentile(times, 0.5), slowest: Math.max(...times) };
}
