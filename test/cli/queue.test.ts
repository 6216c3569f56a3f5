import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Queue, QueueEvents, Worker } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { QUEUE_NAME } from "../../src/runners/queue/connection.ts";
import { connectQueue } from "../../src/runners/queue/runner.ts";
import { jsonLines } from "../support/battlesnakes.ts";
import { isInstalled } from "../support/installed.ts";
import { startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startHost } from "../support/started-host.ts";
import { PATIENTLY } from "../support/test-competition.ts";
import { PYTHON_TWIST } from "../support/twist-files.ts";
import { botFile, DITHERER, PYTHON_DITHERER } from "./matches.ts";

const jobOf = (seed) => ({
  setup: { mode: "classic", seed, options: { maxTurns: 5 } },
  bots: [{ kind: "built-in", name: "random" }],
  budget: 1,
});

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Resolves once a child has printed a line that passes a test. */
function printed({ stdout }, isIt) {
  return new Promise((resolve) =>
    createInterface(stdout).on("line", (line) => isIt(line) && resolve()),
  );
}

/** `restart` kills it, and starts an empty one on the same port. */
async function startRedis(given?: number) {
  const port = given ?? (await freePort());
  const flags = [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--save",
    "",
    "--dir",
    scratchFolder(),
  ];
  const redis = spawn("redis-server", flags);
  onTestFinished(() => void redis.kill("SIGKILL"));
  await printed(redis, (line) => line.includes("Ready to accept"));
  const kill = async () => {
    redis.kill("SIGKILL");
    await once(redis, "close");
  };
  const restart = () => kill().then(() => startRedis(port));
  return { url: `redis://127.0.0.1:${port}`, kill, restart };
}

async function startWorker(url) {
  const { child } = startProgram(["worker", "--queue", url, "--jobs", "1", "--json"]);
  await printed(child, () => true);
  return child;
}

test.each([
  [
    "a server that is not there",
    async () => `redis://:secret@127.0.0.1:${await freePort()}`,
    1,
    /^error: Can't use the queue at redis:\/\/127.0.0.1:\d+: .*ECONNREFUSED/,
  ],
  [
    "an address of another kind",
    () => "127.0.0.1:secret",
    2,
    /--queue must be an address such as redis:/,
  ],
])("a worker names %s, and no password", async (_, address, status, message) => {
  const run = await runCommand("worker", "--queue", await address());
  expect(run).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(run.stderr).not.toContain("secret");
});

if (isInstalled("redis-server", "tournaments through --queue")) {
  test("with two workers, one of them killed, the standings are those of a local run", async () => {
    const { url } = await startRedis();
    const bots = ["careful", botFile("a.py", PYTHON_DITHERER), botFile("b.js", DITHERER)];
    const play = async (...flags) => {
      const setup = "--mode battlesnake --seed 5 --games 16 --option maxTurns=60 --json".split(" ");
      const out = join(scratchFolder(), "out");
      const { status, stdout } = await runCommand(
        "tournament",
        ...bots,
        ...setup,
        "--out",
        out,
        ...flags,
      );
      return { status, ...JSON.parse(stdout) };
    };

    const [doomed] = await Promise.all([startWorker(url), startWorker(url)]);
    const killing = printed(doomed, (line) => JSON.parse(line).played === 2).then(() =>
      doomed.kill("SIGKILL"),
    );
    const queued = await play("--queue", url);
    await killing;
    expect(queued).toMatchObject({ status: 0, games: 48 });
    expect(queued).toEqual(await play());
  });

  test("Redis is killed and comes back empty, and the standings are those of a local run", async () => {
    const { url, restart } = await startRedis();
    const worker = await startWorker(url);
    const call = "tournament careful greedy random --mode battlesnake --seed 5 --games 30 --json";
    const play = (...flags) => runCommand(...call.split(" "), "--out", scratchFolder(), ...flags);
    const [queued] = await Promise.all([
      play("--queue", url),
      printed(worker, (line) => JSON.parse(line).played === 2).then(restart),
    ]);
    expect(queued.stderr).toMatch(/Added \d+ games again, which the queue had lost\./);
    expect(queued).toMatchObject({ status: 0, stdout: (await play()).stdout });
  });

  test("twists travel, but never to a worker from before them", async () => {
    const { url } = await startRedis();
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    const handedToOld = [];
    const old = new Worker("snakeyard-0.2.0", async (job) => handedToOld.push(job), { connection });
    await Promise.all([old.waitUntilReady(), startWorker(url)]);
    const call = "tournament careful greedy --seed 5 --games 2 --option maxTurns=20 --twist walls";
    const play = async (...flags) => {
      const [twist, out] = [botFile("hop.py", PYTHON_TWIST), scratchFolder()];
      await runCommand(...call.split(" "), "--twist", twist, "--out", out, ...flags);
      const replays = jsonLines(readFileSync(join(out, "replays", "games-1-2.jsonl"), "utf8"));
      return replays.map(({ moves, twistRecords }) => [moves, twistRecords.length, twistRecords]);
    };
    expect(await play("--queue", url)).toEqual(await play());
    expect(handedToOld).toEqual([]);
    await old.close();
    connection.disconnect();
  });

  test("each game gets its own result, whether it was added before or after a restart", async () => {
    const { url, restart } = await startRedis();
    const runner = await connectQueue(url, () => undefined);
    onTestFinished(() => runner.close());
    const before = [1, 2].map((seed) => runner.run(jobOf(seed)));
    await restart();
    const after = [3, 4].map((seed) => runner.run(jobOf(seed)));
    await startWorker(url);
    const reports = await Promise.all([...before, ...after]);
    expect(reports.map(({ result }) => result.seed)).toEqual([1, 2, 3, 4]);
  });

  test("a run can be stopped while Redis is away", async () => {
    const { url, kill } = await startRedis();
    const runner = await connectQueue(url, () => undefined);
    const game = runner.run(jobOf(1)).catch(({ message }) => message);
    await kill();
    await runner.close();
    expect(await game).toBe("The games were stopped.");
  });

  test("an event's ladder plays on a worker", async () => {
    const { url } = await startRedis();
    const [host] = await Promise.all([
      startHost(scratchFolder(), undefined, "--mode", "blockade", "--queue", url),
      startWorker(url),
    ]);
    await Promise.all([host.enter("Ada"), host.enter("Bo")]);
    await expect
      .poll(async () => (await host.read("/standings"))[0].games, PATIENTLY)
      .toBeGreaterThan(0);
  });

  test("a worker runs no command, whatever is put on its queue", async () => {
    const { url } = await startRedis();
    await startWorker(url);
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    const [queue, events] = [Queue, QueueEvents].map(
      (Kind) => new Kind(QUEUE_NAME, { connection }),
    );
    await events.waitUntilReady();
    const bots = [
      { kind: "command", program: process.execPath, args: ["--version"], timeoutMs: 500 },
    ];
    const job = await queue.add("game", { setup: { mode: "classic", seed: 1 }, bots, budget: 1 });
    const outcome = await job.waitUntilFinished(events);
    await Promise.all([queue.close(), events.close()]);
    connection.disconnect();
    expect(outcome).toEqual({
      inputError: expect.stringContaining("a built-in or a sandboxed bot"),
    });
  });
}
