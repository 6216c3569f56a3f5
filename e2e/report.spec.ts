import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";
import { CLI } from "./support/server.ts";

const NAME = "</script><b>=1+1";

test("a tournament's report works from a file, offline, and plays any game", async ({
  page,
  context,
}, testInfo) => {
  const bot = testInfo.outputPath("bot.js");
  writeFileSync(bot, `export const name = "${NAME}"; export const move = () => "up";`);
  const out = testInfo.outputPath("a report");
  const flags = "--mode battlesnake --seed 1 --games 4 --json --out".split(" ");
  const json = execFileSync(
    process.execPath,
    [CLI, "tournament", "careful", "greedy", bot, ...flags, out],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const { standings } = JSON.parse(json);

  await context.setOffline(true);
  await page.goto(pathToFileURL(join(out, "report.html")).href);
  const table = (name) => page.getByRole("group", { name, exact: true });
  await expect(table("Standings").getByRole("rowheader")).toHaveText(
    standings.map(({ name }) => name),
  );
  await expect(table("Standings").getByRole("img", { name: /give or take/ })).toHaveCount(3);
  // It goes up into the wall in all eight of its games.
  const deaths = table("Causes of death").getByRole("row", { name: NAME }).getByRole("cell");
  await expect(deaths.first()).toHaveText("8");
  await expect(page.getByRole("heading", { name: "12 games" })).toBeVisible();
  await expectAccessible(page, "the report");

  await table("Head to head").getByRole("button").last().click();
  await expect(page.getByRole("heading", { name: "4 games" })).toBeVisible();
  await table("Games").getByRole("button").first().click();
  await expect(page.getByRole("dialog").getByRole("list")).toContainText(NAME);
  await expect(page.getByRole("slider", { name: "Turn" })).not.toHaveValue("0");
  await expectAccessible(page, "a game in the report");
});
