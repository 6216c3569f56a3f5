import { describe, expect, test } from "vitest";
import { createGame, restoreGame } from "../../src/index.ts";
import { hashGame } from "../support/game-hash.ts";
import { fixturesIn } from "./release.ts";

describe.each(["release-1", "release-2"])("%s", (release) => {
  const { levels, games } = fixturesIn(release).jsonOf("seeded-games.json");
  const start = (setup) => createGame({ ...setup, levels: setup.levels?.map((at) => levels[at]) });

  describe.each([...new Set(games.map(({ setup }) => setup.mode))])("%s", (mode) => {
    const ofMode = games.filter(({ setup }) => setup.mode === mode);

    test("seeded games play as they did", () => {
      const changed = ofMode.filter(
        ({ setup, moves, hash }) => hashGame(start(setup), moves) !== hash,
      );
      expect(changed.map(({ setup }) => setup)).toEqual([]);
    });

    test("a saved game goes on as it did", () => {
      const saves = ofMode.filter(({ saved }) => saved);
      expect(saves.length).toBeGreaterThan(0);
      for (const { moves, saved, hashFromSaved } of saves) {
        const rest = moves.map((letters) => letters.slice(saved.setup.position.turn));
        expect(hashGame(restoreGame(saved), rest)).toBe(hashFromSaved);
      }
    });
  });
});
