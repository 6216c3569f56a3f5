import { type Direction, DIRECTIONS, type Turn } from "../../bot-api/index.ts";
import type { Chance } from "../bot.ts";
import { careful } from "../careful.ts";
import { Effort } from "./effort.ts";
import { FeedingJudge } from "./feeding-judge.ts";
import { Ground } from "./ground.ts";
import type { Judge } from "./judge.ts";
import { lastHope } from "./last-hope.ts";
import { rulesOf } from "./rules.ts";
import { isLost, Search } from "./search.ts";
import { TrailJudge } from "./trail-judge.ts";
import { MAX_STEPS, US, World } from "./world.ts";

export interface Skill {
  /** For one move, in the units of `Effort`. */
  readonly work: number;
  /** The most steps that it looks ahead. */
  readonly depth: number;
  /** Whether it takes all the time that a turn allows, in place of counting its work. */
  readonly usesTime: boolean;
}

export const HARD: Skill = { work: 150_000, depth: MAX_STEPS, usesTime: true };
export const NORMAL: Skill = { work: 40_000, depth: 2, usesTime: false };
export const EASY: Skill = { work: 10_000, depth: 1, usesTime: false };

/** Starts the bot for one game in which the whole board can be seen. */
export function startOpen(random: Chance, skill: Skill): (turn: Turn) => Direction {
  const fallback = careful.start(random);
  let ground: Ground | undefined;
  return (turn) => {
    const rules = rulesOf(turn);
    if (!rules || !turn.board) return fallback(turn);
    ground ??= new Ground(turn);
    const world = new World(ground, rules, turn.board, turn.you.seat);
    const effort = new Effort(skill.usesTime && turn.timeoutMs !== null ? null : skill.work);
    const way = choose(world, effort, skill, random);
    return way === undefined ? fallback(turn) : (DIRECTIONS[way] ?? turn.you.heading);
  };
}

function choose(world: World, effort: Effort, skill: Skill, random: Chance): number | undefined {
  const ways = DIRECTIONS.map((_, way) => ({ way, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ way }) => way)
    .filter((way) => world.isOpen(world.ground.next(world.headOf(US), way)));
  if (ways.length < 2) return ways[0];
  const ranked = new Search(world, judgeOf(world), effort).rank(ways, skill.depth);
  if (!ranked.every(isLost) || world.living === 1 << US) return ranked[0]?.way;
  return lastHope(
    world,
    ranked.map(({ way }) => way),
    effort,
  );
}

function judgeOf(world: World): Judge {
  if (!world.rules.leavesTrails) return new FeedingJudge(world);
  const judge = new TrailJudge(world);
  judge.dropStrangers();
  return judge;
}
