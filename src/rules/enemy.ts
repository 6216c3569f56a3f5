import { NO_CELL, type CellIndex } from "../engine/board.ts";
import { startSearch } from "../engine/search-queue.ts";
import { type Heading, HEADINGS, reverseOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { Rule, GameState } from "../engine/state.ts";
import { aim } from "./steering.ts";

export const ENEMY_SKILLS = ["wander", "chase", "cut-off"] as const;

export type EnemySkill = (typeof ENEMY_SKILLS)[number];

/** An enemy goes so far in one direction before it turns of its own accord. */
const STEPS_BEFORE_TURNING = 3;
const WANDER_STRAIGHT_PERCENT = 60;
/** `cut-off` aims at most so many cells ahead of its prey. */
const LONGEST_LEAD = 5;
/** A cell of missing room counts for more than any distance on a board. */
const CRAMP_COST = 1000;

/** Each enemy picks its move. This comes before the players steer, so it can't know their moves. */
export function steerEnemies(skill: EnemySkill): Rule {
  return (state) => {
    for (const snake of state.snakes) {
      if (snake.role !== "enemy" || !snake.alive) continue;
      const heading = chooseHeading(state, snake, skill);
      if (heading === null) continue;
      snake.straightSteps = heading === snake.heading ? snake.straightSteps + 1 : 1;
      aim(state, snake, heading);
    }
  };
}

function chooseHeading(state: GameState, enemy: SnakeState, skill: EnemySkill): Heading | null {
  const { board, random } = state;
  const keepsOn =
    enemy.straightSteps < STEPS_BEFORE_TURNING ||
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
    const cost = (enemy.length - room) * CRAMP_COST + distance;
    if (cost > lowestCost) continue;
    ties = cost < lowestCost ? 1 : ties + 1;
    lowestCost = cost;
    // Taking the nth of equals with chance 1/n picks fairly among them all.
    if (random.below(ties) === 0) best = heading;
  }
  return best;
}

function goalOf(state: GameState, enemy: SnakeState, skill: EnemySkill): CellIndex {
  const prey = skill === "wander" ? null : nearestPlayer(state, enemy.head);
  if (!prey) return NO_CELL;
  const { board } = state;
  const halfWay = Math.ceil(board.distance(enemy.head, prey.head) / 2);
  const lead = skill === "cut-off" ? Math.min(LONGEST_LEAD, halfWay) : 0;
  let goal = prey.head;
  for (let step = 0; step < lead && board.isFloor(board.neighbour(goal, prey.heading)); step++) {
    goal = board.neighbour(goal, prey.heading);
  }
  return goal;
}

/** Of living players that are equally near, the first in board order, whatever their seats. */
export function nearestPlayer({ board, players }: GameState, from: CellIndex): SnakeState | null {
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

  const flood = startSearch(board);
  flood.add(first);
  for (
    let spot = flood.take();
    spot !== NO_CELL && flood.size < enemy.length;
    spot = flood.take()
  ) {
    for (const onward of HEADINGS) {
      const next = board.neighbour(spot, onward);
      if (isOpen(state, next)) flood.add(next);
    }
  }
  return Math.min(flood.size, enemy.length);
}

/** An enemy keeps to plain floor: it shuns hazards and portals as it does walls. */
function isOpen({ board, grid }: GameState, spot: CellIndex): boolean {
  return board.isFloor(spot) && grid.segmentsAt(spot) === 0;
}
