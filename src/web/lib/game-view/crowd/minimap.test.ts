import { expect, test } from "vitest";
import { createGame } from "../../../../game/create-game.ts";
import { PALETTES } from "../../board/palette.ts";
import { drawMinimap } from "./minimap.ts";

test("an enemy has its own colours, and no seat's", () => {
  const used = new Set();
  const context = {
    fillRect: () => used.add(context.fillStyle),
    setTransform: () => undefined,
    strokeRect: () => undefined,
  };
  const position = createGame({ mode: "hunted", seed: 1 }).position();
  const view = { x: 0, y: 0, width: 1, height: 1 };
  drawMinimap({ getContext: () => context }, { scene: { position } }, "dark", view);
  const { food, wall, snakes, enemyEdge, enemy } = PALETTES.dark;
  expect([...used]).toEqual([food, wall, snakes[0], enemyEdge, enemy]);
});
