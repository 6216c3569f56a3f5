import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { testCompetition } from "../../../../test/support/test-competition.ts";

const draft = (store, id, source = "") => ({
  store,
  item: { id, date: `2026-01-0${id}`, name: "../A bot", source },
});

test("signing out ends the token, and being let back in by name restores drafts and lessons", async () => {
  const { join, ask, read, organise, code, app, organiserToken } = await testCompetition();
  const [ada, bo] = [await join("Ada"), await join("Bo")];
  const put = [draft("bots", "1", "// mine \0 ☃"), draft("bots", "2")];
  await ask("PUT", "/me/drafts", ada, { put, remove: [] });
  await ask("PUT", "/me/drafts", ada, { put: [], remove: [{ store: "bots", id: "2" }] });
  await ask("PUT", "/me/lessons", ada, { passed: ["wall"] });
  const { key } = await read("/me", ada);
  expect(await read("/me/drafts", bo)).toEqual([]);
  expect((await read("/me", bo)).key).not.toBe(key);

  await ask("DELETE", "/me/token", ada);
  expect((await ask("GET", "/me", ada)).status).toBe(401);
  const rejoin = () => ask("POST", "/join", null, { code, name: "ADA" });
  expect((await rejoin()).body.error).toContain("ask the organiser to let you back in");
  await organise("PATCH", "/settings", { isJoiningOpen: false });
  await organise("POST", "/participants/1/rejoin");
  const { token } = (await rejoin()).body;
  expect(await read("/me", token)).toMatchObject({ key, name: "Ada", lessons: ["wall"] });
  expect(await read("/me/drafts", token)).toEqual([put[0]]);
  expect((await rejoin()).status, "it works once").toBe(403);

  const headers = { authorization: `Bearer ${organiserToken}` };
  const zip = await app.inject({ url: "/api/event/organiser/events/1/folder.zip", headers });
  expect(Object.keys(unzipSync(zip.rawPayload))).toContain("drafts/1-Ada/1-A-bot.ts");
});

test("at the limit, the oldest versions make room, and then a save is refused alone", async () => {
  const { join, ask, read } = await testCompetition();
  const [ada, bo] = [await join("Ada"), await join("Bo")];
  const save = (token, store, id) =>
    ask("PUT", "/me/drafts", token, { put: [draft(store, id, "x".repeat(1_000_000))], remove: [] });
  const idsOf = async (token) =>
    (await read("/me/drafts", token)).map(({ item }) => item.id).join("");
  await Promise.all([..."123"].map((id) => save(ada, "botVersions", id)));
  await Promise.all([..."45"].map((id) => save(ada, "bots", id)));
  expect(await idsOf(ada)).toBe("2345");

  await Promise.all([..."67"].map((id) => save(ada, "bots", id)));
  expect(await Promise.all([save(ada, "bots", "8"), save(bo, "bots", "9")])).toMatchObject([
    { status: 413, body: { error: expect.stringContaining("4 MB") } },
    { status: 200 },
  ]);
  expect([await idsOf(ada), await idsOf(bo)]).toEqual(["4567", "9"]);
});
