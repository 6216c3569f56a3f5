import { type CellIndex, NO_CELL } from "../engine/board.ts";
import { snakeField } from "../engine/fields.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import { choice, number, type ValuesOf } from "../engine/option.ts";
import { type Rule, withState } from "../engine/rule.ts";
import { startSearch } from "../engine/search-queue.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { MAX_SIDE } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { countSchema } from "../util/schema.ts";
import { aim } from "./steering.ts";

export const enemyOptions = {
  enemies: number("Enemies", 0, 8, "Snakes that are run by the rules."),
  enemyLength: number("Enemy length", 1, MAX_SIDE, "Segments of each enemy."),
  enemySkill: choice("Enemy skill", ["wander", "chase", "cut-off"], "How an enemy picks its way."),
};

export type EnemyOptions = ValuesOf<typeof enemyOptions>;
export type EnemySkill = EnemyOptions["enemySkill"];

/** Steps since an enemy last turned. */
export const straightSteps = snakeField({
  name: "straightSteps",
  schema: countSchema,
  initial: 0,
  visibility: "private",
});

/** An enemy goes so far in one direction before it turns of its own accord. */
const STEPS_BEFORE_TURNING = 3;
const WANDER_STRAIGHT_PERCENT = 60;
/** `cut-off` aims at most so many cells ahead of the player. */
const MAX_LEAD = 5;
/** A cell of missing room counts for more than any distance on a board. */
const MISSING_ROOM_COST = 1000;

/** Each enemy picks its move. This comes before the players steer, so it can't know their moves. */
export function steerEnemies(skill: EnemySkill): Rule {
  return withState([straightSteps], (state) => {
    if (!state.hasEnemies) return;
    for (const snake of state.snakes) {
      if (snake.role !== "enemy" || !snake.alive) continue;
      const heading = chooseHeading(state, snake, skill);
      if (heading === null) continue;
      snake.set(straightSteps, heading === snake.heading ? snake.get(straightSteps) + 1 : 1);
      aim(state, snake, heading);
    }
  });
}

function chooseHeading(state: GameState, enemy: SnakeState, skill: EnemySkill): Heading | null {
  const { board, random } = state;
  const keepsOn =
    enemy.get(straightSteps) < STEPS_BEFORE_TURNING ||
    (skill === "wander" && random.chance(WANDER_STRAIGHT_PERCENT));
  if (keepsOn && roomToward(state, enemy, enemy.heading) >= enemy.length) return enemy.heading;

  const goal = goalOf(state, enemy, skill);
  let best: Heading | null = null;
  let lowestCost = Infinity;
  let ties = 0;
  for (const heading of HEADINGS) {
    const room = heading === reverseOf(enemy.heading) ? 0 : roomToward(state, enemy, heading);
    if (room === 0) continue;
    const distance =
      goal === NO_CELL ? 0 : board.distance(board.neighbour(enemy.head, heading), goal);
    const cost = (enemy.length - room) * MISSING_ROOM_COST + distance;
    if (cost > lowestCost) continue;
    ties = cost < lowestCost ? 1 : ties + 1;
    lowestCost = cost;
    // Reservoir sampling, to pick fairly among equals.
    if (random.below(ties) === 0) best = heading;
  }
  return best;
}

function goalOf(state: GameState, enemy: SnakeState, skill: EnemySkill): CellIndex {
  const player = skill === "wander" ? null : nearestPlayer(state, enemy.head);
  if (!player) return NO_CELL;
  const { board } = state;
  const halfWay = Math.ceil(board.distance(enemy.head, player.head) / 2);
  const lead = skill === "cut-off" ? Math.min(MAX_LEAD, halfWay) : 0;
  let goal = player.head;
  for (let step = 0; step < lead && board.isFloor(board.neighbour(goal, player.heading)); step++) {
    goal = board.neighbour(goal, player.heading);
  }
  return goal;
}

/** Of living players that are equally near, the first in board order, whatever their seats. */
export function nearestPlayer({ board, players }: GameState, from: CellIndex): SnakeState | null {
  countWork(players.length);
  let nearest: SnakeState | null = null;
  let lowestRank = Infinity;
  for (const player of players) {
    const rank = board.distance(from, player.head) * board.indexCount + player.head;
    if (!player.alive || rank >= lowestRank) continue;
    nearest = player;
    lowestRank = rank;
  }
  return nearest;
}

/** The cells that lie open after a move, counted only as far as the enemy's own length. */
function roomToward(state: GameState, enemy: SnakeState, heading: Heading): number {
  const { board } = state;
  const first = board.neighbour(enemy.head, heading);
  if (!isOpen(state, first)) return 0;
  for (const other of state.snakes) if (other.target === first) return 0;

  const queue = startSearch(board);
  queue.add(first);
  for (let at = queue.take(); at !== NO_CELL && queue.size < enemy.length; at = queue.take()) {
    countWork(HEADINGS.length);
    for (const onward of HEADINGS) {
      const next = board.neighbour(at, onward);
      if (isOpen(state, next)) queue.add(next);
    }
  }
  return Math.min(queue.size, enemy.length);
}

/** An enemy keeps to plain floor: it shuns hazards and portals as it does walls. */
function isOpen({ board, grid }: GameState, at: CellIndex): boolean {
  return board.isFloor(at) && !grid.isBlocked(at);
}
