import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { TEMPLATES } from "../../src/assignments/built-in/templates.ts";
import { startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { hostArgs, startHost } from "../support/started-host.ts";
import { PATIENTLY, PYTHON_WANDERER, wanderer } from "../support/test-competition.ts";

test("killed during submissions, a host has lost nothing that it acknowledged", async () => {
  const data = scratchFolder();
  const host = await startHost(data, undefined, "--mode", "blockade");
  const tokens = await Promise.all(["a", "b", "c", "d", "e", "f"].map((name) => host.enter(name)));
  await expect.poll(async () => (await host.overview()).games, PATIENTLY).toBeGreaterThan(0);
  const { games } = await host.overview();

  const acknowledged = tokens.map(() => 1);
  let count = 0;
  const submitting = tokens.map(async (token, person) => {
    for (let version = 2; ; version++) {
      acknowledged[person] = (await host.submit(token, wanderer(version))).body.version;
      if (++count === 20) host.child.kill("SIGKILL");
    }
  });
  await Promise.allSettled(submitting);
  expect((await host.ended).stderr).toBe("");

  const again = await startHost(data, host.organiserToken);
  expect(again.code).toBe(host.code);
  expect((await again.overview()).games).toBeGreaterThanOrEqual(games);
  for (const [person, token] of tokens.entries()) {
    const { source, version } = await again.read("/bot", token);
    expect(version - acknowledged[person]).toBeOneOf([0, 1]);
    if (version > 1) expect(source).toBe(wanderer(version));
  }
});

test("a final of both languages outlasts two kills, and its exported folder plays to the same outcome", async () => {
  const data = scratchFolder();
  let host = await startHost(data);
  const killAndRestart = async () => {
    host.child.kill("SIGKILL");
    await host.ended;
    host = await startHost(data, host.organiserToken);
  };
  const finalOf = async () => (await host.read("/room")).final;
  await host.organise("PATCH", "/settings", { options: { maxTurns: 40, width: 20, height: 20 } });
  for (const name of ["../Ada", "李", "=1+1"]) await host.enter(name);
  for (const name of ["CON", "🐍"]) await host.enter(name, PYTHON_WANDERER, "python");

  await host.organise("POST", "/final");
  await killAndRestart();
  await expect.poll(async () => (await finalOf()).stage, PATIENTLY).toBe("revealing");
  await host.organise("POST", "/final/settle-round");
  await host.organise("POST", "/final/next-game");
  const before = await finalOf();
  await killAndRestart();
  expect(await finalOf()).toEqual({
    ...before,
    showing: { ...before.showing, playedMs: expect.any(Number) },
  });
  await host.organise("POST", "/final/settle-round");
  await host.organise("POST", "/final/settle-round");
  const { podium } = await finalOf();

  const files = unzipSync((await host.organise("GET", "/events/1/folder.zip")).body);
  expect(Object.keys(files).filter((path) => path.endsWith(".py"))).toEqual([
    "bots/4-CON.py",
    "bots/5.py",
  ]);
  expect((await host.overview()).participants.map(({ lastFault }) => lastFault)).toEqual(
    Array(5).fill(null),
  );
  const folder = scratchFolder(files);
  const run = await runCommand("tournament", folder, "--out", join(folder, "again"), "--json");
  const { games, standings } = JSON.parse(run.stdout);
  const names = (list) => list.map(({ name }) => name);
  expect(names(standings.slice(0, 2))).toEqual(names(podium.slice(0, 2)));
  const essence = (json) =>
    JSON.stringify((({ setup, players, moves }) => [setup, players, moves])(JSON.parse(json)));
  const played = readFileSync(join(folder, "again", "replays", `games-1-${games}.jsonl`), "utf8")
    .trim()
    .split("\n");
  const shown = Object.keys(files)
    .filter((path) => path.startsWith("final/"))
    .map((path) => readFileSync(join(folder, path), "utf8"));
  expect(played.map(essence).sort()).toEqual(shown.map(essence).sort());
});

test("--language sets a new event's first language, and leaves an old one's alone", async () => {
  const data = scratchFolder();
  const first = await startHost(data, undefined, "--language", "python");
  first.child.kill();
  await first.ended;
  const again = await startHost(data, undefined, "--language", "typescript");
  expect((await again.read("/room")).settings.language).toBe("python");
  again.child.kill();
  expect((await again.ended).stderr).toContain("first language stays Python");
});

test("a final with twists of both languages outlasts their files, and its export plays and verifies", async () => {
  const data = scratchFolder();
  const files = scratchFolder({
    "tip.ts": "export const afterStep = (game) => game.score(game.random(2), 1);\r\n",
    "rocks.py": `items = {"rock": {"solid": True}}
def after_step(game):
    game.place("rock", game.free_cell())
`,
  });
  const flags = ["mines", join(files, "tip.ts"), join(files, "rocks.py")].flatMap((twist) => [
    "--twist",
    twist,
  ]);
  const first = await startHost(data, undefined, "--mode", "blockade", ...flags);
  for (const name of ["Ada", "Bo", "Cy"]) await first.enter(name);
  await first.startFinal();
  first.child.kill("SIGKILL");
  await first.ended;
  rmSync(files, { recursive: true });
  const host = await startHost(data, first.organiserToken, ...flags);
  await host.organise("POST", "/events");

  const folder = scratchFolder(
    unzipSync((await host.organise("GET", "/events/1/folder.zip")).body),
  );
  const shown = readdirSync(join(folder, "final")).map((name) => join(folder, "final", name));
  for (const path of shown) expect(await runCommand("verify", path)).toMatchObject({ status: 0 });
  const run = await runCommand("tournament", folder, "--out", join(folder, "again"), "--json");
  const { games } = JSON.parse(run.stdout);
  const essence = (json) => ({ ...JSON.parse(json), date: "", game: 0 });
  const played = readFileSync(join(folder, "again", "replays", `games-1-${games}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map(essence);
  expect(played).toHaveLength(shown.length);
  expect(played[0].twistRecords.length).toBeGreaterThan(0);
  for (const path of shown) expect(played).toContainEqual(essence(readFileSync(path, "utf8")));
});

test("--twist with one that fails in the trial makes no event", async () => {
  const data = scratchFolder({ "bad.ts": "export function start(game) {\n  game.grow(9, 1);\n}" });
  const { ended } = startProgram([...hostArgs(data), "--twist", join(data, "bad.ts")]);
  expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("bad.ts:2") });
  const host = await startHost(data, undefined, "--twist", "walls");
  expect(await host.read("/twists")).toEqual(["walls"]);
});

test("a second host on the same folder is refused", async () => {
  const data = scratchFolder();
  await startHost(data);
  expect(await runCommand(...hostArgs(data))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Another host is using the data folder"),
  });
});

test.each(["../elsewhere.ts", "/etc/bot.js", "cmd:node bot.js", "http://127.0.0.1/bot.js"])(
  "a line-up can't name %s",
  async (file) => {
    const lineup = { format: "snakeyard-lineup", version: 1, bots: [{ name: "a", file }] };
    const folder = scratchFolder({ "lineup.json": JSON.stringify(lineup) });
    expect(await runCommand("tournament", folder, "--out", join(folder, "out"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("a .py, .ts or .js file within the folder"),
    });
  },
);

test("an assignment outlasts a restart and a new event, until it is replaced or dropped", async () => {
  const data = scratchFolder();
  const titled = (title) =>
    join(scratchFolder({ "a.yaml": TEMPLATES.example.replace(/^title: .*/m, title) }), "a.yaml");
  const givenOutWith = async (...flags) => {
    const host = await startHost(data, undefined, ...flags);
    await host.organise("POST", "/events");
    const { text } = await host.read("/assignment");
    host.child.kill("SIGKILL");
    await host.ended;
    return text?.match(/^title: (.*)/m)[1];
  };
  await givenOutWith("--assignment", titled("title: First"));
  expect(await givenOutWith("--assignment", titled("title: Zoë"))).toBe("Zoë");
  expect(await givenOutWith()).toBe("Zoë");
  await givenOutWith("--no-assignment");
  expect(await givenOutWith()).toBeUndefined();
});
