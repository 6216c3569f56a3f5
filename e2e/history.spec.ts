import { expect, test } from "./support/fixtures.ts";
import { gameScoring, importGames, recorded, scrubber } from "./support/replays.ts";

test("history charts ranked scores by mode, and each game opens", async ({
  app,
  page,
  staticHost,
}) => {
  await app.open("#/history", staticHost.url);
  await expect(page.getByText("No games yet")).toBeVisible();

  const ranked = [2, 6, 4].map((score, index) =>
    gameScoring(score, { day: index + 1, name: score === 6 ? "Bo" : "Ada" }),
  );
  const unranked = gameScoring(8, { day: 4, unranked: true });
  const watched = { ...recorded("blockade"), date: "2025-01-01T00:00:00Z" };
  await importGames(app, [unranked, watched, ...ranked], staticHost.url);
  await page.getByRole("link", { name: "History" }).click();

  const chart = page.getByRole("img", { name: "A chart of 3 scores, the best 6" });
  await expect(page.getByRole("definition")).toHaveText(["3", "6", "4.0", "0:30"]);
  await expect(page.locator("td.points")).toHaveText(["8", "4", "6", "2"]);
  await expect.poll(() => chart.locator("canvas").evaluate(dotsByHeight)).toEqual([1, 2, 0]);

  await page.getByLabel("Player").selectOption("Ada");
  await expect(page.getByRole("definition")).toHaveText(["2", "4", "3.0", "0:20"]);
  await expect(page.locator("td.points")).toHaveText(["8", "4", "2"]);

  await page.getByLabel("Mode").selectOption("Blockade");
  await expect(page.getByLabel("Player")).toHaveCount(0);
  await expect(page.locator("td.who")).toHaveText(["Forager 3"]);
  await page.getByRole("link", { name: "Forager 3" }).click();
  await expect(scrubber(page)).toHaveAttribute("max", "230");
  await app.button("Leave the replay").click();
  await expect(page.getByLabel("Mode")).toHaveValue("blockade");

  await page.getByRole("link", { name: "Replays" }).click();
  await expect(page.locator("td.points")).toHaveText(["8", "4", "6", "2", "230"]);
});

/** Finds the chart's dots, counted from the left, and lists them from the highest. */
function dotsByHeight(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const dots = [];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const at = 4 * (y * width + x);
      const isGreen = data[at + 3] === 255 && data[at + 1] > data[at] + 60;
      if (isGreen && x > (dots.at(-1)?.x ?? 0) + 20) dots.push({ x, y, index: dots.length });
    }
  }
  return dots.sort((a, b) => a.y - b.y).map(({ index }) => index);
}
