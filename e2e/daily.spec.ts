import { expect, test } from "./support/fixtures.ts";

async function playDaily(yard, count) {
  await yard.play();
  await yard.press("ArrowUp");
  await yard.finish();
  const replay = await yard.storedReplay(count);
  await yard.button("Back").click();
  return replay;
}

test.use({ timezoneId: "Pacific/Auckland" });

test("the daily challenge is one game for a UTC day, with its own leaderboard", async ({
  yard,
  page,
}) => {
  const rows = page.locator("td.who");
  await yard.open("#/daily");
  const first = await playDaily(yard, 1);
  expect(first.daily).toBe("2026-03-14");
  expect(first.unranked).toBeUndefined();

  await page.clock.setSystemTime(new Date("2026-03-14T23:50:00Z"));
  await yard.name.fill("Bo");
  expect((await playDaily(yard, 2)).setup).toEqual(first.setup);
  await expect(rows).toHaveText(["Noodle", "Bo"]);
  await page.getByRole("link", { name: "Bo", exact: true }).click();
  await expect(page.getByText(/^Daily challenge.*14/)).toBeVisible();

  await yard.open("#/play/classic");
  await expect(page.getByText("No scores yet")).toBeVisible();
  await yard.open("#/daily");
  await expect(rows).toHaveCount(2);

  await page.clock.fastForward("12:00:01");
  await expect(page.getByText("The board for Mar 15"), "left open past midnight").toBeVisible();
  await expect(page.getByText("No scores yet")).toBeVisible();
});
