import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { isInstalled } from "../support/installed.ts";
import { playMatch } from "./matches.ts";

const FOLDER = join(ROOT, "examples");
const hasPython = isInstalled("python3", "the Python example");
const bots = readdirSync(FOLDER)
  .filter((name) => /\.(ts|js|py)$/.test(name) && name !== "maze.js")
  .filter((name) => hasPython || !name.endsWith(".py"))
  .map((name) =>
    name.endsWith(".py") ? `cmd:python3 "${join(FOLDER, name)}"` : join(FOLDER, name),
  );

test.each(["brainy", "arcade"])("every example plays %s without a fault", async (mode) => {
  // Arcade has four seats.
  const tables = [bots.slice(0, 4), bots.slice(4)].filter((table) => table.length > 0);
  for (const table of tables) {
    const { games, notes } = await playMatch(
      table,
      `--mode ${mode} --option maxTurns=60 --timeout 5000 --faults`,
    );
    expect(notes).toEqual([]);
    expect(games).toMatchObject([{ players: { length: table.length } }]);
    expect(games[0].turns).toBeGreaterThan(10);
  }
});
