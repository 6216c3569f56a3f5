/** A `cmd:` program is tried on a first turn before any game. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatBotTests } from "../../src/arena/bot-tests.ts";
import { startGame } from "../../src/game/game.ts";
import { resolveSetup } from "../../src/game/setup.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile, scratchFolder } from "../support/scratch-folder.ts";
import { botFile, harmless, nodeCommand, playMatch } from "./matches.ts";

const FAILS = 'console.error("No module named numpy"); process.exitCode = 3;';
const REFUSAL =
  /The command ".*bot\.cjs" did not answer a first turn\. It exited with status 3\. It printed:\n {2}No module named numpy\n/;

const command = (source) => nodeCommand(botFile("bot.cjs", source));
const eachTurn = (body) => `require("node:readline").createInterface(process.stdin)
  .on("line", (line) => { const turn = JSON.parse(line); ${body} });`;

/** One test, a step into a game. */
function testsFile() {
  const game = startGame(resolveSetup({ mode: "classic", seed: 1 }));
  game.step([null]);
  return scratchFile(formatBotTests([{ name: "on", game: game.save(), seat: 0, accept: ["up"] }]));
}

test.each([
  ["match", (bot) => ["match", "greedy", bot]],
  ["compare", (bot) => ["compare", "greedy", bot]],
  ["compare --against", (bot) => ["compare", "greedy", "random", "--against", bot]],
  ["tournament", (bot) => ["tournament", "greedy", bot, "--out", scratchFolder()]],
  ["bot test", (bot) => ["bot", "test", bot, testsFile()]],
  ["bot serve", (bot) => ["bot", "serve", bot, "--port", "0"]],
])("%s refuses a program that exits, with its own error", async (_, argsOf) => {
  expect(await runCommand(...argsOf(command(FAILS)))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(REFUSAL),
  });
});

test.each([
  ["prints its usage and exits", 'console.log("Usage: bot FILE");', /status 0.*\n {2}Usage: bot/],
  ["crashes on the turn", eachTurn("turn.no.such;"), /status 1[^]*TypeError/],
  [
    "has a long traceback",
    'console.error("first\\n" + "frame\\n".repeat(500) + "last");',
    /first\n( {2}frame\n){9} {2}…\n( {2}frame\n){19} {2}last\n$/,
  ],
])("a program that %s is refused", async (_, source, message) => {
  expect(await playMatch([command(source)], harmless(1))).toMatchObject({
    status: 2,
    games: [],
    stderr: expect.stringMatching(message),
  });
});

test("a program that fails on one board only, or plays one mode only, still plays", async () => {
  const bot = command(`const fs = require("node:fs"), sign = __filename + ".tried";
    if (!fs.existsSync(sign)) fs.writeFileSync(sign, ""), process.exit(1);
    ${eachTurn('if (turn.mode === "blockade") console.log("up"); else process.exit(1);')}`);
  const { status, games } = await playMatch([bot, "greedy"], "--mode blockade");
  expect(status).toBe(0);
  expect(games[0].players[0].faults).toBe(0);
});

test("a crash in a test's own position is a failed test", async () => {
  const bot = command(eachTurn('if (turn.turn > 0) process.exit(1); console.log("up");'));
  expect(await runCommand("bot", "test", bot, testsFile())).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("FAIL  on: it gave no move"),
  });
});

test("a tournament names every such program at once, and makes no folder", async () => {
  const out = join(scratchFolder(), "results");
  const other = command('console.error("Bad indent");');
  expect(await runCommand("tournament", command(FAILS), other, "--out", out)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/numpy[^]*Bad indent/),
  });
  expect(existsSync(out)).toBe(false);
});
