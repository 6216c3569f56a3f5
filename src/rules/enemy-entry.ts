import type { CellIndex } from "../engine/board.ts";
import type { Heading } from "../engine/heading.ts";
import { InputError } from "../util/errors.ts";
import { counted } from "../util/text.ts";
import type { Rule, GameState } from "../engine/state.ts";
import { type EnemySkill, nearestPlayer } from "./enemy.ts";
import { floorRun, LANE_LENGTH, laneOf, lineOf, searchPlaces } from "./lines.ts";

const DISTANCE_FROM_LONE_PLAYER = 10;
/** Several players leave no cell of an ordinary board that is ten from them all. */
const DISTANCE_FROM_EACH_OF_SEVERAL = 5;

interface Entry {
  body: CellIndex[];
  heading: Heading;
}

interface EnemyOptions {
  enemies: number;
  enemyLength: number;
  enemySkill: EnemySkill;
}

export function placeEnemies({ enemies, enemyLength, enemySkill }: EnemyOptions): Rule {
  return (state) => {
    for (let placed = 0; placed < enemies; placed++) {
      const entry = findEntry(state, enemyLength, enemySkill);
      if (!entry) {
        const { width, height } = state.board;
        throw new InputError(
          `There is no room for ${counted(enemies, "enemy", "enemies")} of length ${enemyLength}, ${safeDistance(state)} cells from the players, on a ${width}×${height} board. Lower options.enemies or options.enemyLength, or raise options.width and options.height.`,
        );
      }
      state.addSnake("enemy", entry.body, entry.heading);
    }
  };
}

/** An enemy that found no move enters again, on the same terms as at the start. */
export function returnBoxedEnemies(skill: EnemySkill): Rule {
  return (state) => {
    for (const snake of state.snakes) {
      if (snake.role !== "enemy" || !snake.alive || snake.moves) continue;
      const entry = findEntry(state, snake.length, skill);
      if (!entry) continue;
      state.lift(snake);
      state.putDown(snake, entry.body, entry.heading);
      snake.straightSteps = 0;
      state.report("re-entered", snake, snake.head);
    }
  };
}

function safeDistance(state: GameState): number {
  return state.players.length > 1 ? DISTANCE_FROM_EACH_OF_SEVERAL : DISTANCE_FROM_LONE_PLAYER;
}

/**
 * A straight, free place at a safe distance. Heads that are an odd distance apart can never meet,
 * and that is just what `cut-off` is after, so its distance is even.
 */
function findEntry(state: GameState, length: number, skill: EnemySkill): Entry | null {
  const { board } = state;
  const parity = skill === "cut-off" ? 0 : 1;
  const lanes = new Set(state.snakes.flatMap((snake) => (snake.alive ? laneOf(board, snake) : [])));

  const withRoomAhead = (room: number): Entry | null =>
    searchPlaces(state, (head, heading) => {
      const prey = nearestPlayer(state, head);
      const distance = prey ? board.distance(head, prey.head) : 0;
      if (distance < safeDistance(state) || distance % 2 !== parity) return null;

      const body = lineOf(board, head, heading, length);
      if (!body?.every((spot) => state.isFree(spot) && !lanes.has(spot))) return null;
      const ahead = floorRun(board, board.adjacent(head, heading), heading, room);
      const isClear = ahead.length === room && ahead.every((spot) => !state.grid.segmentsAt(spot));
      return isClear ? { body, heading } : null;
    });
  return withRoomAhead(LANE_LENGTH) ?? withRoomAhead(1);
}
