import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile, scratchFolder } from "../support/scratch-folder.ts";
import { straightReplay } from "../support/straight-replay.ts";

const playOn = (port, data = scratchFolder()) =>
  runCommand("play", "--port", String(port), "--data", data, "--no-open", "--json");

test("it serves the built game on loopback, and a stored replay verifies", async () => {
  const data = scratchFolder();
  const { url, post } = await startServer(data);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(url)).text()).toContain('<meta name="snakeyard-server"');

  expect(await (await post(straightReplay())).json()).toMatchObject({ rank: 1 });
  const { replay } = JSON.parse(readFileSync(join(data, "scores.jsonl"), "utf8"));
  expect(await runCommand("verify", join(data, replay))).toMatchObject({ status: 0 });
});

test("--public-url reaches the page, and must be a web address", async () => {
  const { url } = await startServer(scratchFolder(), "--public-url", "https://example.org/yard/#/");
  expect(await (await fetch(url)).text()).toContain("&#34;https://example.org/yard/&#34;");
  expect(await runCommand("--public-url", "example.org")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--public-url must start with https://"),
  });
});

test("Ctrl+C stops it quietly, though a browser holds a connection open", async () => {
  const { url, child, ended } = await startServer(scratchFolder());
  const spare = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => undefined);
  await once(spare, "connect");
  child.kill("SIGINT");
  // Windows can't send a signal to a child, and ends it outright.
  const status = process.platform === "win32" ? null : 0;
  expect(await ended).toEqual({ status, stdout: `${JSON.stringify({ url })}\n`, stderr: "" });
});

test("if another Snakeyard has the port, it points to that one", async () => {
  const { url } = await startServer(scratchFolder());
  expect(await playOn(new URL(url).port)).toEqual({
    status: 0,
    stdout: `${JSON.stringify({ url })}\n`,
    stderr: expect.stringContaining("running already"),
  });
});

test.each([
  ["answers", (_request, response) => response.end('{"name":"other"}')],
  ["never answers", () => undefined],
])("if a program that %s has the port, it names --port", async (_what, handle) => {
  const other = createServer(handle).listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address();
  expect(await playOn(port)).toEqual({
    status: 1,
    stdout: "",
    stderr: `error: Another program is using port ${port}. Choose another with --port.\n`,
  });
});

test("a data folder that can't be made is named", async () => {
  const { status, stderr } = await playOn(0, join(scratchFile(""), "data"));
  expect(status).toBe(2);
  expect(stderr).toMatch(/data folder ".*data": a file stands where a folder should be.*--data/);
});

test("scores of a newer version stop it, untouched", async () => {
  const data = scratchFolder({ "scores.jsonl": '{"version":9}' });
  expect(await playOn(0, data)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("scores.jsonl is of version 9"),
  });
  expect(readFileSync(join(data, "scores.jsonl"), "utf8")).toBe('{"version":9}');
});

test("kill -9 among writes loses no acknowledged game, and new ones are stored", async () => {
  const data = scratchFolder();
  const acknowledged = [];
  for (const killAfter of [1, 3, 6, 10]) {
    const { post, child, ended } = await startServer(data);
    const goal = acknowledged.length + killAfter;
    const posts = Array.from({ length: 20 }, async (_, n) => {
      const answer = await post(straightReplay({ names: [`Player ${killAfter}.${n}`] }));
      if (acknowledged.push((await answer.json()).id) === goal) child.kill("SIGKILL");
    });
    await Promise.allSettled(posts);
    await ended;
  }

  const { url, post, leaderboard } = await startServer(data);
  acknowledged.push((await (await post(straightReplay())).json()).id);
  const stored = (await leaderboard()).map(({ id }) => id);
  expect(stored).toEqual(expect.arrayContaining(acknowledged));
  for (const id of stored) {
    const replay = await (await fetch(`${url}/api/replays/${id}`)).json();
    expect(replay.format).toBe("snakeyard-replay");
  }
});

test("two servers on one folder lose nothing, and rank each game once", async () => {
  const data = scratchFolder();
  const servers = [await startServer(data), await startServer(data)];
  const names = Array.from({ length: 30 }, (_, n) => `Player ${n}`);
  const answers = await Promise.all(
    names.flatMap((name) => servers.map(({ post }) => post(straightReplay({ names: [name] })))),
  );
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  for (const { leaderboard } of servers) {
    expect((await leaderboard()).map(({ name }) => name).sort()).toEqual(names.toSorted());
  }
});
