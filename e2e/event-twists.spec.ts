import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/host.ts";
import { blockSuggestions, Workshop } from "./support/workshop.ts";

const rocks = (lastLine) => `export const name = "<b>Rocks";
export const summary = "A rock falls on every turn.";
export const items = { rock: { shape: "stone", solid: true } };
export function afterStep(game) {
  game.place("rock", game.freeCell());
  ${lastLine}
}`;
const COUNTER = `export function move({ board }) {
  console.log("I see " + board.items.filter(({ kind }) => kind === "rock").length + " rocks");
  return "up";
}`;

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a teacher mends a twist that fails its trial, and the room plays under it", async ({
  page: teacher,
  newBrowser,
  host,
}) => {
  const game = { mode: "blockade", options: { maxTurns: 6 }, seats: 2 };
  await host.ask("PATCH", "/organiser/settings", game);
  await host.ask("POST", "/organiser/benchmarks", { bot: "careful" });
  const pupil = await newBrowser();
  await blockSuggestions(pupil);
  await pupil.goto(`${host.address}#/event?code=${host.code}`);
  await pupil.getByLabel("Name").fill("Ada");
  await button(pupil, "Join").click();
  const workshop = new Workshop(pupil);

  await teacher.goto(host.organiserUrl);
  await teacher.getByRole("tab", { name: "Settings" }).click();
  await teacher.getByRole("checkbox", { name: "Lantern" }).check();
  const openAndSave = async (source) => {
    const file = { name: "rocks.ts", mimeType: "text/plain", buffer: Buffer.from(source) };
    await teacher.getByLabel("Open a twist's file").setInputFiles(file);
    await expect(teacher.getByText("Loading rocks.ts")).toBeVisible();
    await expect(teacher.getByText("Loading rocks.ts")).toBeHidden();
    await button(teacher, "Save").click();
  };
  await openAndSave(rocks('if (game.position.turn === 2) throw new Error("boom");'));
  await expect(teacher.getByRole("alert")).toContainText(/turn 2 of a trial game. rocks.ts:6/);
  await teacher.getByLabel("Name").scrollIntoViewIfNeeded();
  await expect(teacher.getByRole("alert"), "it stays beside Save").toBeInViewport({ ratio: 1 });
  await expectAccessible(teacher);
  await button(teacher, "Show line 6").click();
  await expect(teacher.getByRole("dialog").locator("mark")).toHaveText("6");
  await button(teacher, "Close").click();
  await openAndSave(rocks(""));
  await expect(teacher.getByText("Saved.", { exact: true })).toBeVisible();
  await expect(teacher.getByRole("checkbox", { name: "<b>Rocks" })).toBeChecked();

  await button(pupil, "Lantern and <b>Rocks").click();
  await expect(workshop.panel).toContainText("A rock falls on every turn.");
  await expect(workshop.panel.getByRole("list", { name: "items" })).toHaveText(/rock\s*solid/);
  await button(pupil, "Read rocks.ts").click();
  await expect(pupil.getByRole("region", { name: "Source" })).toContainText("freeCell");
  await button(pupil, "Close").click();

  await workshop.run(COUNTER, /\d+ turns?\./);
  await workshop.tab("This turn");
  await expect(async () => {
    await workshop.goToTurn(1);
    await expect(workshop.panel).toContainText("I see 1 rocks", { timeout: 1000 });
  }, "the practice game has the event's twists").toPass();
  await button(pupil, "Submit").click();
  await workshop.tab("Games");
  await workshop.panel.getByRole("button").first().click();
  await expect(workshop.summary).toContainText("Event game");
  await workshop.goToTurn(1);
  await expect(workshop.panel).toContainText("I see 1 rocks");

  const projector = await newBrowser();
  const workers = [];
  projector.on("worker", (worker) => workers.push(worker.url()));
  await projector.goto(`${host.address}#/event/projector`);
  await expect(projector.getByText("Twists")).toHaveText(/Lantern.*<b>Rocks/);
  await expect(projector.getByRole("img", { name: "A game between leaders" })).toBeVisible();
  expect(workers).toEqual([]);
});
