import { STARTERS } from "../src/arena/starter-bots.ts";
import { expectAccessible } from "./support/accessibility.ts";
import { throttleFrames } from "./support/frame-rate.ts";
import { expect, test } from "./support/host.ts";
import { remember } from "./support/practice.ts";
import { blockSuggestions, Workshop } from "./support/workshop.ts";

const TALKER = `let calls = 0;
export function move(turn) {
  console.log("call", ++calls);
  if (calls === 2) throw new Error("oops");
  return turn.you.heading;
}`;

const PYTHON_TALKER = `calls = 0
def move(turn):
    global calls
    calls += 1
    print("call", calls)
    1 / (calls - 2)
    return turn.you.heading`;

async function join(page, host, name) {
  await host.ask("PATCH", "/organiser/settings", { options: { maxTurns: 5 }, seats: 2 });
  await blockSuggestions(page);
  await page.goto(`${host.address}#/event?code=${host.code}`);
  await page.getByLabel("Name").fill(name);
  await page.getByRole("button", { name: "Join" }).click();
  const workshop = new Workshop(page);
  await expect(workshop.summary).toContainText(/\d+ turns?\./);
  return { workshop, entry: page.getByRole("region", { name: "Your entry" }) };
}

async function participantOf(host) {
  const { participants } = await host.ask("GET", "/organiser/overview");
  return `/organiser/participants/${participants[0].id}`;
}

test("a refused bot, a reload and a dropped connection lose nothing", async ({ page, host }) => {
  const { workshop, entry } = await join(page, host, "Ada");
  await workshop.button("Submit").click();
  await expect(entry).toContainText("submitted, as version 1");
  await expect(entry).toContainText("Waiting for a second bot");

  await workshop.type("// Broken\nlet = = 1;");
  await workshop.button("Submit").click();
  await expect(entry).toContainText(/Refused: .*Go to line 2.*Version 1 keeps playing/);

  await host.stop();
  await expect(entry).toContainText("The connection is lost");
  await workshop.type(TALKER);
  await workshop.button("Submit").click();
  await expect(entry).toContainText("Not submitted yet");
  await page.goto("about:blank");
  await host.start();
  await page.goto(host.address);
  await expect(entry).toContainText("This code is submitted, as version 2");
  expect((await host.ask("GET", `${await participantOf(host)}/bot`)).source).toContain(TALKER);

  await host.stop();
  await host.start();
  await host.ask("PATCH", "/organiser/settings", { mode: "blockade", budget: 1, isFrozen: true });
  await expect(page.getByLabel("Mode")).toHaveValue("blockade");
  // A turn that uses up the store leaves the next one only the event's budget.
  await workshop.run("export function move() { for (;;); }", /\d+ faults/);
  await workshop.goToTurn(1);
  await expect(workshop.panel).toContainText(/Budget[\d.]+ of 1(?!\d)/);
  await expect(workshop.button("Submit")).toBeDisabled();
  await expect(entry).toContainText("frozen");
});

test("a ladder game opens with the bot's own logs and faults", async ({ page, host }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const { workshop, entry } = await join(page, host, "Ada");
  await workshop.type(TALKER);
  await workshop.button("Submit").click();
  await host.ask("POST", "/organiser/benchmarks", { bot: "careful" });
  await expect(entry).toContainText(/\d\w\w of 2/);
  // Once the version rests, no newer game pushes a listed one out.
  await workshop.tab("Standings");
  await expect(workshop.panel.getByRole("row", { name: /Ada You 1 1\d\d / })).toBeVisible();
  await page.reload();
  await workshop.type("// Nothing of the submitted text is left.");
  await workshop.tab("Games");
  await workshop.panel
    .getByRole("button", { name: /1 fault: .*oops/ })
    .first()
    .click();
  await expect(workshop.summary).toContainText(/by version 1\..*1 fault:.*oops/);
  await workshop.goToTurn(2);
  await expect(workshop.panel).toContainText("call 3");
  await workshop.tab("Standings");
  await expectAccessible(page, "the Workshop at an event");
  expect(fetched.join()).not.toMatch(/python-(interpreter|ruff)/);
});

test("the organiser's link brings a bot to a new browser, and signs the old one out", async ({
  page,
  newBrowser,
  host,
}) => {
  const { workshop, entry } = await join(page, host, "Ada");
  await workshop.type(TALKER);
  await workshop.button("Submit").click();
  await expect(entry).toContainText("version 1");
  await host.ask("PATCH", await participantOf(host), { name: "Adele" });
  await expect(entry).toContainText("Adele");
  const { token } = await host.ask("POST", `${await participantOf(host)}/token`);

  const other = await newBrowser();
  await blockSuggestions(other);
  await other.goto(`${host.address}#/event?token=${token}`);
  await expect(new Workshop(other).editor).toContainText("++calls");
  await expect(other).toHaveURL(`${host.address}#/event`);
  await other.close();

  await page.reload();
  await expect(page.getByText("You have been signed out")).toBeVisible();
  await expect(page.getByLabel("Code")).toHaveValue("");
  for (const [code, name, problem] of [
    ["WRONG", "Bo", /code/],
    [` ${host.code.toLowerCase()} `, "ADELE", /name|taken/],
  ]) {
    await page.getByLabel("Code").fill(code);
    await page.getByLabel("Name").fill(name);
    await workshop.button("Join").click();
    await expect(page.getByRole("alert")).toContainText(problem);
  }
  await expectAccessible(page, "joining");
  await page.getByLabel("Name").fill("Bo");
  await page.getByLabel("I am Adele").check();
  await workshop.button("Join").click();
  await expect(workshop.editor).toContainText("++calls");
});

test("the next pupil starts afresh, and the last gets drafts and lessons back at a new address", async ({
  page,
  host,
}) => {
  const { workshop, entry } = await join(page, host, "Ada");
  await workshop.button("Lessons").click();
  await page.getByRole("button", { name: "Don't hit the wall" }).click();
  await workshop.type(STARTERS.ts);
  await workshop.button("Check").click();
  await workshop.button("Next lesson").click();
  await workshop.type("// Never submitted");
  await workshop.button("Sign out…").click();
  await workshop.button("Sign out").click();

  const signIn = async (name) => {
    await page.getByRole("textbox", { name: "Code", exact: true }).fill(host.code);
    await page.getByLabel("Name").fill(name);
    await workshop.button("Join").click();
    await expect(entry).toContainText(name);
  };
  const bots = page.getByLabel("Bot", { exact: true }).getByRole("option");
  await signIn("Bo");
  await expect(bots).toHaveText(["My bot"]);
  await workshop.button("Lessons").click();
  await expect(page.getByRole("dialog")).not.toContainText("Passed");
  const { participants } = await host.ask("GET", "/organiser/overview");
  expect(participants.map(({ lessons }) => lessons)).toEqual([["wall"], []]);

  await host.ask("POST", "/organiser/rejoin");
  await page.goto(host.url);
  await signIn("Ada");
  await expect(bots).toHaveText(["My bot", "Lesson 1", "Lesson 2"]);
  await page.getByLabel("Bot", { exact: true }).selectOption("Lesson 2");
  await expect(workshop.editor).toHaveText("// Never submitted");
  await workshop.button("Lessons").click();
  await expect(page.getByRole("button", { name: /^1 .* Passed$/ })).toBeVisible();
});

test("signing out while the host is away leads to the join form once it is back", async ({
  page,
  host,
}) => {
  const { workshop } = await join(page, host, "Ada");
  await host.stop();
  await workshop.button("Sign out…").click();
  await workshop.button("Sign out").click();
  await workshop.button("Sign out anyway").click();
  await expect(page.getByRole("heading", { name: "Calling the host…" })).toBeVisible();
  await host.start();
  await expect(workshop.button("Join")).toBeVisible();
});

test("in a Python room, a pupil passes a lesson, submits, and goes on in another browser", async ({
  page,
  newBrowser,
  host,
}) => {
  await host.ask("PATCH", "/organiser/settings", { language: "python" });
  const [download, { workshop, entry }] = await Promise.all([
    page.waitForResponse(/python-interpreter/),
    join(page, host, "Ada"),
  ]);
  expect(download.headers()["cache-control"]).toContain("immutable");
  expect(Object.keys(download.headers()).join()).not.toMatch(/content-encoding|ratelimit/);
  await expect(workshop.editor).toContainText("def move");

  await workshop.run(PYTHON_TALKER, /1 fault:.*ZeroDivisionError/);
  await workshop.goToTurn(2);
  await expect(workshop.panel).toContainText("call 3");
  await workshop.button("Submit").click();
  await expect(entry).toContainText("This code is submitted, as version 1");

  await workshop.button("Lessons").click();
  await page.getByRole("button", { name: "Don't hit the wall" }).click();
  await workshop.type(STARTERS.py);
  await workshop.button("Check").click();
  await workshop.button("Next lesson").click();
  await expect(workshop.editor).toContainText("def move");

  await test.step("with TypeScript open, a ladder game still opens in Python", async () => {
    await workshop.language("TypeScript").check();
    await expect(entry).toContainText("Version 1, in Python, plays for you");
    await host.ask("POST", "/organiser/benchmarks", { bot: "careful" });
    // Once the version rests, no newer game pushes a listed one out.
    await workshop.tab("Standings");
    await expect(workshop.panel.getByRole("row", { name: /Ada You 1 1\d\d / })).toBeVisible();
    await page.reload();
    await workshop.tab("Games");
    await workshop.panel
      .getByRole("button", { name: /1 fault: bot\.py:6/ })
      .first()
      .click();
    await expect(workshop.summary).toContainText(/by version 1\..*1 fault:.*ZeroDivisionError/);
    await workshop.goToTurn(2);
    await expect(workshop.panel).toContainText("call 3");
  });

  await workshop.button("Sign out…").click();
  await workshop.button("Sign out").click();
  await expect(workshop.button("Join")).toBeVisible();
  const { token } = await host.ask("POST", `${await participantOf(host)}/token`);
  const other = await newBrowser();
  await blockSuggestions(other);
  await other.goto(`${host.address}#/event?token=${token}`);
  await expect(other.getByLabel("Bot", { exact: true }).getByRole("option")).toHaveText([
    "My bot.py",
    "Lesson 1.py",
    "Lesson 2.ts",
  ]);
  await expect(other.getByRole("region", { name: "Your entry" })).toContainText(
    "This code is submitted",
  );
});

test("somebody who joined under the first release keeps their bots, and their unsent one", async ({
  page,
  host,
}) => {
  await blockSuggestions(page);
  await page.goto(`${host.address}#/levels`);
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "Old.js", mimeType: "text/plain", buffer: Buffer.from(TALKER) });
  await expect(page.getByLabel("Bring along what this browser has: 1 bot")).not.toBeChecked();
  const { token } = await host.ask("POST", "/join", { code: host.code, name: "Ada" });
  await remember(page, "event.token", token);
  await remember(page, "event.unsent", TALKER);
  await page.reload();
  await expect(new Workshop(page).editor).toContainText("++calls");
  await expect
    .poll(() => host.ask("GET", "/me/drafts", undefined, token))
    .toContainEqual({
      store: "bots",
      item: expect.objectContaining({ name: "Old", source: TALKER }),
    });
  await expect
    .poll(() => host.ask("GET", "/bot", undefined, token))
    .toEqual({ source: TALKER, language: "typescript", version: 1 });
});

test("a passed deadline and an absence are told to the participant", async ({ page, host }) => {
  await page.clock.install();
  await throttleFrames(page);
  const { workshop, entry } = await join(page, host, "Ada");
  await workshop.type("let = = 1;");
  await workshop.button("Submit").click();
  await expect(entry).toContainText("Refused");
  await host.ask("PATCH", await participantOf(host), { isAbsent: true });
  await host.ask("PATCH", "/organiser/settings", { deadline: "2020-01-01T12:00:00.000Z" });
  // Only the next poll tells of the absence.
  await page.clock.fastForward(15_000);
  await expect(entry).toContainText(/The deadline has passed.*marked you as absent/);
  await expect(workshop.button("Submit")).toBeDisabled();
});

test("the organiser can put the arcade away", async ({ page, host }) => {
  const putAway = page.getByRole("heading", { name: "Bots only" });
  await page.goto(`${host.address}#/`);
  await page.getByRole("button", { name: "Play Classic" }).click();
  await host.ask("PATCH", "/organiser/settings", { showsArcade: false });
  await expect(putAway).toBeVisible();
  for (const hash of ["#/", "#/daily", "#/play/blockade"]) {
    await page.goto(host.address + hash);
    await expect(putAway).toBeVisible();
  }
  await page.getByRole("link", { name: "Go to the event" }).click();
  await expect(page.getByLabel("Code")).toBeFocused();
});
