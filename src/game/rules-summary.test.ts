import { describe, expect, test } from "vitest";
import { MODES } from "../modes/index.ts";
import { boardKey } from "../replays/leaderboard.ts";
import { startGame } from "./game.ts";
import { effectiveOptions, optionsSetByLevels } from "./level-options.ts";
import { summariseRules } from "./rules-summary.ts";
import { resolveSetup } from "./setup.ts";

const level = (edges, row = "........") =>
  `edges: ${edges}\n${row}\noo>.....\n........\n.....<oo\n........`;
const summary = (setup) => summariseRules(resolveSetup({ seed: 1, ...setup })).join(" ");

/** So that all that is on the board is the level's. */
function bare({ id, options, players }) {
  const names = ["obstacles", "hazards", "tunnels", "enemies", "barriers", "labyrinths"];
  return {
    mode: id,
    players: players.min,
    options: Object.fromEntries(names.filter((name) => name in options).map((name) => [name, 0])),
  };
}

describe.each(MODES)("$title on a level", (mode) => {
  const on = (...parts) => summary({ ...bare(mode), levels: [level(...parts)] });
  const hasPortalEdges = mode.id === "portal";
  const canKill = mode.id !== "brainy";

  test("says what its edges do", () => {
    expect(/edges wrap/.test(on("wrap"))).toBe(!hasPortalEdges);
    expect(on("wrap")).not.toMatch(/edges[^.]* kill/i);
    expect(on("solid")).not.toMatch(/wrap/);
    expect(/edges[^.]* kill/i.test(on("solid"))).toBe(canKill && !hasPortalEdges);
  });

  test("names walls, spikes, tunnels and portals if, and only if, it has them", () => {
    expect(on("solid")).not.toMatch(/walls|spike|tunnel|portal on/i);
    expect(/walls[^.]* kill/i.test(on("solid", "...#...."))).toBe(canKill);
    expect(on("solid", "...#....")).not.toMatch(/Only your own body/);
    expect(on("solid", "...!....")).toMatch(mode.id === "battlesnake" ? /hazard drains/ : /spike/i);
    expect(on("solid", ".1....1.")).toMatch(/tunnel/);
    expect(on("solid", "...?....")).toMatch(/portal on the board/);
  });

  test("leaves out just those options that change nothing, so they share a leaderboard", () => {
    const { levels, options } = resolveSetup({ ...bare(mode), seed: 1, levels: [level("wrap")] });
    const changes = { width: 9, height: 9, start: "random", edges: "wrap" };
    const changed = {
      ...options,
      ...Object.fromEntries(Object.entries(changes).filter(([name]) => name in options)),
    };
    const setupWith = (chosen) => resolveSetup({ ...bare(mode), seed: 1, levels, options: chosen });
    expect(startGame(setupWith(changed)).position()).toEqual(
      startGame(setupWith(options)).position(),
    );
    expect(boardKey(setupWith(effectiveOptions(mode, changed, levels)))).toBe(
      boardKey(setupWith(options)),
    );
  });
});

test.each([
  [{ mode: "portal" }, /Only your own body kills/],
  [
    { mode: "classic", players: 2 },
    /highest score wins.* Edges, other snakes and your own body kill/,
  ],
  [{ mode: "campaign" }, /Solid edges, walls.* kill\. Open edges wrap round/],
])("%j says %s", (setup, words) => expect(summary(setup)).toMatch(words));

test.each([
  [{ mode: "portal", options: { boostChance: 0 } }, /boost/],
  [{ mode: "hunted", options: { enemies: 0 } }, /enemy/],
  [{ mode: "arcade", options: { tunnels: 0, hazards: 0 } }, /tunnel|spike/],
])("%j does not say %s", (setup, words) => expect(summary(setup)).not.toMatch(words));

test("Speed counts in a campaign only while some level has no speed of its own", () => {
  const setBy = (...texts) => {
    const { mode, levels } = resolveSetup({ mode: "campaign", seed: 1, levels: texts });
    return optionsSetByLevels(mode, levels);
  };
  const fast = `speed: 50\n${level("wrap")}`;
  expect([setBy(fast), setBy(fast, level("wrap"))]).toEqual([["tickMs"], []]);
});
