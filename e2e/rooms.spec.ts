import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { replayPositions } from "snakeyard";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/host.ts";
import { CLI } from "./support/server.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const board = (page) => page.getByRole("img", { name: "The board", exact: true });
const seats = (page) => page.getByRole("list", { name: "Seats" }).getByRole("listitem");

async function createRoom(page, address, name = "Ann") {
  await page.goto(`${address}#/`);
  await page.getByRole("link", { name: "Play together" }).click();
  await page.getByLabel("Name").fill(name);
  await button(page, "Create room").click();
  return page.getByLabel("Room code").textContent();
}

async function joinRoom(page, address, code, name) {
  await page.goto(`${address}#/room/${code}`);
  await page.getByLabel("Name").fill(name);
  await button(page, "Join").click();
}

async function setSeconds(page, seconds) {
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Seconds", { exact: true }).fill(String(seconds));
}

/** What a page has sent over its sockets, and the last step that it was sent. */
function watchSocket(page) {
  const seen = { sent: [], turn: 0 };
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => seen.sent.push(JSON.parse(payload)));
    socket.on(
      "framereceived",
      ({ payload }) => (seen.turn = /"step","turn":(\d+)/.exec(payload)?.[1] ?? seen.turn),
    );
  });
  return seen;
}

test("three pages and a bot play over plain http, and one reloads part-way", async ({
  page,
  newBrowser,
  host,
}) => {
  const { address } = host;
  const pages = [page, await newBrowser(PHONE), await newBrowser()];
  const sockets = pages.map(watchSocket);
  const code = await createRoom(page, address);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await joinRoom(pages[1], address, code.toLowerCase(), "<b>Ben</b>");
  await expect(seats(page).nth(1)).toContainText("<b>Ben</b>");
  await joinRoom(pages[2], address, code, "Cai");
  await page.getByLabel("Fill up to").uncheck();
  await page.getByLabel("Add a bot").selectOption("Careful");
  await setSeconds(page, 25);
  await expect(seats(pages[2])).toHaveText([/Ann/, /Ben/, /CaiYou/, /Careful/]);
  await expect(button(pages[2], "Start")).toHaveCount(0);
  await button(page, "Start").click();

  const turnAway = async (seat) => {
    const inputs = () => sockets[seat].sent.filter(({ type }) => type === "input").length;
    const before = inputs();
    await expect(async () => {
      for (const key of ["ArrowUp", "ArrowLeft"]) await pages[seat].keyboard.press(key);
      expect(inputs()).toBeGreaterThan(before);
    }).toPass();
  };
  for (const seat of [0, 1, 2]) await turnAway(seat);
  await expect(pages[1].getByRole("img", { name: "A map of the whole board" })).toBeVisible();
  await expect.poll(() => Number(sockets[2].turn)).toBeGreaterThan(5);
  await pages[2].reload();
  await turnAway(2);

  await expect(button(page, "Play again")).toBeVisible({ timeout: 60_000 });
  await expect.poll(() => host.replays().length).toBe(1);
  const [replay] = host.replays();
  expect(replay.players.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
    "human Ann",
    "human <b>Ben</b>",
    "human Cai",
    "bot Careful",
  ]);
  expect(
    execFileSync(process.execPath, [CLI, "verify", join(host.folder, host.scores()[0].replay)], {
      encoding: "utf8",
    }),
  ).toMatch(/valid/i);

  // Each page checked every step against the server's checksum, and its ranking is from its own engine.
  const { snakes, turn } = [...replayPositions(JSON.stringify(replay))].at(-1);
  for (const [seat, one] of pages.entries()) {
    await expect(one.getByRole("dialog", { name: "The result" })).toBeVisible();
    expect([
      Number(sockets[seat].turn),
      sockets[seat].sent.filter(({ type }) => type === "resync"),
    ]).toEqual([turn, []]);
    const scores = snakes.map(({ score }) => score).sort((a, b) => b - a);
    await expect(one.locator(".crowd-ranking b")).toHaveText(scores.map(String));
    await expect(one.getByLabel("Score", { exact: true })).toHaveText(String(snakes[seat].score));
  }
  await button(pages[2], "Back to the room").click();
  await expect(pages[2].getByRole("link", { name: "Watch it again" })).toBeVisible();
  await pages[2].getByRole("link", { name: "History" }).click();
  await expect(pages[2].locator("tbody tr")).toHaveText([/Cai/]);
  await expect(pages[2].locator("tbody tr")).not.toContainText("Ann");
});

test("a big screen shows the code and a latecomer, whose phone is only a controller", async ({
  page,
  newBrowser,
  host: { address },
}) => {
  const code = await createRoom(page, address);
  await expectAccessible(page, "the lobby");
  const [screen, phone] = [await newBrowser(), await newBrowser(PHONE)];
  await screen.goto(`${address}#/room/${code}/screen`);
  await expect(
    screen.getByRole("img", { name: `QR code for ${address}#/room/${code}` }),
  ).toBeVisible();
  await expectAccessible(screen, "the big screen's lobby");
  await button(page, "Start").click();
  await expect(board(screen)).toBeVisible();
  await expect(screen.getByLabel("Room code")).toHaveText(code);

  const socket = watchSocket(phone);
  await joinRoom(phone, address, code, "Ben");
  await expect(screen.getByRole("list", { name: "Ranking" })).toContainText("Ben");
  await button(phone, "Only a controller").click();
  await expect(board(phone)).toHaveCount(0);
  await expect(async () => {
    for (const way of ["up", "left"]) await button(phone, `Steer ${way}`).tap();
    expect(socket.sent.map(({ type }) => type)).toContain("input");
  }).toPass();
  await expectAccessible(phone, "a controller");
  await expectAccessible(page, "a room's game");

  await button(page, "Stop the game").click();
  await button(page, "Stop it").click();
  await expect(phone.getByText("The room's maker stopped the game.")).toBeVisible();
  await button(page, "Leave the room").click();
  await expect(button(phone, "Start")).toBeVisible();
});

test("a second tab, a removal, bad settings and a server that dies are each told", async ({
  page,
  context,
  newBrowser,
  server,
}) => {
  const code = await createRoom(page, server.url);
  await expect(page.getByText("Only this computer can reach this room.")).toBeVisible();
  await setSeconds(page, 0);
  await expect(page.getByRole("alert")).toContainText(
    "“Seconds” must be a whole number from 1 to 3600",
  );
  await button(page, "Start").click();
  await expect(page.getByText("The settings above need mending first.")).toBeVisible();

  const guest = await newBrowser();
  await joinRoom(guest, server.url, "XXXXX", "Ben");
  await expect(guest.getByRole("alert")).toContainText("No room has that code.");
  await joinRoom(guest, server.url, code, "Ben");
  await button(page, "Remove Ben").click();
  await expect(guest.getByRole("heading", { name: "You were removed" })).toBeVisible();

  const tab = await context.newPage();
  await tab.goto(`${server.url}#/room/${code}`);
  await button(tab, "Carry on as Ann").click();
  await button(page, "Play here instead").click();
  await expect(tab.getByRole("heading", { name: "You are in another tab" })).toBeVisible();

  await server.stop();
  await expect(page.getByText("The server does not answer.")).toBeVisible();
  await server.start();
  await expect(page.getByRole("heading", { name: "No such room" })).toBeVisible();
});

test("a maker on a phone loses the connection in the lobby, and later leaves the game and returns", async ({
  newBrowser,
  server,
}) => {
  const phone = await newBrowser(PHONE);
  let [isOnline, socket] = [true];
  await phone.routeWebSocket(/socket$/, (opened) => {
    socket = opened;
    return isOnline ? void opened.connectToServer() : opened.close();
  });
  await phone.route("**/settings", (route) => (isOnline ? route.continue() : route.abort()));
  const code = await createRoom(phone, server.url);
  await expect(phone.getByLabel("Lock the room")).toBeVisible();
  isOnline = false;
  await phone.getByLabel("Lock the room").check();
  await button(phone, "Start").click();
  await expect(phone.getByText("The settings have not reached the server.")).toBeVisible();
  await socket.close();
  await expect(phone.getByText("Waiting for the server…")).toBeVisible();
  isOnline = true;
  await expect(phone.getByText("The room is locked.")).toBeVisible();
  await expect(phone.getByRole("alert")).toHaveCount(0);

  await button(phone, "Start").click();
  await button(phone, "Go to the home screen").click();
  await phone.getByRole("link", { name: "Play together" }).click();
  await phone.getByRole("link", { name: `Back to room ${code}` }).click();
  await expect(button(phone, "Stop the game")).toBeVisible();
  const clock = phone.getByLabel("Time left");
  expect(await clock.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
});

test("a page with no server says how to get one", async ({ page, staticHost }) => {
  await page.goto(`${staticHost.url}#/room`);
  await expect(page.getByText("snakeyard play --bind 0.0.0.0")).toBeVisible();
});

test("an organiser opens a room in one click, and a participant joins it in one", async ({
  page,
  newBrowser,
  host,
}) => {
  const { token } = await host.ask("POST", "/join", { code: host.code, name: "Ada" });
  const participant = await newBrowser();
  await participant.goto(`${host.address}#/event?token=${token}`);
  await page.goto(host.organiserUrl);
  await button(page, "Open a room to play in").click();
  await button(participant, "Play together").click();
  await expect(seats(page).first()).toContainText("Ada");
  await button(page, "Start").click();
  await expect(participant.getByLabel("Place")).toBeVisible();
});
