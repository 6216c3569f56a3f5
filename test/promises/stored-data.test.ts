/** What users stored with a release opens, whole, in every later one. See also e2e/promises.spec.ts. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { formatCampaign, readLevelFile, readLevels } from "../../src/levels/level-file.ts";
import { writeLevel } from "../../src/levels/write-level.ts";
import { startServer } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { startHost } from "../support/started-host.ts";
import { PYTHON_WANDERER } from "../support/test-competition.ts";
import { copyOf, jsonOf, RELEASE, textOf } from "./release.ts";

test("a campaign", () => {
  const pond = {
    name: "Pinned Pond",
    width: 8,
    height: 5,
    plan: { goal: 1, walls: [{ x: 5, y: 1 }] },
  };
  expect(readLevels(textOf("campaign.txt"))).toMatchObject([pond, pond]);
});

test("a level and a campaign without twists are written as the first release wrote them", () => {
  const campaign = textOf("campaign.txt");
  const { name, plans } = readLevelFile(campaign);
  expect(formatCampaign(name, plans)).toBe(campaign);
  expect(writeLevel(plans[0])).toBe(campaign.split("\n---\n")[1]);
});

test.each([
  ["level-2.txt", 10, 3],
  ["campaign-2.txt", 100, 4],
])("%s, of version 2, is played with the twist that it carries", async (name, bonus, goal) => {
  const flags = ["--mode", "campaign", "--seed", "1", "--json", "--level"];
  const { stdout } = await runCommand("match", "careful", ...flags, join(RELEASE, "..", name));
  const { winners, players } = JSON.parse(stdout);
  const meals = players[0].length - 3;
  expect(winners).toEqual([0]);
  expect(meals).toBeGreaterThanOrEqual(goal);
  expect(players[0].score).toBe(meals * (1 + bonus));
});

test("a bot's tests", async () => {
  const run = await runCommand(
    "bot",
    "test",
    join(RELEASE, "bots", "straight.js"),
    join(RELEASE, "bot-tests.json"),
  );
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("turn 3") });
});

test("scores.jsonl, with its replays", async () => {
  const server = await startServer(copyOf("data"));
  const [{ id, name }] = await server.leaderboard();
  expect(name).toBe("Zoë");
  const replay = await (await fetch(`${server.url}/api/replays/${id}`)).json();
  expect(await (await server.post(replay)).json()).toEqual({ id, rank: 1 });
});

test("a tournament's folder, begun from a line-up and stopped half-way", async () => {
  const out = copyOf("tournament");
  const run = await runCommand("tournament", join(RELEASE, "bots"), "--out", out, "--json");
  expect(run.stderr).toContain("6 games had been played before.");
  expect(JSON.parse(run.stdout)).toMatchObject(jsonOf("tournament.expected.json"));
  expect(readFileSync(join(out, "games.jsonl"), "utf8")).toContain(
    textOf("tournament/games.jsonl"),
  );
});

test("an event's database, in the middle of its final", async () => {
  const { code, organiserToken, token, room, me, bot } = jsonOf("event.expected.json");
  const host = await startHost(copyOf("data"), organiserToken);
  expect(host.code).toBe(code);
  expect(await host.read("/room")).toMatchObject(room);
  expect(await host.read("/me", token)).toMatchObject(me);
  expect(await host.read("/bot", token)).toEqual({ ...bot, language: "typescript" });
  expect(await host.read(`/me/games/${me.games[0].id}`, token)).toMatchObject(bot);

  await host.organise("POST", "/final/settle-round");
  expect((await host.read("/room")).final.podium).toHaveLength(3);
  const files = unzipSync((await host.organise("GET", "/events/1/folder.zip")).body);
  expect(Object.keys(files).filter((path) => path.startsWith("bots/"))).toHaveLength(3);
});

test("an event from before Python is in TypeScript, and goes on to take a Python bot", async () => {
  const { organiserToken, token, room, me, bot } = jsonOf("event.expected.json");
  const host = await startHost(copyOf("data"), organiserToken);
  expect((await host.read("/room")).settings).toEqual({ ...room.settings, language: "typescript" });

  await host.organise("DELETE", "/final");
  const { body } = await host.submit(token, PYTHON_WANDERER, "python");
  expect(body).toEqual({ version: bot.version + 1 });
  const files = unzipSync((await host.organise("GET", "/events/1/folder.zip")).body);
  expect(Object.keys(files).filter((path) => path.startsWith("bots/"))).toEqual([
    `bots/${me.id}-Zoë.py`,
    "bots/2-Straight.ts",
    "bots/3-Uploaded.ts",
  ]);
});

test("an event whose finalists were removed and marked absent keeps their places, and no removed code", async () => {
  const { organiserToken, bot } = jsonOf("event.expected.json");
  const data = copyOf("data");
  const database = new Sqlite(join(data, "events.sqlite"));
  database.exec(`update participants set name = '(removed)', nameKey = null where id = 1;
    update participants set isAbsent = 1 where id = 2`);
  database.close();
  const host = await startHost(data, organiserToken);
  await host.organise("POST", "/events");

  const files = unzipSync((await host.organise("GET", "/events/1/folder.zip")).body);
  const textOfFile = (path) => Buffer.from(files[path]).toString();
  expect(textOfFile("results.csv")).toMatch(/"\(removed\)",.*,[12],"Final"/);
  expect(textOfFile("results.csv")).toMatch(/"Straight",.*,3,"Semi-final",.*"person"/);
  expect(Object.keys(files).map(textOfFile)).not.toContain(bot.source);
});
