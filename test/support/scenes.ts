import type { Game } from "../../src/index.ts";
import { boardOf, bodyPathOf } from "../../src/web/lib/board/body-path.ts";
import { play } from "./picture.ts";

/** Plays one step, a letter for each seat, and gives the scene that the board would be shown. */
export function sceneAfter(game: Game, ...moves: string[]) {
  const previous = game.position();
  play(game, ...moves);
  const { edges } = game.observe(0);
  return { position: game.position(), previous, events: game.events(), edges };
}

/** The first snake's track after some steps, each of them seen. */
export function trackAfter(game: Game, moves: string) {
  let bodyPath;
  for (const move of moves) {
    const scene = sceneAfter(game, move);
    bodyPath = bodyPathOf(scene, 0, boardOf(scene), bodyPath);
  }
  return bodyPath;
}
