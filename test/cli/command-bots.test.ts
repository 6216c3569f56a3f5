import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { botFile, harmless, nodeCommand, playMatch } from "./matches.ts";

/** A bot that runs `body` for each turn. */
const script = (body, start = "") => `import { createInterface } from "node:readline";
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  ${start}
  for await (const line of createInterface(process.stdin)) {
    const { turn, timeoutMs } = JSON.parse(line);
    ${body}
  }`;

async function play(body, start) {
  const path = botFile("my bot.mjs", script(body, start));
  const replay = `${path}.json`;
  const flags = `${harmless(4)} --timeout 600 --logs --seed 1`.split(" ");
  const { status, stderr } = await runCommand(
    "match",
    nodeCommand(path),
    ...flags,
    "--replay",
    replay,
  );
  expect(status).toBe(0);
  return { moves: JSON.parse(readFileSync(replay, "utf8")).moves[0], stderr };
}

test("may start slowly, is told its time, and logs to stderr", async () => {
  const body = 'console.error(timeoutMs); process.stdout.write("up\\r\\n");';
  const { moves, stderr } = await play(body, "await sleep(900);");
  expect(moves).toBe("uuuu");
  expect(stderr).toContain("[seed 1, turn 3] my bot: 600\n");
});

test.each([
  ["is late", "u-uu", "no answer within 600 ms", 'heldBack = "left"; continue;'],
  ["prints rubbish", "u-uu", '"banana"', 'console.log("banana"); continue;'],
  [
    "logs to stdout",
    "u-uu",
    "log to stderr",
    'console.log("hm"); await sleep(50); console.log("left"); continue;',
  ],
  [
    "answers twice",
    "u---",
    "more moves than it was asked for",
    'console.log("left\\nleft"); continue;',
  ],
  ["exits", "u---", "exited with status 3", "process.exit(3);"],
  [
    "floods",
    "u---",
    "flooded its output",
    'for (;;) { process.stdout.write("x".repeat(9000)); await sleep(0); }',
  ],
])("one that %s in its second turn moves %s", async (_, expected, fault, misdeed) => {
  const { moves, stderr } = await play(
    `if (turn === 1) { ${misdeed} }
    if (turn === 2 && heldBack) console.log(heldBack);
    console.log("up");`,
    "let heldBack;",
  );
  expect(moves).toBe(expected);
  expect(stderr.split("\n")[0]).toMatch(/^\[seed 1, turn 1\] my bot: fault: /);
  expect(stderr).toContain(fault);
});

test("a process that has to be killed does not take the next game's with it", async () => {
  const lingers = script('console.log("up");', "setInterval(() => {}, 1000);");
  const bot = nodeCommand(botFile("bot.mjs", lingers));
  const { games } = await playMatch([bot], `${harmless(1)} --games 4 --jobs 1`);
  expect(games.map(({ players }) => players[0].faults)).toEqual([0, 0, 0, 0]);
});

test("a program that isn't there is refused before any game", async () => {
  expect(await playMatch(["cmd:no-such-program x"], harmless(1))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /^error: Can't start "no-such-program": there is no such file or folder\./,
    ),
  });
});

test.each(["the game's end", "SIGINT", "SIGTERM"])(
  "no child or grandchild outlives %s",
  async (ending) => {
    // Each holds a connection for as long as it lives, and ends by itself if this one closes it.
    const sockets = [];
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
      server.close();
    });
    const hold = `process.on("SIGINT", () => {}).on("SIGTERM", () => {});
    const socket = require("node:net").connect(${server.address().port}, "127.0.0.1");
    socket.on("close", () => process.exit());`;
    // The first process is the trial, which leaves a file behind as its sign.
    const body = `const sign = import.meta.filename + ".tried";
    if (!require("node:fs").existsSync(sign)) {
      require("node:fs").writeFileSync(sign, "");
      console.log("up");
      continue;
    }
    ${hold}
    require("node:child_process").spawn(process.execPath, ["-e", ${JSON.stringify(hold)}]);
    socket.on("data", () => console.log("up"));`;
    const start =
      'const require = process.getBuiltinModule("module").createRequire(import.meta.url);';
    const bot = nodeCommand(botFile("bot.mjs", script(body, start)));
    const bothAlive = new Promise((resolve) => {
      server.on("connection", (socket) => sockets.push(socket.resume()) === 2 && resolve());
    });
    const { child, ended } = startProgram([
      "match",
      bot,
      ...`${harmless(1)} --timeout 60000`.split(" "),
    ]);
    await bothAlive;

    const closings = sockets.map(
      (socket) => new Promise((resolve) => socket.on("error", resolve).on("close", resolve)),
    );
    if (ending.startsWith("SIG")) child.kill(ending);
    else for (const socket of sockets) socket.write("Answer now.");
    await Promise.all([ended, ...closings]);
    expect(child.signalCode ?? child.exitCode).toBe(ending.startsWith("SIG") ? ending : 0);
  },
);

test("a launcher script starts, as npx does, and its arguments arrive whole", async () => {
  const [name, launcher] =
    process.platform === "win32"
      ? ["run bot.cmd", `@"${process.execPath}" "%~dp0bot.mjs" %*\r\n`]
      : ["run bot", `#!/bin/sh\nexec "${process.execPath}" "$(dirname "$0")/bot.mjs" "$@"\n`];
  const path = botFile(name, launcher, {
    "bot.mjs": script('console.error(process.argv.slice(2).join("+")); console.log("up");'),
  });
  chmodSync(path, 0o755);
  const bot = `cmd:"${path.replace(/\.cmd$/, "")}" "a b" c`;
  const { games, stderr } = await playMatch([bot], `${harmless(2)} --logs`);
  expect(games[0].players[0].faults).toBe(0);
  expect(stderr).toContain("a b+c");
});
