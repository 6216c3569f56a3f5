import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/run-command.ts";
import { scratchFile, scratchFolder } from "../support/scratch-folder.ts";
import { replayScoring } from "../support/straight-replay.ts";

const game = replayScoring(1);
const text = JSON.stringify(game, null, 2);
const turns = game.moves[0].length;
const players = [{ name: "Zoë", kind: "human", score: 1 }];
const withPlayer = (change) => JSON.stringify({ ...game, players: [{ ...players[0], ...change }] });

const verify = (content, ...flags) => runCommand("verify", scratchFile(content), ...flags);

test.each([
  ["as written", text],
  ["with CRLF and a byte order mark", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
])("a true replay, %s, is valid", async (_form, content) => {
  const { status, stdout } = await verify(content, "--json");
  expect([status, JSON.parse(stdout)]).toEqual([0, { valid: true, turns, players, problems: [] }]);
});

test("a name can't steer the terminal", async () => {
  const { stdout } = await verify(withPlayer({ name: "\u001b[2J\u202E\n" }));
  expect(stdout).toBe(`Valid: ${turns} turns of classic.\n  �[2J�� (human): 1\n`);
});

test("an edited score exits with 1, and the true one is given", async () => {
  const problem = '"Zoë" claims 50, but the moves score 1.';
  const edited = withPlayer({ score: 50 });
  expect(await verify(edited)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(problem),
  });
  const { status, stdout } = await verify(edited, "--json");
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { valid: false, turns, players, problems: [problem] },
  ]);
});

test.each([
  ["empty", "damaged", ""],
  ["cut off", "damaged", text.slice(0, 200)],
  ["something else", "not a Snakeyard replay", "{}"],
  ["from a newer version", "version 7", JSON.stringify({ ...game, version: 7 })],
])("a file that is %s exits with 2", async (_what, cause, content) => {
  expect(await verify(content, "--json")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a missing or oversized file exits with 2", async () => {
  const huge = scratchFile("");
  truncateSync(huge, 40 * 1024 * 1024);
  for (const [path, cause] of [
    [join(scratchFolder(), "gone.json"), "no such file"],
    [huge, "larger than 32 MB"],
  ]) {
    expect(await runCommand("verify", path)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  }
});
