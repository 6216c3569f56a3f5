import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";

const CLI = join(import.meta.dirname, "../dist/node/cli.js");

test("apex's levels are chosen by name, think on workers, and play as they do in Node", async ({
  app,
  page,
}, testInfo) => {
  const levels = {
    "apex-easy": "Apex (easy bot)",
    "apex-normal": "Apex (normal bot)",
    apex: "Apex (hard bot)",
  };
  await app.open("#/play/battlesnake?seed=3");
  await app.button("Remove seat 4").click();
  for (const [seat, label] of Object.values(levels).entries()) {
    await page.getByLabel(`Seat ${seat + 1}`, { exact: true }).selectOption({ label });
  }
  await app.setOptions({ "Turn limit": 20 });
  await app.play();
  await expect.poll(() => page.workers().length).toBe(3);
  await app.finish();

  const { players, moves } = await app.storedReplay();
  expect(players.map(({ name }) => name)).toEqual(["Apex (easy)", "Apex (normal)", "Apex (hard)"]);
  const file = testInfo.outputPath("node.json");
  const flags = ["--mode=battlesnake", "--seed=3", "--option=maxTurns=20", `--replay=${file}`];
  execFileSync(process.execPath, [CLI, "match", ...Object.keys(levels), ...flags]);
  expect(moves).toEqual(JSON.parse(readFileSync(file, "utf8")).moves);
});

test("the home screen fetches its bot only for the second game", async ({ app, page }) => {
  await app.open();
  await page.getByRole("img", { name: "A bot playing Classic" }).waitFor();
  await app.stopClock();
  // A jump of the clock draws one frame and plays one step, which is quicker than drawing them all.
  let steps = 0;
  for (; page.workers().length === 0; steps++) await page.clock.fastForward(200);
  expect(steps).toBeGreaterThan(100);
});

test("a player is told when the bots can't be fetched", async ({ app, page }) => {
  await app.open("#/play/blockade");
  await expect(app.button("Play")).toBeVisible();
  await page.route("**/assets/*.js", (route) => route.abort());
  await app.play();
  // The failure shows in the frame after it, which a stopped clock may never bring.
  await app.resumeClock();
  await expect(page.getByText("Careful could not be fetched.")).toBeVisible();
});
