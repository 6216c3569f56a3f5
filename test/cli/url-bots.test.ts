import { expect, test } from "vitest";
import {
  jsonLines,
  mockSnake,
  OFFICIAL_REQUESTS,
  officialMove,
  rawServer,
  shapeOf,
} from "../support/battlesnakes.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile } from "../support/scratch-folder.ts";

const match = (...args: string[]) =>
  runCommand("match", "--seed", "1", "--timeout", "9000", ...args);

test("servers are sent the official fields, in parallel, over kept connections", async () => {
  // Neither answers until both have been asked.
  const waiting: (() => void)[] = [];
  const together = async ({ turn }) => {
    await new Promise<void>((resolve) => {
      if (waiting.push(resolve) === 2) for (const release of waiting.splice(0)) release();
    });
    await new Promise((resolve) => setTimeout(resolve, 5));
    return { move: "up", shout: `turn ${turn}` };
  };
  const [one, two] = [await mockSnake(together), await mockSnake(together)];
  const { stdout, status } = await match(one.url, `${two.url}/bot/`, "--games", "2", "--json");

  expect(status).toBe(0);
  const games = jsonLines(stdout);
  expect(games[0].players[0]).toMatchObject({ faults: 0, latency: { timeouts: 0 } });
  // One game is over before the next begins.
  const pathsOf = ({ turns }) => ["/bot/start", ...Array(turns).fill("/bot/move"), "/bot/end"];
  expect(two.heard.map(({ path }) => path)).toEqual(["/bot/", ...games.flatMap(pathsOf)]);
  expect(one.sockets.size).toBe(1);

  for (const endpoint of ["/start", "/move", "/end"]) {
    const official = OFFICIAL_REQUESTS.filter(({ path }) => path.endsWith(endpoint));
    expect(shapeOf(one.bodies(endpoint)).sort()).toEqual(
      shapeOf(official.map(({ body }) => body)).sort(),
    );
  }
  expect(one.heard[1].headers["content-type"]).toBe("application/json");
  const { you, board } = one.bodies("/move")[1];
  expect(you.customizations).toEqual({ color: "#123456", head: "fang", tail: "" });
  expect(board.snakes.map(({ shout }) => shout)).toEqual(["turn 0", "turn 0"]);
  expect(you).toEqual(board.snakes[0]);
  expect(you.latency).not.toBe("0");

  await match(one.url, two.url);
  const idsOf = (snake) => snake.bodies("/start").map(({ game }) => game.id);
  expect(idsOf(one)).toEqual(idsOf(two));
  expect(new Set(idsOf(one)).size).toBe(3);
});

test("each kind of bad answer is a fault, and the snake repeats its move", async () => {
  const mishaps = [
    () => ({ move: "right" }),
    () => undefined,
    (response) => void response.writeHead(500).end('{"move":"up"}'),
    (response) => void response.end("<html>"),
    () => ({ move: "UP" }),
    () => ({ move: "up", padding: "x".repeat(100_000) }),
    (response) => void response.destroy(),
    (response) => void response.write('{"move":', () => response.destroy()),
  ];
  const snake = await mockSnake(({ turn }, response) => mishaps[turn](response));
  const position = scratchFile(JSON.stringify({ snakes: [{ body: [{ x: 3, y: 0 }] }] }));
  const { stdout, stderr } = await match(
    snake.url,
    "--position",
    position,
    "--timeout",
    "1000",
    "--faults",
  );

  expect(stderr.match(/(?<=fault: ).*/g)).toEqual([
    "It gave no answer within 1000 ms.",
    "It answered with status 500.",
    'Its answer is not JSON: "<html>".',
    'Its "move" must be "up", "down", "left" or "right", not "UP".',
    "Its answer is larger than 64 kB.",
    "It closed the connection before its answer was complete.",
    "It closed the connection before its answer was complete.",
  ]);
  expect(snake.bodies("/move")[2].you.latency).toBe("1000");
  expect(snake.bodies("/end")[0].you.head).toEqual({ x: 11, y: 0 });
  expect(stdout).toMatch(/Faults +Median ms +Worst ms +Time-outs\n.* 7 +\d+ +1000 +1\n/);
});

test("a snake that has never moved goes up", async () => {
  const snake = await mockSnake(() => ({}));
  await match(snake.url);
  const [first, second] = snake.bodies("/move").map(({ you }) => you.head);
  expect(second).toEqual({ x: first.x, y: first.y + 1 });
});

test("a server that is down, or a mode that can't be expressed, stops all games", async () => {
  const [up, down] = [await mockSnake(), await mockSnake()];
  down.close();
  expect(await match(up.url, down.url)).toMatchObject({
    status: 2,
    stderr: `error: Can't use the Battlesnake server at ${down.url}. Nothing is listening there.\n`,
  });
  expect(await match(up.url, "--mode", "brainy")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("can't express the rules of the mode brainy"),
  });
  expect(up.bodies("/start")).toEqual([]);
});

test("an address without http:// is told what it lacks", async () => {
  expect((await match("localhost:8000")).stderr).toContain("a URL that begins with http://");
});

test("a match starts from a /move body", async () => {
  const body = officialMove();
  body.turn = 40;
  body.game.ruleset.name = "wrapped";
  const position = scratchFile(JSON.stringify(body));
  const snake = await mockSnake();
  const { stderr } = await match(
    "greedy",
    snake.url,
    "--position",
    position,
    "--option",
    "maxTurns=42",
  );

  expect(stderr).toContain("The bots play, in order: Alder, Birch (you).");
  expect(snake.bodies("/move")[0]).toMatchObject({
    turn: 40,
    game: { ruleset: body.game.ruleset },
    board: { food: body.board.food },
    you: { body: body.you.body },
  });
  expect((await match("greedy", "greedy", "--position", position)).stdout).toContain(
    "of Battlesnake",
  );
  expect((await match("greedy", "--position", position)).stderr).toContain("needs 2 bots, not 1");
});

test("a server goes by what follows # in its URL, which it is not asked for", async () => {
  const { url, heard } = await mockSnake();
  const { stdout } = await match(`${url}#Zoë 100%`, `${url}/#`, "--json");
  expect(jsonLines(stdout)[0].players).toMatchObject([
    { name: "Zoë 100%" },
    { name: new URL(url).host },
  ]);
  expect(new Set(heard.map(({ path }) => path))).toEqual(new Set(["/", "/start", "/move", "/end"]));
});

test("a server with bare LF line ends that closes each connection unsaid has no faults", async () => {
  const { url, paths } = await rawServer((socket) => {
    socket.end('HTTP/1.1 200 OK\nContent-Length: 13\n\n{"move":"up"}');
  });
  const [game] = jsonLines((await match(url, "--json")).stdout);
  expect(game.players[0].faults).toBe(0);
  expect(paths).toEqual(["/", "/", "/start", ...Array(game.turns).fill("/move"), "/end"]);
});
