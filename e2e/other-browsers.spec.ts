import { PYTHON_COMPARISONS } from "../test/support/python-bots.ts";
import { sandboxed } from "../test/support/sandbox-bots.ts";
import { TWIST_COMPARISONS } from "../test/support/sandbox-twists.ts";
import { expect, OTHER_BROWSERS, testIn } from "./support/other-browsers/fixtures.ts";
import { botsScript } from "./support/page-bots.ts";
import { playInNode } from "./support/play-in-node.ts";
import { SHORT_GAME } from "./support/workshop.ts";

const COMPARISONS = {
  "Python bots, good and bad, move": PYTHON_COMPARISONS,
  "twists in both languages act": TWIST_COMPARISONS,
};

/** It logs the exact share of its budget that is left. On one line, as the editor would indent. */
const COUNTING_BOT = [
  'import * as api from "snakeyard/bot";',
  "export const move = (turn) => {",
  'const room = api.reachableRoom(turn, "up", 9 + turn.turn);',
  "console.log(room, Math.sin(Math.random()), api.budgetLeft());",
  'return "up"; };',
].join(" ");

const SCORE_LINK = "//tbody//a";
const EDITOR = '//*[@class="code-editor"]';
const SUMMARY = '//*[@class="summary"]';
const turnRow = (term) => `//*[@role="tabpanel"]//dt[.="${term}"]/following-sibling::dd`;

for (const otherBrowser of OTHER_BROWSERS) {
  const test = testIn(otherBrowser);
  test.describe(otherBrowser.name, () => {
    test.skip(!otherBrowser.programs, "It is not installed.");
    // In one worker, which has the browser.
    test.describe.configure({ mode: "default" });

    test("a game is steered by a key, drawn and saved", async ({ server, driverPage }) => {
      await driverPage.open(`${server.url}#/play/classic`);
      await driverPage.fillField("Name", "Ada");
      await driverPage.clickButton("Play");
      await driverPage.expectText("//body").toContain("to start");
      await driverPage.press("ArrowUp");
      await driverPage.expectText("//body").toContain("Game Over");
      expect(await driverPage.coloursOnCanvas()).toBeGreaterThan(10);

      // The server stores a game only if it comes out the same there.
      await expect.poll(() => server.replays().length).toBe(1);
      expect(server.replays()[0]).toMatchObject({
        players: [{ name: "Ada", kind: "human" }],
        moves: [expect.stringMatching(/^u+$/)],
      });

      // The link to a score's replay must cover its row, and no more.
      await driverPage.expectText(SCORE_LINK).toContain("Ada");
      expect(await driverPage.linkUnder("//tbody/tr/td[last()]")).toContain("#/replay");
      expect(await driverPage.linkUnder('//button[.="Play again"]')).toBeNull();
    });

    test("a Workshop bot does exactly the work that it does in Node", async ({
      server,
      driverPage,
    }) => {
      const { answers } = await playInNode({
        setup: { mode: "classic", seed: 1, options: SHORT_GAME.options },
        bots: [sandboxed(COUNTING_BOT, "My bot.ts")],
        budget: 100,
        keepsAnswersOf: [0],
      });
      expect(new Set(answers[0].map(({ budget }) => budget.used)).size).toBeGreaterThan(4);

      await driverPage.open(`${server.url}#/history`);
      await driverPage.remember("workshop.mode.classic", SHORT_GAME);
      await driverPage.open(`${server.url}#/workshop`);
      await driverPage.expectText(SUMMARY).toMatch(/\d+ turns?\./);
      await driverPage.fill(EDITOR, COUNTING_BOT);
      await driverPage.clickButton("Run");
      await driverPage.expectText(SUMMARY).toContain("Scored 0 in 8 turns.");

      await driverPage.click('//input[@aria-label="Turn"]');
      await driverPage.press("Home");
      for (const { log, budget } of answers[0]) {
        await driverPage.expectText(turnRow("Logged")).toBe(log);
        await driverPage.expectText(turnRow("Budget")).toContain(`${budget.used.toFixed(1)} of`);
        await driverPage.press("ArrowRight");
      }
    });

    for (const [subject, jobs] of Object.entries(COMPARISONS)) {
      test(`${subject} and count exactly as in Node`, async ({ server, driver, driverPage }) => {
        await driverPage.open(`${server.url}#/settings`);
        await driver.evaluate(await botsScript());
        // A driver's own time limit would not let it wait for the whole list.
        await driver.evaluate((json) => {
          const runner = window.bots.createRunner();
          void Promise.all(JSON.parse(json).map(([, job]) => runner.run(job))).then(
            (reports) => (window.reports = JSON.stringify(reports)),
            (error) => (window.reports = JSON.stringify(error.message)),
          );
        }, JSON.stringify(jobs));
        const inNode = [];
        for (const [, job] of jobs) inNode.push(await playInNode(job));

        const reports = () => driver.evaluate(() => window.reports ?? null);
        await expect.poll(reports, { timeout: 100_000 }).not.toBeNull();
        expect(JSON.parse(await reports())).toEqual(inNode);
      });
    }

    test("a person joins an event, and submits a bot", async ({ host, driverPage }) => {
      await driverPage.open(`${host.url}#/event`);
      await driverPage.fillField("Code", host.code);
      await driverPage.fillField("Name", "Ada");
      await driverPage.clickButton("Join");
      // Joining loads the page again, on the entry's own storage.
      await driverPage.expectText('//button[.="Submit"]').not.toBeNull();
      await driverPage.watchForErrors();
      await driverPage.clickButton("Submit");

      const { participants } = await host.ask("GET", "/organiser/overview");
      expect(participants).toMatchObject([{ name: "Ada" }]);
      const source = async () =>
        (await host.ask("GET", `/organiser/participants/${participants[0].id}/bot`)).source;
      await expect(async () => expect(await source()).toContain("function move")).toPass();
    });
  });
}
