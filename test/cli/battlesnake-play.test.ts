import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLog } from "../../src/battlesnake/log.ts";
import { jsonLines, mockSnake, OFFICIAL_LOG, shapeOf } from "../support/battlesnakes.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile } from "../support/scratch-folder.ts";

const play = (flags: string, ...more: string[]) =>
  runCommand("battlesnake", "play", ...flags.split(" "), ...more);

/** Runs round a square, beside wherever it starts. */
const circling = ({ turn }) => ({ move: ["up", "right", "down", "left"][turn % 4] });

test("the log has the official fields and types", async () => {
  const [alder, birch] = [await mockSnake(circling), await mockSnake()];
  const path = scratchFile("an older log");
  const { stderr, status } = await play(
    `-n Alder -u ${alder.url} -n Birch -u ${birch.url} -r 1 -t 9000 -o`,
    path,
  );

  expect(status).toBe(0);
  const text = readFileSync(path, "utf8");
  const [ours, official] = [jsonLines(text), jsonLines(OFFICIAL_LOG)];
  for (const line of [0, 1, -2, -1])
    expect(shapeOf(ours.at(line))).toEqual(shapeOf(official.at(line)));
  const { game, you } = alder.bodies("/start")[0];
  expect(ours[0]).toEqual(game);
  expect(ours.at(-1)).toEqual({ winnerId: you.id, winnerName: "Alder", isDraw: false });
  expect(stderr).toBe(`Game completed after ${ours.length - 3} turns. Alder was the winner.\n`);
  expect(readLog(text).positions.at(-1)?.winners).toEqual([0]);
});

test("every official flag is taken, however it is spelt", async () => {
  let [underWay, most] = [0, 0];
  const snake = await mockSnake(async () => {
    most = Math.max(most, ++underWay);
    await new Promise((resolve) => setTimeout(resolve, 10));
    underWay--;
    return { move: "up" };
  });
  const { stdout, stderr, status } = await play(
    `-W=7 --height=9 --url ${snake.url} -u=${snake.url} -t9000 -svc=true -g constrictor -m royale ` +
      "-r -1656460409268690000 -d 1 -D 1 --browser=false --foodSpawnChance 0 --minimumFood 3 " +
      "--hazardDamagePerTurn -5 --shrinkEveryNTurns 2 --verbose --config x.yaml --board-url x",
  );

  expect(status).toBe(0);
  expect(most).toBe(1);
  expect(stdout).toContain("\x1b[");
  expect(stderr.match(/(?<=warning: )\S+/g)).toEqual(["--config", "--verbose", "--board-url"]);
  const settings = {
    foodSpawnChance: 0,
    minimumFood: 3,
    hazardDamagePerTurn: -5,
    royale: { shrinkEveryNTurns: 2 },
  };
  expect(snake.bodies("/start")[0]).toMatchObject({
    game: { map: "royale", timeout: 9000, ruleset: { name: "constrictor", settings } },
    board: { width: 7, height: 9 },
  });
});

test.each([
  ["-m arcade_maze", 'The map "arcade_maze" is not supported.'],
  ["-n Alder", 'The snake "Alder" has no --url.'],
  ["-u localhost", '"localhost" is not a URL'],
  ["-W 3", "--width must be a whole number from 4 to 256, not 3."],
])("%s is refused", async (flags, message) => {
  expect(await play(flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
