/** What users stored of games with twists opens, whole, in every later release. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { replayPositions, restoreGame } from "../../src/index.ts";
import { movesAt } from "../../src/replays/replay.ts";
import { TWIST_IDS } from "../../src/twist-api/built-in-ids.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile } from "../support/scratch-folder.ts";
import { startHost } from "../support/started-host.ts";
import { fixturesIn } from "./release.ts";

const { folder, textOf, jsonOf, copyOf } = fixturesIn("with-twists");
const finalPositions = jsonOf("replays.expected.json");

test.each([...TWIST_IDS, "files"])("the replay with %s", async (name) => {
  const file = `${name}.json`;
  const run = await runCommand("verify", join(folder, "replays", file));
  expect(run).toMatchObject({ status: 0, stderr: "" });
  const positions = [...replayPositions(textOf(`replays/${file}`))];
  expect(positions.at(-1)).toMatchObject(finalPositions[file]);
});

test("a saved game plays on as its replay does", () => {
  const { moves } = jsonOf("replays/mines.json");
  const game = restoreGame(jsonOf("saved-game.json"));
  while (!game.over) game.step(movesAt(moves, game.position().turn));
  expect(game.position()).toMatchObject(finalPositions["mines.json"]);
});

test("a tournament's folder, begun from a line-up and stopped half-way", async () => {
  const out = copyOf("tournament");
  const run = await runCommand("tournament", join(folder, "lineup"), "--out", out, "--json");
  expect(run.stderr).toContain("2 games had been played before.");
  expect(JSON.parse(run.stdout)).toMatchObject(jsonOf("tournament.expected.json"));
  const [first] = readFileSync(join(out, "replays", "games-1-4.jsonl"), "utf8").split("\n");
  expect(await runCommand("verify", scratchFile(first))).toMatchObject({ status: 0 });
});

test("an event's database, in the middle of its final", async () => {
  const { organiserToken, token, twists, game } = jsonOf("event.expected.json");
  const host = await startHost(copyOf("data"), organiserToken);
  expect(await host.read("/twists")).toEqual(twists);
  expect((await host.read(`/me/games/${game.id}`, token)).replay).toEqual(game.replay);

  await host.organise("POST", "/final/settle-round");
  const files = unzipSync((await host.organise("GET", "/events/1/folder.zip")).body);
  const textOfFile = (path) => Buffer.from(files[path]).toString();
  expect(textOfFile("twists/2/pebble.ts")).toBe(textOf("lineup/twists/pebble.ts"));
  const replay = textOfFile(Object.keys(files).find((path) => path.startsWith("final/")));
  expect(await runCommand("verify", scratchFile(replay))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("with Arrows and Pebble"),
  });
});
