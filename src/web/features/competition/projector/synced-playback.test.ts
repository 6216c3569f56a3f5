import { expect, test } from "vitest";
import { SyncedPlayback } from "./synced-playback.ts";

const replay = {
  setup: { mode: "classic", rules: 1, seed: 1, players: 1, options: { tickMs: 100 } },
  players: [{ name: "Ada" }],
  moves: ["----"],
};

test("shows the step that the clock has reached, and goes back only for a large jump", () => {
  const playback = new SyncedPlayback(replay);
  const shown = [-2000, 25, 250, 150, 9000, -1000].map((playedMs) => {
    const { scene, progress } = playback.frameAt(playedMs);
    return [scene.position.turn, progress];
  });
  expect(shown).toEqual([
    [0, 1],
    [1, 0.25],
    [3, 0.5],
    [3, 0],
    [4, 1],
    [0, 1],
  ]);
});
