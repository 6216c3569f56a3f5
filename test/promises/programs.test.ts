/** A program that was written against a release keeps working in every later one. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { playMatch } from "../cli/matches.ts";
import { run } from "../fixtures/release-1/script.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { testCompetition } from "../support/test-competition.ts";
import { publicInterface } from "./interface.ts";
import { fixturesIn, jsonOf, RELEASE, textOf } from "./release.ts";

const linesOf = (name) =>
  ["release-1", "release-2"].flatMap((one) => fixturesIn(one).textOf(name).trim().split("\n"));

test("no export, bot, option, command or flag has gone", () => {
  const present = new Set(publicInterface());
  expect(linesOf("interface.txt").filter((line) => !present.has(line))).toEqual([]);
});

test("no route has gone", async () => {
  const { app } = await testCompetition();
  await app.ready();
  const routes = linesOf("routes.txt").map((line) => line.split(" "));
  expect(routes.filter(([method, url]) => !app.hasRoute({ method, url }))).toEqual([]);
});

test("the script and the bot still pass the type checker", () => {
  const cwd = scratchFolder({
    "script.mts": textOf("script.ts"),
    "bot.mts": textOf("bots/everything.ts"),
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "snakeyard"), "junction");
  const flags = "--strict --noEmit --skipLibCheck --module nodenext script.mts bot.mts".split(" ");
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const checked = spawnSync(process.execPath, [tsc, ...flags], { cwd, encoding: "utf8" });
  expect(checked).toMatchObject({ status: 0, stdout: "" });
});

test("the script finds what it found", () => {
  const replay = readFileSync(join(RELEASE, "..", "replays", "classic.json"), "utf8");
  const found = run(textOf("level.txt"), jsonOf("saved-game.json"), replay);
  expect(found).toMatchObject(jsonOf("script.expected.json"));
});

test.each(["", "--native "])("the bot plays as it played, with the flags %j", async (flags) => {
  const bot = join(RELEASE, "bots", "everything.ts");
  for (const [mode, expected] of Object.entries(jsonOf("bot.expected.json"))) {
    const { games } = await playMatch(
      [bot, bot],
      `${flags}--mode ${mode} --option maxTurns=60 --timeout 60000`,
    );
    expect(games).toMatchObject([expected]);
  }
});
