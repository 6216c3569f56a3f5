import { expect, test } from "./support/fixtures.ts";

async function playDaily(app, count) {
  await app.play();
  await app.press("ArrowUp");
  await app.finish();
  const replay = await app.storedReplay(count);
  await app.button("Back").click();
  return replay;
}

test.use({ timezoneId: "Pacific/Auckland" });

test("the daily challenge is one game for a UTC day, with its own leaderboard", async ({
  app,
  page,
}) => {
  const rows = page.locator("td.who");
  await app.open("#/daily");
  const first = await playDaily(app, 1);
  expect(first.daily).toBe("2026-03-14");
  expect(first.unranked).toBeUndefined();

  await page.clock.setSystemTime(new Date("2026-03-14T23:50:00Z"));
  await app.name.fill("Bo");
  expect((await playDaily(app, 2)).setup).toEqual(first.setup);
  await expect(rows).toHaveText(["Noodle", "Bo"]);
  await page.getByRole("link", { name: "Bo", exact: true }).click();
  await expect(page.getByText(/^Daily challenge.*14/)).toBeVisible();

  await app.open("#/play/classic");
  await expect(page.getByText("No scores yet")).toBeVisible();
  await app.open("#/daily");
  await expect(rows).toHaveCount(2);

  await page.clock.fastForward("12:00:01");
  await expect(page.getByText("The board for Mar 15"), "left open past midnight").toBeVisible();
  await expect(page.getByText("No scores yet")).toBeVisible();
});
