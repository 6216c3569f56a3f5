/** The bots and commands that the README, the tutorial and the reference show do run. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as api from "../../src/bot-api/index.ts";
import { blocksOf, readPage, SAMPLE_KINDS } from "../support/doc-samples.ts";
import { runCommand } from "../support/run-command.ts";
import { answerOf } from "../support/sandbox.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { botFile, playMatch } from "./matches.ts";

/** Added to each command that plays, so that it ends soon. The last of a flag counts. */
const BRIEFLY = ["--games", "2", "--option", "maxTurns=5"];

describe.each(["README.md", "docs/bots.md"])("the first bot in %s", (path) => {
  test("plays the same game in both languages, with no fault", async () => {
    const games = [];
    for (const { fence, file } of SAMPLE_KINDS) {
      const bot = botFile(file, blocksOf(readPage(path), fence)[0]);
      const run = await playMatch([bot], "--mode classic --option maxTurns=60 --faults");
      expect(run.notes).toEqual([]);
      games.push(...run.games);
    }
    expect(games).toMatchObject([{ turns: 60 }, games[0]]);
  });
});

test.each(["README.md", "docs/tutorial.md", "docs/bots.md"])(
  "the commands in %s run",
  async (path) => {
    const folder = scratchFolder();
    const commands = blocksOf(readPage(path), "sh")
      .flatMap((block) => block.split("\n"))
      .filter((line) => /^snakeyard (bot new|match|compare|tournament) /.test(line));
    expect(commands.length).toBeGreaterThanOrEqual(3);
    for (const command of commands) {
      const args = command
        .split(" ")
        .slice(1)
        .map((word) => (/\.(py|ts)$|^results$/.test(word) ? join(folder, word) : word));
      const { status, stderr } = await runCommand(...args, ...(args[0] === "bot" ? [] : BRIEFLY));
      expect(status, `${command}: ${stderr}`).toBe(0);
    }
  },
);

test("the bot that fetches keys eats under them", async () => {
  const source = blocksOf(readPage("docs/bots.md"), "ts").find((code) => code.includes('"key"'));
  const flags = "--mode classic --twist keys --option maxTurns=150 --faults";
  const { games, notes } = await playMatch([botFile("keys.ts", source)], flags);
  expect(notes).toEqual([]);
  expect(games[0].players[0].score).toBeGreaterThan(3);
});

test("the reference names every function of the API", () => {
  const page = readPage("docs/bots.md");
  expect(Object.keys(api).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});

test("the Python names and modules in the reference import", async () => {
  const page = readPage("docs/bots.md");
  const functions = Array.from(page.matchAll(/^\| `(\w+)` \/ `\w+\(/gm), ([, name]) => name);
  const modules = page.match(/these import: (.*?)\. /)[1].match(/(?<=`)\w+(?=`)/g);
  const source = `import ${modules.join(", ")}
from snakeyard import ${functions.join(", ")}
def move(turn): return "up"`;
  expect(await answerOf(source, { file: "bot.py" })).toMatchObject({ move: "up" });
});
