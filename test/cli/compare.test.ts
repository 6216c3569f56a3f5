import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { DITHERER } from "./matches.ts";

const compare = (words) => runCommand("compare", ...words.split(" "));

test("answers in a sentence, the same for any --jobs", async () => {
  const alone = await compare("random careful --mode blockade --seed 1 --jobs 1");
  expect(alone.stdout).toMatch(
    /^careful is stronger than random: \+\d+ Elo \(95% interval .*\) after \d\d games\.\n$/,
  );
  expect(await compare("random careful --mode blockade --seed 1 --jobs 3")).toEqual(alone);
});

test("stops at --games, and prints JSON", async () => {
  const { stdout } = await compare(
    "greedy random --against random random --mode blockade --games 5 --json",
  );
  expect(Object.keys(JSON.parse(stdout))).toEqual(["verdict", "games", "elo", "eloLow", "eloHigh"]);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "unclear", games: 4 });
});

test.each([
  ["careful random --require stronger", 0],
  ["random careful --require stronger", 1],
  ["careful careful --require stronger --games 20", 1],
  ["careful random --require not-weaker", 0],
  ["random careful --require not-weaker", 1],
  ["careful careful --require not-weaker", 0],
  ["careful random --require not-weaker --games 2", 1],
])("compare %s ends with status %i", async (words, status) => {
  expect(
    await compare(`${words} --mode blockade --seed 1 --option width=9 --option height=9`),
  ).toMatchObject({
    status,
    stderr: expect.stringContaining(status === 0 ? "Passed" : "Failed"),
  });
});

test("names two versions of one bot by their files, and saves both games of a seed", async () => {
  const source = `export const name = "Twin";\n${DITHERER}`;
  const folder = scratchFolder({ "old/bot.js": source, "new/bot.js": source });
  const bots = ["new", "old"].map((age) => join(folder, age, "bot.js"));
  const out = scratchFolder();
  const { stdout } = await runCommand(
    ...["compare", ...bots, "--replay", join(out, "game.json")],
    ..."--mode blockade --games 2 --seed 7".split(" "),
  );
  for (const bot of bots) expect(stdout).toContain(bot);
  expect(readdirSync(out)).toEqual(["game-7-a.json", "game-7-b.json"]);
  for (const name of readdirSync(out)) {
    expect((await runCommand("verify", join(out, name))).status).toBe(0);
  }
});

test("--players fills so many seats with the two, and tells them apart in a replay", async () => {
  const file = join(scratchFolder(), "game.json");
  await runCommand(
    ...["compare", "greedy", "random", "--replay", file],
    ..."--mode battlesnake --players 4 --games 2 --seed 7".split(" "),
  );
  const { players } = JSON.parse(readFileSync(file.replace(".json", "-7-a.json"), "utf8"));
  expect(players.map(({ name }) => name)).toEqual(["greedy", "random", "greedy 2", "random 2"]);
});

test.skipIf(process.platform === "win32")(
  "shows progress in a pipe, and on Ctrl+C prints what it has",
  async () => {
    const { child, ended } = startProgram(
      "compare careful careful --mode classic --games 100000 --seed 1 --json".split(" "),
    );
    const [progress] = await once(child.stderr, "data");
    expect(progress).toMatch(/\d+ of .* careful/);
    child.kill("SIGINT");
    const { stdout, stderr } = await ended;
    expect(stderr).toContain(`Stopped after ${JSON.parse(stdout).games} games.`);
  },
);

test.each([
  ["greedy random --games 1", "--games must be a whole number from 2"],
  ["greedy random --mode portal --against random", "Portal takes 1 bot, not 2."],
  ["greedy random --mode portal --players 4", "Portal takes 1 bot, not 4."],
  ["greedy random --players 4 --alone", "Choose one of --against, --alone and --players."],
  ["greedy bot.rb", 'such as "cmd:ruby bot.rb"'],
])("refuses compare %s", async (words, message) => {
  expect(await compare(words)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
