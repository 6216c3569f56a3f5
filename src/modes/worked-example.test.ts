import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/support/scratch-folder.ts";
import { startGame } from "../game/game.ts";
import { resolveOptions } from "../game/setup.ts";

test("the mode in CONTRIBUTING plays, and its snakes starve", async () => {
  const guide = readFileSync(new URL("../../CONTRIBUTING.md", import.meta.url), "utf8");
  const code = /## Adding a mode.*?```ts\n(.*?)```/s
    .exec(guide)[1]
    .replace(
      /from "(.*)"/g,
      (_, path) => `from ${JSON.stringify(join(import.meta.dirname, path))}`,
    );
  const { famine: mode } = await import(join(scratchFolder({ "famine.ts": code }), "famine.ts"));

  const options = resolveOptions(mode, {});
  const game = startGame({ mode, options, rules: 1, seed: 1, players: 2, levels: [] });
  while (!game.over && game.turn < 1000) game.step([null, null]);
  expect(game.position().snakes.map(({ death }) => death.cause)).toEqual(["starved", "starved"]);
});
