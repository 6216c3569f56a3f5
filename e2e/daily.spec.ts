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
  await expect(page.getByText("Daily challenge", { exact: true })).toBeVisible();

  await yard.open("#/play/classic");
  await expect(page.getByText("No scores yet")).toBeVisible();
  await yard.open("#/daily");
  await expect(rows).toHaveCount(2);

  await page.clock.setSystemTime(new Date("2026-03-15T00:00:01Z"));
  await page.reload();
  await expect(page.getByText("No scores yet")).toBeVisible();
});
