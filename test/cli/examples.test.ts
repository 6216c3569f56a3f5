import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { isInstalled } from "../support/installed.ts";
import { playMatch } from "./matches.ts";

const FOLDER = join(ROOT, "examples");
const PROGRAM = "scout.py";
const ARCADE_SEATS = 4;
const hasPython = isInstalled("python3", "the example of a cmd: bot");
const bots = readdirSync(FOLDER)
  .filter((name) => /\.(ts|js|py)$/.test(name) && name !== "maze.js")
  .filter((name) => hasPython || name !== PROGRAM)
  .map((name) => (name === PROGRAM ? `cmd:python3 "${join(FOLDER, name)}"` : join(FOLDER, name)));

test.each(["brainy", "arcade"])("every example plays %s without a fault", async (mode) => {
  for (let first = 0; first < bots.length; first += ARCADE_SEATS) {
    const table = bots.slice(first, first + ARCADE_SEATS);
    const { games, notes } = await playMatch(
      table,
      `--mode ${mode} --option maxTurns=60 --timeout 5000 --faults`,
    );
    expect(notes).toEqual([]);
    expect(games).toMatchObject([{ players: { length: table.length } }]);
    expect(games[0].turns).toBeGreaterThan(10);
  }
});
