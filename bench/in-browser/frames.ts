import { createBuiltInBot } from "../../src/arena/built-in-bot.ts";
import { directionBetween } from "../../src/engine/directions.ts";
import type { Cell, Direction } from "../../src/engine/types.ts";
import { isOut } from "../../src/game/is-out.ts";
import { createGame, type Game } from "../../src/index.ts";
import { itemAt, listOf } from "../../src/util/lists.ts";
import * as overlays from "../../src/web/lib/board/overlays.ts";
import { BoardRenderer } from "../../src/web/lib/board/renderer.ts";
import type { Frame } from "../../src/web/lib/board/scene.ts";

const FRAMES_IN_STEP = 6;
const WARM_UP_STEPS = 20;
const STEPS = 120;
const FRAME_MS = 1000 / 60;

interface Show {
  game: Game;
  nextMoves: () => Promise<(Direction | null)[]>;
  extras?: Partial<Frame>;
}

/** It winds to and fro across a 30×24 board. */
export function longSnake(): Show {
  const [width, height, length] = [30, 24, 400];
  const bodyPath = listOf(width * height, (index): Cell => {
    const y = Math.floor(index / width);
    return { x: y % 2 === 0 ? index % width : width - 1 - (index % width), y };
  });
  const position = { width, height, snakes: [{ body: bodyPath.slice(0, length).reverse() }] };
  const game = createGame({ mode: "classic", seed: 1, position, options: { foodCount: 5 } });
  const at = (ahead: number): Cell => itemAt(bodyPath, length - 1 + game.turn + ahead);
  return { game, nextMoves: () => Promise.resolve([directionBetween(at(0), at(1))]) };
}

/** Snakes start at 25, which is about what eight of them grow to. */
export function brainy(): Show {
  const game = createGame({ mode: "brainy", seed: 1, players: 8, options: { startLength: 25 } });
  return { game, nextMoves: carefulMoves(game, 8), extras: { views: { width: 5, depth: 5 } } };
}

/** Snakes start at 12, which is about what people's come to between their crashes. */
export function party(): Show {
  const game = createGame({ mode: "party", seed: 1, players: 32, options: { startLength: 12 } });
  const labels = listOf(32, (seat) => `Player ${seat + 1}`);
  return { game, nextMoves: carefulMoves(game, 32), extras: { labels, ownSeats: [0] } };
}

function carefulMoves(game: Game, seats: number): Show["nextMoves"] {
  const bots = listOf(seats, (seat) => createBuiltInBot("careful", 1, seat));
  return () =>
    Promise.all(bots.map(async (bot, seat) => (await bot.answer(game.observe(seat))).move));
}

export async function timeFrames(begin: () => Show, pixelRatio: number): Promise<number[]> {
  const { game, nextMoves, extras } = begin();
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const renderer = new BoardRenderer(canvas);
  const settings = { width: 1280, height: 720, pixelRatio, theme: "light" } as const;
  const times: number[] = [];

  while (game.turn < WARM_UP_STEPS + STEPS) {
    const previous = game.position();
    game.step(await nextMoves());
    const position = game.position();
    if (position.snakes.some(isOut)) throw new Error("A snake died too early.");
    const scene = { position, previous, events: game.events(), edges: "solid" } as const;
    for (let frame = 0; frame < FRAMES_IN_STEP; frame++) {
      const nowMs = (game.turn * FRAMES_IN_STEP + frame) * FRAME_MS;
      const startMs = performance.now();
      renderer.paint({ scene, progress: frame / FRAMES_IN_STEP, ...extras }, nowMs, {
        ...settings,
        overlays,
      });
      // Drawing is only queued until somebody asks for a pixel.
      canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
      times.push(performance.now() - startMs);
    }
  }
  return times.slice(WARM_UP_STEPS * FRAMES_IN_STEP);
}
