/**
 * One recorded game for each mode. If one of these fails, a change has altered how games play:
 * raise that mode's `rules` and keep the old behaviour for the old number. Don't record it anew.
 */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createGame } from "../game/create-game.ts";
import { storeSetup } from "../game/resolved-setup.ts";
import { resolveSetup } from "../game/setup.ts";
import { replayPositions } from "../index.ts";
import { MODES } from "../modes/index.ts";
import { verifyReplay } from "./playback.ts";
import { parseReplay } from "./read-replay.ts";
import { replayId } from "./replay-scores.ts";

const fixture = (name) =>
  readFileSync(new URL(`../../test/fixtures/replays/${name}.json`, import.meta.url), "utf8");

test.each(MODES)("the recorded $id game verifies, and ends in its known position", ({ id }) => {
  const replay = parseReplay(fixture(id));
  expect(replay.setup.mode).toBe(id);
  expect(verifyReplay(replay).problems).toEqual([]);
  expect([...replayPositions(fixture(id))].at(-1)).toEqual({
    items: [],
    ...JSON.parse(fixture(`${id}.final`)),
  });
});

test("a game from a given position keeps the id that the first release gave it", () => {
  // The id hashes the position as it is checked, so the order of the schema's fields counts.
  const position = { ...createGame({ mode: "campaign", seed: 1 }).position(), items: undefined };
  const setup = storeSetup(resolveSetup({ mode: "campaign", seed: 1, position }));
  const id = replayId({ setup, players: [{ name: "A" }], moves: ["u"] });
  expect(id).toBe("68d663109bfbbbbaf1e90b294e5741e6");
});
