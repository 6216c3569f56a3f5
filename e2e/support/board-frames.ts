/** Runs in a page. It plays a game, and draws it as a screen would. */
import { createBuiltInBot } from "../../src/arena/built-in-bot.ts";
import { startGame } from "../../src/game/game.ts";
import { resolveSetup } from "../../src/game/setup.ts";
import * as overlays from "../../src/web/lib/board/overlays.ts";
import { BoardRenderer } from "../../src/web/lib/board/renderer.ts";
import { stillScene } from "../../src/web/lib/board/still-scene.ts";
import { TwistRenderer } from "../../src/web/lib/board/twists/twist-renderer.ts";

const STEPS = 12;
const FRAMES_IN_STEP = 2;
const FRAME_MS = 67;
const SIZE = { width: 400, height: 300, pixelRatio: 2 };

/** What a player changes, by the step. */
const CHANGES = {
  4: { theme: "dark" },
  6: { width: 333, pixelRatio: 1.5 },
  8: { theme: "contrast", rotated: true },
};
const SEEK = { onStep: 10, toTurn: 2 };

/** The second seat goes straight on, for the sake of deaths and of crossing edges. */
export async function scenesOf(given) {
  const setup = resolveSetup(given);
  const game = startGame(setup);
  const bots = Array.from({ length: setup.players }, (_, seat) =>
    createBuiltInBot("greedy", 1, seat),
  );
  const scenes = [stillScene(game, setup)];
  while (scenes.length <= STEPS) {
    const answers = await Promise.all(bots.map((bot, seat) => bot.answer(game.observe(seat))));
    game.step(answers.map(({ move }, seat) => (seat === 1 ? null : move)));
    scenes.push({ ...stillScene(game, setup), previous: scenes.at(-1).position });
  }
  return scenes.with(SEEK.onStep, { ...scenes[SEEK.toTurn], previous: null });
}

/** @param wipes Whether the canvas is wiped before each frame. */
export function* framesOf(scenes, extras, wipes) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const renderer = new (scenes[0].itemStyles ? TwistRenderer : BoardRenderer)(canvas);
  const context = canvas.getContext("2d");
  let settings = { ...SIZE, theme: "light", overlays };
  for (const [step, scene] of scenes.entries()) {
    settings = { ...settings, ...CHANGES[step] };
    for (let frame = 0; frame < FRAMES_IN_STEP; frame++) {
      if (wipes) {
        context.resetTransform();
        context.clearRect(0, 0, canvas.width, canvas.height);
      }
      const nowMs = (step * FRAMES_IN_STEP + frame) * FRAME_MS;
      renderer.paint(
        { scene, progress: (frame + 0.3) / FRAMES_IN_STEP, ...extras },
        nowMs,
        settings,
      );
      yield context.getImageData(0, 0, canvas.width, canvas.height).data;
    }
  }
}
