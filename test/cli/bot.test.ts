import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatBotTests } from "../../src/arena/bot-tests.ts";
import { createGame } from "../../src/index.ts";
import { isInstalled } from "../support/installed.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile, scratchFolder } from "../support/scratch-folder.ts";
import { botFile, playMatch } from "./matches.ts";

test("bot new writes starters that play", async () => {
  const [ts, js, py] = ["ts", "js", "py"].map((kind) =>
    join(scratchFolder(), "new", `${kind}.${kind}`),
  );
  for (const path of [ts, js, py]) expect((await runCommand("bot", "new", path)).status).toBe(0);
  const hasPython = isInstalled("python3", "the Python starter");
  const { games } = await playMatch(
    [ts, js, ...(hasPython ? [`cmd:python3 "${py}"`] : [])],
    "--option maxTurns=50 --timeout 5000",
  );
  expect(games[0].players).toMatchObject(
    ["ts", "js", ...(hasPython ? ["py"] : [])].map((name) => ({ name, alive: true, faults: 0 })),
  );
});

test.each([
  ["mine.ts", "it exists already"],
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
