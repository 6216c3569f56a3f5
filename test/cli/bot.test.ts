import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatBotTests } from "../../src/arena/bot-tests.ts";
import { createGame } from "../../src/index.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile, scratchFolder } from "../support/scratch-folder.ts";
import { botFile, playMatch } from "./matches.ts";

test("bot new writes starters that play", async () => {
  const [ts, js, py] = ["ts", "js", "py"].map((kind) =>
    join(scratchFolder(), "new", `${kind}.${kind}`),
  );
  for (const path of [ts, js, py]) expect((await runCommand("bot", "new", path)).status).toBe(0);
  const { games } = await playMatch([ts, js, py], "--option maxTurns=50");
  expect(games[0].players).toMatchObject(
    ["ts", "js", "py"].map((name) => ({ name, alive: true, faults: 0 })),
  );
});

test("bot new keeps Python's types up to date, but never replaces a file that is not its own", async () => {
  const folder = scratchFolder();
  const stubs = join(folder, "snakeyard.pyi");
  const write = (name) => runCommand("bot", "new", join(folder, name));
  expect((await write("a.py")).stdout).toMatch(/snakeyard match ".*a\.py" greedy --watch\n$/);
  const written = readFileSync(stubs, "utf8");
  expect(written).toContain("def safe_moves(");

  writeFileSync(stubs, written.slice(0, 500));
  expect(await write("b.py")).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(stubs, "utf8")).toBe(written);

  writeFileSync(stubs, "precious");
  expect(await write("c.py")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("a file of your own has that name"),
  });
  expect(readFileSync(stubs, "utf8")).toBe("precious");
});

test.each([
  ["mine.ts", "it exists already"],
  ["snakeyard.py", "that name is the package's own"],
  ["mine.rb", "its name must end in .ts, .js or .py"],
])("bot new leaves %s alone", async (name, message) => {
  const path = botFile(name, "precious");
  expect(await runCommand("bot", "new", path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readFileSync(path, "utf8")).toBe("precious");
});

test("bot test says what failed, and its status says whether anything did", async () => {
  const bot = botFile("bot.js", 'export function move() { console.log("why not"); return "up"; }');
  const game = createGame({ mode: "classic", seed: 1 }).save();
  const good = { name: "Open floor", game, seat: 0, accept: ["up", "right"] };
  const bad = { ...good, name: "Downhill", accept: ["down", "right"] };
  const fileOf = (...tests) =>
    scratchFile(Buffer.from(`\uFEFF${formatBotTests(tests)}`, "utf16le"));

  expect(await runCommand("bot", "test", bot, fileOf(good, bad))).toEqual({
    status: 1,
    stdout: `pass  Open floor
FAIL  Downhill: it moved up, and the test accepts down or right.
      why not
1 of 2 tests passed.
`,
    stderr: "",
  });
  expect(await runCommand("bot", "test", bot, fileOf(good), "--json", "--native")).toMatchObject({
    status: 0,
    stdout: '{"name":"Open floor","passed":true,"accept":["up","right"],"move":"up"}\n',
  });
  expect((await runCommand("bot", "test", bot, fileOf())).status).toBe(2);
});
