import type { CellIndex } from "../engine/board.ts";
import type { Heading } from "../engine/heading.ts";
import { type Rule, withState } from "../engine/rule.ts";
import type { GameState } from "../engine/state.ts";
import { InputError } from "../util/errors.ts";
import { counted } from "../util/text.ts";
import {
  type EnemyOptions,
  type EnemySkill,
  nearestPlayer,
  straightSteps,
} from "./enemy-steering.ts";
import { floorRun, LANE_LENGTH, laneOf, lineOf, searchPlaces } from "./straight-runs.ts";

const DISTANCE_FROM_LONE_PLAYER = 10;
/** Several players leave no cell of an ordinary board that is ten from them all. */
const DISTANCE_FROM_EACH_OF_SEVERAL = 5;

interface EnemySpawn {
  body: CellIndex[];
  heading: Heading;
}

export function placeEnemies({ enemies, enemyLength, enemySkill }: EnemyOptions): Rule {
  return (state) => {
    for (let placed = 0; placed < enemies; placed++) {
      const spawn = findSpawn(state, enemyLength, enemySkill);
      if (!spawn) {
        const { width, height } = state.board;
        throw new InputError(
          `There is no room for ${counted(enemies, "enemy", "enemies")} of length ${enemyLength}, ${safeDistance(state)} cells from the players, on a ${width}×${height} board. Lower options.enemies or options.enemyLength, or raise options.width and options.height.`,
        );
      }
      state.addSnake("enemy", spawn.body, spawn.heading);
    }
  };
}

/** An enemy that found no move enters again, on the same terms as at the start. */
export function respawnTrappedEnemies(skill: EnemySkill): Rule {
  return withState([straightSteps], (state) => {
    if (!state.hasEnemies) return;
    for (const snake of state.snakes) {
      if (snake.role !== "enemy" || !snake.alive || snake.moves) continue;
      const spawn = findSpawn(state, snake.length, skill);
      if (!spawn) continue;
      state.removeBody(snake);
      state.placeBody(snake, spawn.body, spawn.heading);
      snake.set(straightSteps, 0);
      state.report("re-entered", snake, snake.head);
    }
  });
}

function safeDistance(state: GameState): number {
  return state.players.length > 1 ? DISTANCE_FROM_EACH_OF_SEVERAL : DISTANCE_FROM_LONE_PLAYER;
}

/**
 * A straight, free place at a safe distance. Heads that are an odd distance apart can never meet,
 * and that is just what `cut-off` is after, so its distance is even.
 */
function findSpawn(state: GameState, length: number, skill: EnemySkill): EnemySpawn | null {
  const { board } = state;
  const parity = skill === "cut-off" ? 0 : 1;
  const lanes = new Set(state.snakes.flatMap((snake) => (snake.alive ? laneOf(board, snake) : [])));

  const withRoomAhead = (room: number): EnemySpawn | null =>
    searchPlaces(state, (head, heading) => {
      const nearest = nearestPlayer(state, head);
      const distance = nearest ? board.distance(head, nearest.head) : 0;
      if (distance < safeDistance(state) || distance % 2 !== parity) return null;

      const body = lineOf(board, head, heading, length);
      if (!body?.every((at) => state.isFree(at) && !lanes.has(at))) return null;
      const ahead = floorRun(board, board.adjacent(head, heading), heading, room);
      const isClear = ahead.length === room && ahead.every((at) => !state.grid.isBlocked(at));
      return isClear ? { body, heading } : null;
    });
  return withRoomAhead(LANE_LENGTH) ?? withRoomAhead(1);
}
