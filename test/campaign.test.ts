import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createBuiltInBot } from "../src/arena/built-in-bot.ts";
import { Terrain } from "../src/engine/board.ts";
import { Floor } from "../src/engine/floor.ts";
import { headingOf, HEADINGS, reverseOf } from "../src/engine/heading.ts";
import { createGame, parseLevel } from "../src/index.ts";
import { builtInLevels } from "../src/levels/built-in.ts";

const levels = builtInLevels();

const floorCells = (board) =>
  Array.from({ length: board.indexCount }, (_, at) => at).filter((at) => board.isFloor(at));

/** The cells that a snake can come to and then never get back to the start, as it can't reverse. */
function deadEnds({ board, plan }) {
  const keyOf = (at, heading) => at * HEADINGS.length + heading;
  const start = keyOf(board.indexOf(plan.starts[0]), headingOf(plan.starts[0].heading));
  const cameFrom = new Map([[start, []]]);
  for (const key of cameFrom.keys()) {
    for (const heading of HEADINGS.filter((one) => one !== reverseOf(key % HEADINGS.length))) {
      const at = board.landing(Math.floor(key / HEADINGS.length), heading);
      if (!board.isFloor(at)) continue;
      const next = keyOf(at, heading);
      cameFrom.set(next, [...(cameFrom.get(next) ?? []), key]);
    }
  }
  const leadsBack = new Set([start]);
  for (const key of leadsBack) for (const earlier of cameFrom.get(key)) leadsBack.add(earlier);
  return [...cameFrom.keys()]
    .filter((key) => !leadsBack.has(key))
    .map((key) => board.cellOf(Math.floor(key / HEADINGS.length)));
}

/** The steps that can be taken straight on before a wall, up to `most`. */
function runAhead(board, from, heading, most) {
  let at = from;
  for (let steps = 0; steps < most; steps++) {
    at = board.landing(at, heading);
    if (board.isWall(at)) return steps;
  }
  return most;
}

describe("the built-in campaign", () => {
  test("has every level file, in order, each with a name and a hint of its own", () => {
    const files = readdirSync(new URL("../src/levels/campaign", import.meta.url)).sort();
    const expected = levels.map(({ name }, index) => {
      const slug = name.toLowerCase().replaceAll(" ", "-");
      return `${String(index + 1).padStart(2, "0")}-${slug}.txt`;
    });
    expect(files).toEqual(expected);
    expect(levels.length).toBeGreaterThanOrEqual(12);
    expect(new Set(levels.map(({ plan }) => plan.hint).filter(Boolean)).size).toBe(levels.length);
  });

  test("teaches walls, static portals, random portals and tunnels in turn", () => {
    const kinds = levels.map(({ plan }) => [...new Set(plan.portals.map(({ kind }) => kind))]);
    expect(levels[0].plan.walls.length).toBeGreaterThan(0);
    expect(kinds.slice(0, 4)).toEqual([[], ["static"], ["random"], ["tunnel"]]);
  });

  test("never asks for less food than the level before", () => {
    const goals = levels.map(({ plan }) => plan.goal);
    expect(goals).toEqual(goals.toSorted((a, b) => a - b));
  });

  test.each([1, 2, 3])("is played to the win by careful, on seed %i", (seed) => {
    const game = createGame({ mode: "campaign", seed, options: { maxTurns: 20_000 } });
    const seat = createBuiltInBot("careful", seed, 0);
    let levelsLeft = 0;
    while (!game.over) {
      game.step([seat.answer(game.observe(0)).move]);
      levelsLeft += game.events().filter(({ type }) => type === "level-left").length;
    }
    const { winners, snakes } = game.position();
    expect(winners).toEqual([0]);
    expect(levelsLeft).toBe(levels.length);
    expect(snakes[0].score).toBeGreaterThanOrEqual(
      levels.reduce((sum, { plan }) => sum + plan.goal, 0),
    );
  });
});

describe.each(levels.map((level) => [level.name, level]))("%s", (_, level) => {
  const { board, plan } = level;
  const start = board.indexOf(plan.starts[0]);

  test("has no floor that can't be reached", () => {
    expect(new Floor(board, [start]).size).toBe(floorCells(board).length);
  });

  test("has no dead end", () => {
    expect(deadEnds(level)).toEqual([]);
  });

  test("starts with a clear run", () => {
    expect(runAhead(board, start, headingOf(plan.starts[0].heading), 6)).toBe(6);
  });

  test("leaves time to react after each static portal and tunnel", () => {
    const leadsSomewhere = (at) => [Terrain.static, Terrain.tunnel].includes(board.terrainAt(at));
    const abrupt = floorCells(board).filter((at) =>
      HEADINGS.some(
        (heading) =>
          leadsSomewhere(board.neighbour(at, heading)) && runAhead(board, at, heading, 3) < 3,
      ),
    );
    expect(abrupt.map((at) => board.cellOf(at))).toEqual([]);
  });
});

test("the search for dead ends finds one", () => {
  const level = parseLevel(["edges: solid", "#.###", "o>...", ".....", "....."].join("\n"));
  expect(deadEnds(level)).toEqual([{ x: 1, y: 3 }]);
});
