/** Parameters, from a bot's argument and from `tune`. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isInstalled } from "../support/installed.ts";
import { startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { botFile, harmless, nodeCommand, playMatch } from "./matches.ts";

const PRINTERS = {
  "bot.js": `import { param } from "snakeyard/bot";
const depth = param("depth", 3, { min: 1, max: 8 });
export const move = () => (console.log("got", depth, param("greed", 0.25)), "up");`,
  "bot.py": `from snakeyard import param
depth = param("depth", 3, min=1, max=8)
def move(turn):
    print("got", depth, param("greed", 0.25))
    return "up"`,
};
const hasPython = isInstalled("python3", "a native Python bot's parameters");

test.each([
  ["bot.js", ""],
  ["bot.js", " --native"],
  ["bot.py", ""],
  ...(hasPython ? [["bot.py", " --native"]] : []),
])("each seat of %s%s has its own values, and is named by them", async (file, flags) => {
  const bot = botFile(file, PRINTERS[file]);
  const { games, stderr } = await playMatch(
    [`${bot}@depth=5@greed=0.5`, bot],
    `${harmless(1)} --logs${flags}`,
  );
  expect(games[0].players.map(({ name }) => name)).toEqual(["bot@depth=5@greed=0.5", "bot"]);
  expect(stderr.match(/got .*/g)).toEqual(["got 5 0.5", "got 3 0.25"]);
});

test("a program gets them in its environment", async () => {
  const program = botFile(
    "bot.cjs",
    `require("node:readline").createInterface(process.stdin).on("line", () => {
      console.log(process.env.depth === "5" ? "up" : "nowhere");
    });`,
  );
  const { games } = await playMatch(
    [`${nodeCommand(program)}@depth=5`],
    `${harmless(1)} --timeout 9000`,
  );
  expect(games[0].players[0].faults).toBe(0);
});

test.each([
  ["@depth=9", /depth must be .*1.*8, not 9/],
  ["@dept=2", /dept.*depth/],
  ["@depth=deep", /"@depth=deep" sets no parameter/],
])("%s is refused", async (values, message) => {
  expect(
    await playMatch([botFile("bot.js", PRINTERS["bot.js"]) + values], harmless(1)),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

/** It crashes on purpose, the more often the further `care` is from 0.7. */
const CARELESS = `import { param, safeMoves } from "snakeyard/bot";
const risk = Math.abs(param("care", 0.2, { min: 0, max: 1 }) - 0.7);
const idle = param("idle", 0.5, { min: 0, max: 1 });
export function move(turn) {
  const safe = safeMoves(turn);
  if (Math.random() >= risk) return safe[0] ?? "up";
  return ["up", "down", "left", "right"].find((way) => !safe.includes(way));
}`;
const IDLE = CARELESS.replace(/const risk.*/, "const risk = 0.2;");
const argsOf = (bot, state, games) => [
  ...["tune", bot, "--state", state, "--games", String(games)],
  ..."--mode battlesnake --seed 1 --native --json".split(" "),
];
const newState = () => join(scratchFolder(), "search.json");

test("it finds a known best value, and shows the gain", async () => {
  const { stdout } = await runCommand(...argsOf(botFile("bot.js", CARELESS), newState(), 600));
  const { params, verdict, eloLow } = JSON.parse(stdout);
  expect(Math.abs(params.care - 0.7)).toBeLessThan(0.1);
  expect(verdict).toBe("first");
  expect(eloLow).toBeGreaterThan(0);
});

test("on a parameter that does nothing it claims no gain", async () => {
  const { stdout } = await runCommand(...argsOf(botFile("bot.js", IDLE), newState(), 200));
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "unclear", elo: 0 });
});

test("--only searches the parameters that it names, and refuses any other name", async () => {
  const args = argsOf(`${botFile("bot.js", CARELESS)}@idle=0.3`, newState(), 10);
  const { stdout } = await runCommand(...args, "--only", "care");
  expect(JSON.parse(stdout).params).toEqual({ care: expect.any(Number), idle: 0.3 });
  expect(await runCommand(...args, "--only", "car")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no parameter "car". It has care, idle.'),
  });
});

test("a search that was killed goes on, to the same answer, but not for another bot", async () => {
  const [bot, state] = [botFile("bot.js", CARELESS), newState()];
  const { child } = startProgram(argsOf(bot, state, 600));
  const closed = once(child, "close");
  await expect.poll(() => existsSync(state), { timeout: 30_000, interval: 5 }).toBe(true);
  child.kill("SIGKILL");
  await closed;
  const resumed = await runCommand(...argsOf(bot, state, 600));
  expect(resumed.stderr).toContain("Resuming after");
  expect(resumed.stdout).toBe((await runCommand(...argsOf(bot, newState(), 600))).stdout);
  expect(await runCommand(...argsOf(botFile("bot.js", IDLE), state, 600))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("another search"),
  });
});

test("a bot with no parameters is told how to declare one", async () => {
  expect(await runCommand("tune", "careful")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("param(NAME, DEFAULT)"),
  });
});
