import { expect, test } from "vitest";
import { runCommand } from "../support/run-command.ts";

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
  ["greedy random --games 1", "--games must be a whole number from 2"],
  ["greedy random --mode portal --against random", "Portal takes 1 bot, not 2."],
  ["greedy bot.rb", 'such as "cmd:ruby bot.rb"'],
])("refuses compare %s", async (words, message) => {
  expect(await compare(words)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
