import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";

const CLI = join(import.meta.dirname, "../dist/node/cli.js");

test("apex's levels are chosen by name, think on workers, and play as they do in Node", async ({
  yard,
  page,
}, testInfo) => {
  const levels = {
    "apex-easy": "Apex (easy bot)",
    "apex-normal": "Apex (normal bot)",
    apex: "Apex (hard bot)",
  };
  await yard.open("#/play/battlesnake?seed=3");
  await yard.button("Remove seat 4").click();
  for (const [seat, label] of Object.values(levels).entries()) {
    await page.getByLabel(`Seat ${seat + 1}`, { exact: true }).selectOption({ label });
  }
  await yard.setOptions({ "Turn limit": 20 });
  await yard.play();
  await expect.poll(() => page.workers().length).toBe(3);
  await yard.finish();

  const { players, moves } = await yard.storedReplay();
  expect(players.map(({ name }) => name)).toEqual(["Apex (easy)", "Apex (normal)", "Apex (hard)"]);
  const file = testInfo.outputPath("node.json");
  const flags = ["--mode=battlesnake", "--seed=3", "--option=maxTurns=20", `--replay=${file}`];
  execFileSync(process.execPath, [CLI, "match", ...Object.keys(levels), ...flags]);
  expect(moves).toEqual(JSON.parse(readFileSync(file, "utf8")).moves);
});

test("the home screen fetches its bot only for the second game", async ({ yard, page }) => {
  await yard.open();
  await page.getByRole("img", { name: "A bot playing Classic" }).waitFor();
  await yard.stopClock();
  // A jump of the clock draws one frame and plays one step, which is quicker than drawing them all.
  let steps = 0;
  for (; page.workers().length === 0; steps++) await page.clock.fastForward(200);
  expect(steps).toBeGreaterThan(100);
});

test("a player is told when the bots can't be fetched", async ({ yard, page }) => {
  await yard.open("#/play/blockade");
  await page.route("**/assets/built-in-seat-*.js", (route) => route.abort());
  await yard.play();
  await expect(page.getByText("Careful could not be fetched.")).toBeVisible();
});
