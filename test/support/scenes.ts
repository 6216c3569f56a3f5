import type { Game } from "../../src/index.ts";
import { boardOf, trackOf } from "../../src/web/board/track.ts";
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
  let track;
  for (const move of moves) {
    const scene = sceneAfter(game, move);
    track = trackOf(scene, 0, boardOf(scene), track);
  }
  return track;
}
