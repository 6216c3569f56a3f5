/** Simple ways to keep a game going, for tests that need many steps but no bot. */
import { cellToward, distance, turnLeft } from "../../src/engine/directions.ts";
import { Random } from "../../src/engine/random.ts";
import { DIRECTIONS } from "../../src/engine/types.ts";
import type { Direction, Game } from "../../src/index.ts";

export type Driver = (game: Game) => (Direction | null)[];

const playersIn = (position) => position.snakes.filter(({ role }) => role === "player");

/** Mostly heads for the way out or the nearest food, strays now and then, and seldom blunders. */
export function forager(seed: number, blunderPercent = 1): Driver {
  const random = Random.fromSeed(seed);
  return (game) => {
    const position = game.position();
    const wayOut = position.portals.filter(({ kind }) => kind === "next-level");
    const goals = wayOut.length > 0 ? wayOut : [...position.food, ...position.boosts];
    return playersIn(position).map(({ body: [head] }, seat) => {
      const safe = random.shuffled(game.safeMoves(seat));
      if (safe.length === 0 || random.chance(blunderPercent)) {
        return random.pick([...DIRECTIONS, null]);
      }
      const gap = (move) =>
        Math.min(1000, ...goals.map((to) => distance(cellToward(head, move), to)));
      return random.chance(20) ? safe[0] : safe.sort((a, b) => gap(a) - gap(b))[0];
    });
  };
}

export const circler: Driver = (game) =>
  playersIn(game.position()).map(({ heading }) => turnLeft(heading));

/** Follows one closed path through every cell of an open board of even height. */
export const sweeper: Driver = (game) => {
  const { width, height, snakes } = game.position();
  const { x, y } = snakes[0].body[0];
  if (x === 0) return [y === 0 ? "right" : "down"];
  if (y % 2 === 0) return [x === width - 1 ? "up" : "right"];
  return [x === 1 && y < height - 1 ? "up" : "left"];
};

/** Plays until the game is over or `steps` are played, and shows each step to `watch`. */
export function drive(game: Game, driver: Driver, steps: number, watch?): Game {
  let after = watch && game.position();
  for (let step = 0; step < steps && !game.over; step++) {
    const moves = driver(game);
    game.step(moves);
    if (!watch) continue;
    const before = after;
    after = game.position();
    watch({ before, after, moves });
  }
  return game;
}
