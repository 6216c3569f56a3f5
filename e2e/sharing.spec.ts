import { deflateSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { downloadBy, openReplay, recorded, scrubber } from "./support/replays.ts";

const linkHolding = (text) => `#/replay?game=${deflateSync(text).toString("base64url")}`;

test("a link holds the whole game, for a new browser on a static host", async ({
  app,
  page,
  newBrowser,
  staticHost,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openReplay(app, recorded("campaign"));
  await app.button("Share").click();
  await page.getByLabel("Public address").fill(staticHost.url);
  await app.button("Copy").click();
  await expect(app.button("Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${staticHost.url}#/replay?game=`);
  await app.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(scrubber(page)).toBeVisible();
  await app.server.stop();

  const friend = await newBrowser();
  await friend.goto(link);
  const { data } = await downloadBy(friend.getByRole("button", { name: "Download" }));
  expect(data).toEqual(recorded("campaign"));
  await friend.getByRole("button", { name: "Leave the replay" }).click();
  await expect(friend).toHaveURL(`${staticHost.url}#/`);
  await friend.close();
});

test("the app says how far a link works, and remembers a public address", async ({
  app,
  page,
  server,
}) => {
  await openReplay(app, recorded("portal"));
  await app.button("Share").click();
  const dialog = page.getByRole("dialog");
  const link = page.getByLabel("Link", { exact: true });
  const address = page.getByLabel("Public address");
  await expect(dialog).toContainText("works only on this computer");
  expect(await link.inputValue()).toContain(`${server.url}/#/replay?game=`);

  await address.fill("javascript:alert(1)");
  await expect(dialog).toContainText("An address starts with https://");
  expect(await link.inputValue()).toContain(server.url);
  await address.fill("http://192.168.1.20:8080");
  await expect(dialog).toContainText("works only on this network");
  await address.fill(" https://example.org/yard/?a=1#/settings ");
  await expect(link).toHaveValue(/^https:\/\/example\.org\/yard\/#\/replay\?game=[\w-]+$/);
  await expect(dialog).not.toContainText("works only");

  await app.open("#/settings");
  await page.reload();
  await expect(page.getByText("Links lead to https://example.org/yard/.")).toBeVisible();
});

test("a damaged, newer or oversized link is refused with a message", async ({ app, page }) => {
  const replay = recorded("portal");
  const good = linkHolding(JSON.stringify(replay));
  for (const [hash, message] of [
    [good.slice(0, -30), /link is damaged/],
    [linkHolding(JSON.stringify({ ...replay, version: 3 })), /of version 3/],
    ["#/replay?game=", /link is damaged/],
    [linkHolding(Buffer.alloc(50_000_000, " ")), /unpacks to more than 4 MB/],
    [good.slice(0, 99) + (good[99] === "A" ? "B" : "A") + good.slice(100), /link is damaged/],
    [linkHolding("hello"), /not a replay/],
  ]) {
    await app.open(hash);
    await expect(page.getByRole("alert")).toHaveText(message);
  }
  await app.open(`${good.slice(0, 70)} ${good.slice(70)}).`);
  await expect(scrubber(page)).toBeVisible();
});
