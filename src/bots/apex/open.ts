import { type Direction, DIRECTIONS, type Turn } from "../../bot-api/index.ts";
import type { Chance } from "../bot.ts";
import { Effort } from "./effort.ts";
import { FeedingJudge } from "./feeding-judge.ts";
import { Ground } from "./ground.ts";
import type { Judge } from "./judge.ts";
import { lastHope } from "./last-hope.ts";
import { rulesOf } from "./rules.ts";
import { isLost, Search } from "./search.ts";
import type { Skill } from "./skills.ts";
import { TrailJudge } from "./trail-judge.ts";
import { US, World } from "./world.ts";

/** How far it must see no death ahead, and how much health it must have, to drift. */
const DRIFT_DEPTH = 2;
const DRIFT_HEALTH = 30;

/** Starts the bot for one game in which the whole board can be seen. */
export function startOpen(random: Chance, skill: Skill): (turn: Turn) => Direction {
  const fallback = skill.fallback.start(random);
  let ground: Ground | undefined;
  return (turn) => {
    const rules = rulesOf(turn);
    if (!rules || !turn.board) return fallback(turn);
    if (!ground?.fits(turn)) ground = new Ground(turn);
    const world = new World(ground, rules, turn.board, turn.you.seat);
    const effort = new Effort(skill.usesTime && turn.timeoutMs !== null ? null : skill.work);
    if (random() < skill.drift && mayDrift(world, turn, effort)) return turn.you.heading;
    const way = choose(world, effort, skill, random);
    return way === undefined ? fallback(turn) : (DIRECTIONS[way] ?? turn.you.heading);
  };
}

function mayDrift(world: World, { you }: Turn, effort: Effort): boolean {
  if (you.health !== null && you.health < DRIFT_HEALTH) return false;
  const ahead = DIRECTIONS.indexOf(you.heading);
  return !new Search(world, judgeOf(world), effort).rank([ahead], DRIFT_DEPTH).some(isLost);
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
