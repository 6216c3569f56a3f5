/** What users wrote and stored with the second release works in every later one. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { playMatch } from "../cli/matches.ts";
import { startServer } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startHost } from "../support/started-host.ts";
import { fixturesIn } from "./release.ts";

const { folder, jsonOf, copyOf } = fixturesIn("release-2");
const botAt = (name) => join(folder, "bots", name);

test.each(Object.entries(jsonOf("bots.expected.json")))(
  "the bots play as they played: %s",
  async (call, expected) => {
    const [bots, flags] = call.split(/ (?=--)(.*)/);
    const { games } = await playMatch(bots.split(" ").map(botAt), flags);
    expect(games).toMatchObject([expected]);
  },
);

test("an assignment gives the same marks", async () => {
  const paths = ["assignment.yaml", "class"].map((name) => join(folder, name));
  const flags = ["--out", scratchFolder(), "--seed", "7", "--json"];
  const { stdout } = await runCommand("grade", ...paths, ...flags);
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject(jsonOf("marks.expected.json"));
});

test.each(Object.entries(jsonOf("tournaments.expected.json")))(
  "a tournament that was stopped half-way: %s",
  async (name, { flags, result }) => {
    const bots = ["everything.py", "tunable.js@care=0.9", "tunable.js"].map(botAt);
    const args = [...bots, ...flags.split(" "), "--out", copyOf(name), "--json"];
    const { stdout, stderr } = await runCommand("tournament", ...args);
    expect(stderr).toContain("3 games had been played before.");
    expect(JSON.parse(stdout)).toMatchObject(result);
  },
);

test("a search of tune that was stopped half-way", async () => {
  const { flags, result } = jsonOf("tuning.expected.json");
  const args = [...flags.split(" "), "--state", join(copyOf("tuning"), "search.json"), "--json"];
  const { stdout, stderr } = await runCommand("tune", botAt("tunable.js"), ...args);
  expect(stderr).toContain("Resuming after");
  expect(JSON.parse(stdout)).toMatchObject(result);
});

test("a score with twists stays on its leaderboard", async () => {
  const { url } = await startServer(copyOf("data"));
  const { board, replay } = jsonOf("data/scores.jsonl");
  const scores = await (await fetch(`${url}/api/scores?mode=classic&board=${board}`)).json();
  expect(scores).toMatchObject([{ name: "Zoë" }]);
  const body = JSON.stringify({ ...jsonOf(`data/${replay}`), attempt: "again" });
  await fetch(`${url}/api/scores`, { method: "POST", body: body.replaceAll("Zoë", "Ben") });
  expect(await (await fetch(`${url}/api/scores?mode=classic&board=${board}`)).json()).toHaveLength(
    2,
  );
});

test("an event with both languages, twists and an assignment, in the middle of its final", async () => {
  const { organiserToken, token, room, bot, assignment } = jsonOf("event.expected.json");
  const host = await startHost(copyOf("data"), organiserToken);
  expect(await host.read("/room")).toMatchObject(room);
  expect(await host.read("/bot", token)).toEqual(bot);
  expect(await host.read("/assignment")).toEqual(assignment);
  await host.organise("POST", "/final/settle-round");
  expect((await host.read("/room")).final.podium).toHaveLength(3);
});
