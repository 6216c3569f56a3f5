import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { STARTERS } from "../src/arena/starter-bots.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/host.ts";
import { blockSuggestions, Workshop } from "./support/workshop.ts";

const MARKUP = "<b>=1+1";
const SURVIVOR = `export function move({ you, view }) {
  const left = { up: "left", left: "down", down: "right", right: "up" };
  return ["wall", "self", "snake"].includes(view.ahead) ? left[you.heading] : you.heading;
}`;
const THROWER = `export function move() { throw new Error("no idea"); }`;

const button = (page, name) => page.getByRole("button", { name, exact: true });
const openTab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

/** Errors and refusals of the content security policy. A request that fails is not the page's fault. */
function collectErrors(page, errors) {
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    const isNetwork = /^(Failed to load resource|WebSocket connection)/.test(message.text());
    if (message.type() === "error" && !isNetwork) errors.push(message.text());
  });
}

async function takePart(page, host, name, source) {
  await blockSuggestions(page);
  await page.goto(host.address);
  await page.getByLabel("Code").fill(` ${host.code.toLowerCase()} `);
  await page.getByLabel("Name").fill(name);
  await button(page, "Join").click();
  await new Workshop(page).type(source);
  await button(page, "Submit").click();
  await expect(page.getByRole("region", { name: "Your entry" })).toContainText("version 1");
}

async function confirm(page, label) {
  await button(page, `${label}…`).click();
  await button(page, label).click();
  await expect(button(page, label)).toBeHidden();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("a whole event, from joining to the podium", async ({ page: organiser, newBrowser, host }) => {
  const errors = [];
  collectErrors(organiser, errors);
  await organiser.goto(host.organiserUrl);
  await expect(organiser.getByRole("tabpanel")).toContainText(host.code);
  await expect(organiser).toHaveURL(`${host.address}#/event/organiser`);
  await expect(organiser.getByRole("tabpanel")).toContainText("No other computer has reached");

  const projector = await newBrowser({ viewport: { width: 800, height: 600 } });
  collectErrors(projector, errors);
  const link = organiser.getByRole("link", { name: "Open the projector page" });
  await projector.goto(host.address + (await link.getAttribute("href")));
  await expect(projector.getByRole("region", { name: "How to join" })).toContainText(host.code);
  await expect(projector.getByRole("img", { name: "QR code" })).toHaveAccessibleName(
    `QR code for ${host.address}#/event?code=${host.code}`,
  );

  let lastToJoin;
  await test.step("what is being typed outlasts the news", async () => {
    await openTab(organiser, "Settings");
    await organiser.getByLabel("Name").fill("Year 9");
    await organiser.locator("summary", { hasText: "More" }).click();
    await organiser.getByLabel("Turn limit").fill("60");
    const room = { Ada: SURVIVOR, [MARKUP]: SURVIVOR, 小龍: THROWER };
    for (const [name, source] of Object.entries(room)) {
      await lastToJoin?.close();
      lastToJoin = await newBrowser();
      collectErrors(lastToJoin, errors);
      await takePart(lastToJoin, host, name, source);
    }
    await expect(organiser.getByText("the ratings start afresh")).toBeVisible();
    await button(organiser, "Save").click();
    await expect(projector.getByRole("heading", { level: 1 })).toHaveText("Year 9");
  });

  await test.step("the ladder", async () => {
    const rows = projector.getByRole("list", { name: "Standings" }).getByRole("listitem");
    await expect(rows.filter({ hasText: MARKUP })).toHaveCount(1);
    await expect(rows.last()).toContainText("小龍");
    await expect(projector.getByRole("img", { name: "A game between leaders" })).toBeVisible();
    await expectAccessible(projector, "the projector's ladder");
    await openTab(organiser, "People");
    await expect(organiser.getByRole("row", { name: "小龍" })).toContainText(/Failed in .*no idea/);
    await expectAccessible(organiser, "the people");
  });

  await test.step("the final outlasts the host", async () => {
    await openTab(organiser, "Final");
    await organiser.getByLabel("Finalists", { exact: true }).first().press("Enter");
    await expect(organiser.getByRole("dialog")).toContainText("Submissions close now");
    await button(organiser, /^(Settle, then start|Start the final)$/).click();
    const bracket = projector.getByRole("group", { name: "Bracket" });
    await expect(bracket).toContainText("Bye");
    await expectAccessible(projector, "the bracket");
    await lastToJoin.getByRole("link", { name: "Watch the final" }).click();
    await expect(lastToJoin.getByRole("group", { name: "Bracket" })).toBeVisible();
    await lastToJoin.getByRole("link", { name: "Back to my bot" }).click();
    await expect(button(lastToJoin, "Submit")).toBeDisabled();
    await lastToJoin.close();
    await expect(projector.getByRole("link"), "the room's screen has no way out").toHaveCount(0);
    const place = await button(organiser, "Show the next game").boundingBox();
    await host.stop();
    await expect(projector.getByText("Connection lost")).toBeVisible();
    await expect(organiser.getByRole("alert")).toContainText("The host does not answer");
    await expect(organiser.getByRole("alert")).toBeInViewport({ ratio: 1 });
    // Or the second click of a double click could land on "Skip to its result".
    expect(await button(organiser, "Show the next game").boundingBox()).toEqual(place);
    await host.start();
    // First, or a short game could be over before the projector's next attempt to connect.
    await expect(projector.getByText("Connection lost")).toBeHidden();
    await button(organiser, "Show the next game").dblclick({ delay: 150 });
    await expect(projector.getByText("Game 1, best of 3")).toBeVisible();
    await expect(projector.getByLabel("Turns left")).not.toHaveText("60");
    await confirm(organiser, "Settle this round");
    await expect(bracket).toContainText("wins");
    await organiser.getByLabel("Speed").selectOption("64");
    await organiser.getByLabel("Play on by itself").click();
  });

  const places = projector.getByRole("list", { name: "Podium" }).locator("bdi");
  await expect(places).toHaveCount(3);
  await expect(places.last()).toHaveText("小龍");
  expect((await places.allTextContents()).slice(0, 2).sort()).toEqual([MARKUP, "Ada"]);
  await expectAccessible(projector, "the podium");

  await button(projector, "Show the bracket").click();
  await expect(projector.getByRole("group", { name: "Bracket" })).toContainText("Semi-final");
  await organiser.getByLabel("A game that has been revealed").selectOption({ index: 0 });
  await button(organiser, "Show it again").click();
  await expect(projector.getByText("Game 1 again")).toBeVisible();

  await openTab(organiser, "Results");
  const csv = (await downloaded(organiser, "Results (CSV)")).toString();
  expect(csv).toContain(`,"${MARKUP}",`);
  expect(csv).toMatch(/^3,"小龍",.*,3,"Semi-final"/m);
  const files = unzipSync(await downloaded(organiser, "The whole event (zip)"));
  const bots = Object.keys(files).filter((path) => path.startsWith("bots/"));
  expect(bots.map((path) => Buffer.from(files[path]).toString()).sort()).toEqual(
    [SURVIVOR, SURVIVOR, THROWER].sort(),
  );
  await projector.context().close();
  expect(errors).toEqual([]);
});

test("the organiser uploads bots, manages people and starts a new event", async ({
  page,
  host,
}) => {
  await page.goto(`${host.address}#/event/organiser?token=wrong`);
  await expect(page.getByRole("alert")).toContainText("the organiser's link");
  await page.goto(host.organiserUrl);
  await expect(page.getByRole("tabpanel")).toContainText(host.code);
  await page.goto(host.organiserUrl.slice(0, -9));
  await expect(page.getByText("It may have been cut short")).toBeVisible();
  await page.reload();
  await test.step("on a phone, every tab is in sight", async () => {
    const desktop = page.viewportSize();
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.getByRole("tab", { name: "Results" })).toBeInViewport({ ratio: 1 });
    await page.setViewportSize(desktop);
  });
  await page.getByRole("radio", { name: "Python" }).check();
  await expect.poll(async () => (await host.ask("GET", "/room")).settings.language).toBe("python");
  await openTab(page, "Settings");
  await expect(page.getByRole("radio", { name: "Python" })).toBeChecked();
  await expectAccessible(page, "the event's settings");
  const more = page.locator("summary", { hasText: "More" });
  await expect(more).toHaveText("More");
  // This is the mode's default, but not a competition's.
  await page.getByRole("radio", { name: "1000" }).check();
  await more.getByText("1 changed").click();
  await button(page, "Reset to the defaults").click();
  await expect(page.getByLabel("Turn limit")).toHaveValue("300");
  await page.getByRole("radio", { name: "1000" }).check();
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  expect((await host.ask("GET", "/room")).settings.options.maxTurns).toBe(1000);

  await openTab(page, "People");
  await button(page, "Add bots").click();
  await expect(button(page, "Add Apex (hard)")).toBeInViewport({ ratio: 1 });
  await button(page, "Add Careful").click();
  const file = (name, buffer) => ({ name, buffer, mimeType: "text/plain" });
  await page
    .getByLabel("Upload bot files")
    .setInputFiles([
      file("Ada.js", Buffer.from(`\ufeff${SURVIVOR.replaceAll("\n", "\r\n")}`, "utf16le")),
      file("Bo.js", Buffer.from("\nlet = = 1;")),
      file("Cy.ts", Buffer.from(THROWER)),
    ]);
  await expect(page.getByRole("list", { name: "Uploads" }).getByRole("listitem")).toHaveText([
    /Ada.js In, as version 1/,
    /Bo.js .*line 2/i,
    /Cy.ts In, as version 1/,
  ]);
  await host.ask("POST", "/join", { code: host.code, name: "Di" });
  await page.getByLabel("Upload bot files").setInputFiles(file("di.py", Buffer.from(STARTERS.py)));
  await expect(page.getByText("Not sent yet. Di has joined")).toBeVisible();
  await button(page, "Make it their bot").click();
  await expect(page.getByText("In, as version 1")).toHaveCount(1);
  await button(page, "Close").click();
  await button(page, "Manage Di").click();
  await expect(page.getByRole("dialog")).toContainText("Version 1 · Python");
  expect((await downloaded(page, "Download (.py)")).toString()).toBe(STARTERS.py);
  await button(page, "Close").click();

  await page.setViewportSize({ width: 360, height: 740 });
  await expect(button(page, "Manage Ada")).toBeInViewport({ ratio: 1 });
  await button(page, "Manage Ada").click();
  await expect(page.getByRole("region", { name: "Source" }).locator("code")).toHaveText(SURVIVOR);
  await page.getByLabel("Name", { exact: true }).fill("cy");
  await button(page, "Rename").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/taken|already/);
  await page.getByLabel("Name", { exact: true }).fill("Ada L");
  await button(page, "Rename").click();
  await expect(page.getByRole("dialog", { name: "Ada L" })).toBeVisible();
  await page.getByLabel("Absent").check();
  await confirm(page, "Make a link to get back in");
  const link = await page.getByLabel("Link to get back in", { exact: true }).inputValue();
  const token = link.replace(`${host.address}#/event?token=`, "");
  expect(await host.ask("GET", "/me", undefined, token)).toMatchObject({
    name: "Ada L",
    isAbsent: true,
  });
  await button(page, "Close").click();
  await button(page, "Manage Cy").click();
  await confirm(page, "Remove");
  await expect(page.getByRole("table").locator("bdi")).toHaveText([/careful/i, "Ada L", "Di"]);

  await openTab(page, "Results");
  await confirm(page, "Start a new event");
  await expect(page.getByRole("heading", { name: "Tell everyone" })).toBeVisible();
  await expect(page.getByRole("tabpanel")).not.toContainText(host.code);
  await openTab(page, "Results");
  await page.getByRole("combobox", { name: "Event" }).selectOption({ index: 1 });
  await expect(page.getByRole("table", { name: "The ladder" })).toContainText(/careful/i);

  await test.step("signing out locks every tab, until the link is opened again", async () => {
    const tab = await page.context().newPage();
    await tab.goto(`${host.address}#/event/organiser`);
    await confirm(tab, "Sign out");
    await tab.reload();
    for (const one of [tab, page])
      await expect(one.getByRole("alert")).toContainText("the organiser's link");
    await page.goto(host.organiserUrl);
    await expect(page.getByText("You are the organiser")).toBeVisible();
  });
});

test("what another tab changes leaves the organiser's forms true", async ({ page, host }) => {
  await host.ask("POST", "/organiser/benchmarks", { bot: "greedy" });
  const { participants } = await host.ask("GET", "/organiser/overview");
  await host.ask("PATCH", `/organiser/participants/${participants[0].id}`, { name: "Random Rick" });
  await page.goto(host.organiserUrl);
  await openTab(page, "People");
  await button(page, "Add bots").click();
  await expect(button(page, "Greedy is in")).toBeDisabled();
  await expect(button(page, "Add Random")).toBeEnabled();
  await page.keyboard.press("Escape");

  await openTab(page, "Settings");
  await page.locator("summary", { hasText: "More" }).click();
  await page.getByLabel("Barriers").first().fill("2");
  await host.ask("PATCH", "/organiser/settings", { mode: "blockade" });
  await expect(page.getByText("You are the organiser")).toContainText("Blockade");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expect(page.getByLabel("Mode")).toHaveValue("brainy");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
});
