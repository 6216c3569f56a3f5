import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createBuiltInBot } from "../src/arena/built-in-bot.ts";
import { Terrain } from "../src/engine/board.ts";
import { Floor } from "../src/engine/floor.ts";
import { headingOf, HEADINGS, reverseOf } from "../src/engine/heading.ts";
import { createGame, parseLevel, twistCampaign } from "../src/index.ts";
import { builtInLevels } from "../src/levels/built-in.ts";
import { readLevelFile } from "../src/levels/level-file.ts";
import { formatCampaign } from "../src/levels/campaign-file.ts";
import { findProblems } from "../src/levels/problems.ts";
import { TWIST_CAMPAIGN } from "../src/levels/twist-campaign-info.ts";
import { TWIST_CAMPAIGN_TEXT } from "../src/levels/twist-campaign.ts";
import { TWIST_IDS } from "../src/twist-api/built-in-ids.ts";

const levels = builtInLevels();
const twistLevels = twistCampaign();

/** Lets careful play some levels, and gives the length with which it left each, and what it met. */
function playedByCareful(played, seed) {
  const game = createGame({
    mode: "campaign",
    seed,
    levels: played,
    options: { maxTurns: 20_000 },
  });
  const seat = createBuiltInBot("careful", seed, 0);
  const lengths = [];
  const itemCounts = played.map(() => []);
  while (!game.over) {
    const { level, items } = game.position();
    itemCounts[level.index].push(items.length);
    game.step([seat.answer(game.observe(0)).move]);
    if (game.events().some(({ type }) => type === "level-left")) {
      lengths.push(game.position().snakes[0].body.length);
    }
  }
  return { ...game.position(), lengths, itemCounts };
}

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
    const { winners, snakes, lengths } = playedByCareful(levels, seed);
    expect(winners).toEqual([0]);
    expect(lengths).toHaveLength(levels.length);
    expect(snakes[0].score).toBeGreaterThanOrEqual(
      levels.reduce((sum, { plan }) => sum + plan.goal, 0),
    );
  });
});

describe("the campaign of twists", () => {
  test("teaches each twist in a level of its own, with a name and a hint", () => {
    const { name, plans } = readLevelFile(TWIST_CAMPAIGN_TEXT);
    expect(name).toBe(TWIST_CAMPAIGN.name);
    expect(formatCampaign(name, plans)).toBe(TWIST_CAMPAIGN_TEXT);
    expect(plans.map(({ twists }) => twists.join()).sort()).toEqual(TWIST_IDS.toSorted());
    expect(new Set(plans.map(({ name }) => name)).size).toBe(plans.length);
    expect(new Set(plans.map(({ hint }) => hint).filter(Boolean)).size).toBe(plans.length);
    expect(plans.flatMap(findProblems)).toEqual([]);
  });

  test.each(twistLevels.map((level) => [level.name, level]))("%s is won alone", (_, level) => {
    expect(playedByCareful([level], 1).winners).toEqual([0]);
  });

  test.each([1, 2, 3])("is won with the length that carries over, on seed %i", (seed) => {
    const { winners, lengths, itemCounts } = playedByCareful(twistLevels, seed);
    expect(winners).toEqual([0]);
    expect(lengths).toHaveLength(twistLevels.length);
    expect(lengths.at(-1)).toBeGreaterThan(30);
    // A statue is left only behind the tail, so a long snake is gone before it sees one.
    const counts = itemCounts[twistLevels.findIndex(({ plan }) => plan.twists[0] === "statues")];
    expect(counts.filter(Boolean).length / counts.length).toBeGreaterThan(1 / 3);
  });
});

describe.each([...levels, ...twistLevels].map((level) => [level.name, level]))("%s", (_, level) => {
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
