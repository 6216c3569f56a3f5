/**
 * Boards drawn as text, top row first, so that a test shows its rule at a glance:
 *
 *     . . . . #      A to D  players' heads, by seat      E  an enemy's head
 *     > > A * #      > < ^ v  a segment, pointing to the one in front of it
 *     . . . . #      *  apple    $  golden    +  boost    #  wall    !  hazard
 *     1 . P p 1      @  exit     ?  random    N  next level
 *                    P  static portal, to p   1, 2  a tunnel's mouths
 *
 * Dead snakes are not drawn. A segment whose leader went through a portal is drawn as `o`.
 */
import { expect } from "vitest";
import { cellToward, directionBetween, opposite, sameCell } from "../../src/engine/directions.ts";
import { DIRECTIONS } from "../../src/engine/types.ts";
import { type Cell, createGame, type Game, type Position } from "../../src/index.ts";
import { movesAt, stepsIn } from "../../src/replays/replay.ts";

const ARROWS = { up: "^", down: "v", left: "<", right: ">" };
const PORTALS = { exit: "@", random: "?", "next-level": "N", static: "P" };
const SEATS = "ABCD";

function rowsOf(drawing: string) {
  return drawing
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" "));
}

/** The position that a drawing shows. */
export function positionFrom(drawing: string) {
  const rows = rowsOf(drawing).reverse();
  const find = (symbol): Cell[] =>
    rows.flatMap((row, y) => row.flatMap((other, x) => (other === symbol ? [{ x, y }] : [])));
  const bodyFrom = (cell: Cell): Cell[] => {
    const [follower] = DIRECTIONS.flatMap((direction) => {
      const behind = cellToward(cell, opposite(direction));
      return rows[behind.y]?.[behind.x] === ARROWS[direction] ? [behind] : [];
    });
    return [cell, ...(follower ? bodyFrom(follower) : [])];
  };
  const tunnel = ([mouth, to]: Cell[]) => (mouth ? [{ ...mouth, kind: "tunnel", to }] : []);

  return {
    width: rows[0].length,
    height: rows.length,
    snakes: [
      ...Array.from(SEATS).flatMap((seat) => find(seat).map((head) => ({ body: bodyFrom(head) }))),
      ...find("E").map((head) => ({ role: "enemy", body: bodyFrom(head) })),
    ],
    food: [...find("*"), ...find("$").map((cell) => ({ ...cell, kind: "golden" }))],
    boosts: find("+"),
    walls: find("#"),
    hazards: find("!"),
    portals: [
      ...Object.entries(PORTALS).flatMap(([kind, symbol]) =>
        find(symbol).map((cell) => ({ ...cell, kind, to: find("p")[0] })),
      ),
      ...tunnel(find("1")),
      ...tunnel(find("2")),
    ],
  };
}

/**
 * Starts a game from a drawing. `snakes` and `position` add what a drawing can't show; the rest
 * goes into the setup.
 */
export function gameFrom(mode, drawing, { snakes = [], position = {}, ...setup } = {}): Game {
  const drawn = positionFrom(drawing);
  const dressed = drawn.snakes.map((snake, index) => ({ ...snake, ...snakes[index] }));
  return createGame({
    mode,
    seed: 1,
    ...setup,
    position: { ...drawn, snakes: dressed, ...position },
  });
}

/** `gameFrom` for one mode, with no food appearing of its own accord to clutter the pictures. */
export function drawnIn(mode: string) {
  return (drawing, options = {}, more = {}) =>
    gameFrom(mode, drawing, { options: { foodCount: 0, ...options }, ...more });
}

export function pictureOf(position: Position): string {
  const rows = Array.from({ length: position.height }, () => Array(position.width).fill("."));
  const draw = ({ x, y }: Cell, symbol) => (rows[y][x] = symbol);

  let tunnels = 0;
  for (const portal of position.portals) {
    if (portal.kind !== "tunnel") {
      draw(portal, PORTALS[portal.kind]);
      if (portal.to) draw(portal.to, "p");
    } else if (rows[portal.y][portal.x] === ".") {
      draw(portal, ++tunnels);
      draw(portal.to, tunnels);
    }
  }
  for (const wall of position.walls) draw(wall, "#");
  for (const hazard of position.hazards) draw(hazard, "!");
  for (const boost of position.boosts) draw(boost, "+");
  for (const food of position.food) draw(food, food.kind === "golden" ? "$" : "*");
  position.snakes.forEach(({ alive, role, body }, seat) => {
    if (!alive) return;
    for (let segment = body.length - 1; segment > 0; segment--) {
      const [cell, leader] = [body[segment], body[segment - 1]];
      if (!sameCell(cell, leader)) draw(cell, ARROWS[directionBetween(cell, leader)] ?? "o");
    }
    draw(body[0], role === "enemy" ? "E" : SEATS[seat]);
  });
  return textOf(rows.reverse());
}

const textOf = (rows) => rows.map((row) => row.join(" ")).join("\n");

export function expectPicture(game: Game, drawing: string) {
  expect(pictureOf(game.position())).toBe(textOf(rowsOf(drawing)));
}

/** Plays a string of `u d l r -` for each seat, as a replay would. */
export function play(game: Game, ...moves: string[]): Game {
  for (let step = 0; step < stepsIn(moves); step++) game.step(movesAt(moves, step));
  return game;
}

export const snakeOf = (game: Game, index = 0) => game.position().snakes[index];

export const headOf = (game: Game, index = 0) => snakeOf(game, index).body[0];

/** What each snake died of, or null. */
export const causesOf = (game: Game) =>
  game.position().snakes.map(({ death }) => death?.cause ?? null);

export const lengthsOf = (game: Game) => game.position().snakes.map(({ body }) => body.length);

export const scoresIn = (game: Game) => game.position().snakes.map(({ score }) => score);

export const eventTypesOf = (game: Game) => game.events().map(({ type }) => type);

/** What `make` gives for the seeds 0 to `count` - 1. */
export const overSeeds = <Result>(count: number, make: (seed: number) => Result): Result[] =>
  Array.from({ length: count }, (_, seed) => make(seed));
