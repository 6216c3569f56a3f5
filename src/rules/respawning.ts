/** A death that is not the end: the body turns into food, and the snake comes back. */
import type { CellIndex } from "../engine/board.ts";
import { snakeField } from "../engine/fields.ts";
import { type Heading, reverseOf, RIGHT } from "../engine/heading.ts";
import { number } from "../engine/option.ts";
import { type Rule, withState } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { countWork } from "../engine/work.ts";
import { itemAt, listOf } from "../util/lists.ts";
import { countSchema } from "../util/schema.ts";
import { ghostTurns } from "./common-fields.ts";
import { putFood } from "./food-spawning.ts";
import { floorRun, searchPlaces } from "./straight-runs.ts";

export const respawnOptions = {
  respawnTurns: number("Time out", 1, 1000, "Steps until a snake that has crashed comes back."),
};

interface RespawnOptions {
  respawnTurns: number;
  protectedTurns: number;
  startLength: number;
}

/** It is 0 for a living snake, and for one whose death has yet to be dealt with. */
const respawnTurns = snakeField({
  name: "respawnTurns",
  schema: countSchema,
  initial: 0,
  visibility: "public",
});

const cutOffs = snakeField({
  name: "cutOffs",
  schema: countSchema,
  initial: 0,
  visibility: "public",
});

/** What a body turns into. */
export const REMAINS = "cherry";

/** The first that can be met decides: free cells ahead, and the distance from every head. */
const SAFETY_LEVELS = [
  { lane: 8, clearance: 6 },
  { lane: 3, clearance: 3 },
  { lane: 0, clearance: 0 },
];
/** Further segments are stacked on the last of these. */
const UNFOLDED_CELLS = 3;

export function respawn(options: RespawnOptions): Rule {
  return withState([respawnTurns, cutOffs], (state) => {
    const dead = state.players.filter(({ alive }) => !alive).sort(byPlace);
    for (const player of dead) {
      const left = player.get(respawnTurns);
      if (left === 0) settleDeath(state, player, options);
      else if (left > 1) player.set(respawnTurns, left - 1);
      else bringBack(state, player, options);
    }
  });
}

/** @param turns For each further seat, the turn on which it joins. A live game may add to it. */
export function admitLatecomers(turns: readonly number[], options: RespawnOptions): Rule {
  return (state) => {
    for (const turn of turns) {
      if (turn !== state.turn) continue;
      // It is off the board, as a dead snake is, until there is a place for it.
      const player = state.addSnake("player", [itemAt(state.players, 0).head], RIGHT);
      state.removeBody(player);
      state.setAlive(player, false);
      player.set(respawnTurns, 1);
      bringBack(state, player, options);
    }
  };
}

/** And not by seat, since all draw from one generator. Snakes can have died on one cell. */
function byPlace(a: SnakeState, b: SnakeState): number {
  return a.head - b.head || a.body.tail - b.body.tail || a.heading - b.heading || a.score - b.score;
}

function settleDeath(state: GameState, player: SnakeState, options: RespawnOptions): void {
  player.set(respawnTurns, options.respawnTurns);
  const killer = player.deathCause === "snake" ? state.players[player.killer ?? -1] : undefined;
  killer?.set(cutOffs, killer.get(cutOffs) + 1);
  // With food for every segment, none would ever leave the board, and it would fill up.
  countWork(player.length);
  for (let segment = 0; segment < player.length; segment += 2) {
    const at = player.body.at(segment);
    if (state.isFree(at)) putFood(state, at, REMAINS);
  }
}

/** On a full board it stays out, and the next step tries again. */
function bringBack(state: GameState, player: SnakeState, options: RespawnOptions): void {
  const place = safePlace(state, options.startLength);
  if (!place) return;
  state.placeBody(player, place.body, place.heading);
  state.setAlive(player, true);
  player.deathCause = player.killer = null;
  player.deathReason = "";
  player.set(respawnTurns, 0);
  player.set(ghostTurns, options.protectedTurns);
  state.report("re-entered", player, player.head);
}

function safePlace(
  state: GameState,
  length: number,
): { body: CellIndex[]; heading: Heading } | null {
  const { board } = state;
  const heads = state.living.map(({ head }) => head);
  const freeRun = (head: CellIndex, heading: Heading, cells: number): CellIndex[] => {
    const run = floorRun(board, head, heading, cells);
    const taken = run.findIndex((at) => !state.isFree(at));
    return taken < 0 ? run : run.slice(0, taken);
  };
  for (const { lane, clearance } of SAFETY_LEVELS) {
    const found = searchPlaces(state, (head, heading) => {
      if (freeRun(head, heading, lane + 1).length <= lane) return null;
      countWork(heads.length);
      if (heads.some((other) => board.distance(head, other) < clearance)) return null;
      const cells = freeRun(head, reverseOf(heading), UNFOLDED_CELLS);
      const body = listOf(length, (segment) => itemAt(cells, Math.min(segment, cells.length - 1)));
      return { body, heading };
    });
    if (found) return found;
  }
  return null;
}
