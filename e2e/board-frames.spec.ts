/** A running board copies bitmaps and draws over its last frame. Its picture must not show that. */
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { bundle } from "./support/play-in-node.ts";

/** A bitmap lies up to an eighth of a pixel off its place each way, which shows only on edges. */
const MAX_DIFFERENCE = 80;

const names = (count) => Array.from({ length: count }, (_, seat) => `Ångström ${seat}`);
const classic = (options, twists) => ({
  mode: "classic",
  players: 2,
  options: { width: 16, height: 12, startLength: 13, foodCount: 12, ...options },
  twists,
});

const GAMES = {
  "wrapping edges": [classic({ edges: "wrap" })],
  "portals and an enemy": [classic({ edges: "portal", tunnels: 2, enemies: 1, boostChance: 100 })],
  "deaths and names": [classic({ hazards: 5 }), { labels: names(2) }],
  "the dark, and twists' items": [classic({ edges: "wrap" }, ["lantern", "mines", "walls"])],
  "a crowd with names": [
    { mode: "party", players: 20, options: { startLength: 12 } },
    { labels: names(20), ownSeats: [0], views: { width: 5, depth: 5 } },
  ],
};

/** With no room for any bitmap, everything is drawn afresh. */
const withoutBitmaps = {
  name: "without-bitmaps",
  setup: (bundler) =>
    bundler.onLoad({ filter: /bitmap-cache\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/MAX_PIXELS = \w+/, "MAX_PIXELS = 0"),
      loader: "ts",
    })),
};

test("each frame of a game is as if drawn afresh, through changes of theme, size and turn", async ({
  page,
}) => {
  for (const [globalName, plugins] of Object.entries({ usual: [], afresh: [withoutBitmaps] })) {
    const options = { globalName, plugins, loader: { ".txt": "text" } };
    const content = await bundle('export * from "./e2e/support/board-frames.ts"', options);
    await page.addScriptTag({ content });
  }
  for (const [name, [setup, extras]] of Object.entries(GAMES)) {
    const difference = await page.evaluate(largestDifference, [{ ...setup, seed: 1 }, extras]);
    expect.soft(difference, name).toBeLessThanOrEqual(MAX_DIFFERENCE);
    expect.soft(difference, `${name}, in which bitmaps are used`).toBeGreaterThan(0);
  }
});

async function largestDifference([setup, extras]) {
  const scenes = await window.usual.scenesOf(setup);
  const references = window.afresh.framesOf(scenes, extras, true);
  let largest = 0;
  for (const frame of window.usual.framesOf(scenes, extras, false)) {
    const reference = references.next().value;
    for (let index = 0; index < frame.length; index++) {
      largest = Math.max(largest, Math.abs(frame[index] - reference[index]));
    }
  }
  return largest;
}
