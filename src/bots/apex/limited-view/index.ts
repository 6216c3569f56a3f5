/**
 * Apex where the board is hidden. It searches the board for food, and bites what comes its way. A
 * bite gains as much as a point and costs a rival as much again, so in a duel it does better still
 * by following the rival, and biting each time that it stops being a ghost. In a crowd that would
 * leave the food to the others.
 */
import { type Direction, DIRECTIONS, opposite, type Turn } from "../../../bot-api/index.ts";
import type { RandomSource } from "../../bot.ts";
import { best, leastBadMove, pick } from "../../choose-move.ts";
import { DuelDetector } from "./duel-detector.ts";
import { ExplorationSearch } from "./exploration-search.ts";
import { ExploredMap, type MapIndex } from "./explored-map.ts";
import { OpponentTracker } from "./opponent-tracker.ts";
import { ShortestPaths } from "./shortest-paths.ts";

interface LimitedViewSkill {
  /** The length of the walks that it tries when it looks for food. */
  readonly exploreSteps: number;
  /** How far it goes for food that it has seen. */
  readonly foodSteps: number;
  /** How far it goes for a bite. */
  readonly biteSteps: number;
  /** In a duel, it stays with its rival between bites. */
  readonly follows: boolean;
}

const SKILLS = {
  easy: { exploreSteps: 2, foodSteps: 3, biteSteps: 0, follows: false },
  normal: { exploreSteps: 3, foodSteps: 12, biteSteps: 2, follows: false },
  hard: { exploreSteps: 5, foodSteps: 20, biteSteps: 4, follows: true },
} satisfies Record<string, LimitedViewSkill>;

/** A step towards the most promising part of the board is worth seeing so many likely cells. */
const TARGET_BONUS = 0.5;
const CLOSE_STEPS = 4;
/** It keeps so far behind a rival's head, where the rival can't see it. */
const FOLLOW_STEPS = 6;

export function startLimitedView(
  random: RandomSource,
  level: "easy" | "normal" | "hard",
): (turn: Turn) => Direction {
  let player: LimitedViewPlayer | undefined;
  return (turn) => {
    player ??= new LimitedViewPlayer(turn, SKILLS[level]);
    return pick(player.bestMoves(turn), random) ?? leastBadMove(turn);
  };
}

class LimitedViewPlayer {
  private readonly skill: LimitedViewSkill;
  private readonly map: ExploredMap;
  private readonly opponents: OpponentTracker;
  private readonly duelDetector = new DuelDetector();

  constructor(turn: Turn, skill: LimitedViewSkill) {
    this.skill = skill;
    this.map = new ExploredMap(turn);
    this.opponents = new OpponentTracker(this.map);
  }

  bestMoves(turn: Turn): Direction[] {
    const { map, opponents, skill } = this;
    opponents.update(turn);
    map.update(turn);
    this.duelDetector.update(turn, opponents.inView.size > 0);
    const paths = new ShortestPaths(map, turn);
    const exploration = new ExplorationSearch(map, paths, turn, skill.exploreSteps);

    const goal = this.goal(turn, paths);
    if (goal !== undefined)
      return best(paths.movesTo(goal), (move) => exploration.valueOfMove(move));

    const target = exploration.mostPromisingPlace();
    const inward = target === undefined ? [] : paths.movesTo(target);
    const moves = DIRECTIONS.filter(
      (move) => move !== opposite(turn.you.heading) && map.isFloor(map.beside(paths.head, move)),
    );
    return best(
      moves,
      (move) => exploration.valueOfMove(move) + (inward.includes(move) ? TARGET_BONUS : 0),
    );
  }

  private goal({ you }: Turn, paths: ShortestPaths): MapIndex | undefined {
    const { map, opponents, skill } = this;
    /** A ghost can neither eat nor bite, so what it would reach too soon doesn't count. */
    const within = (most: number, places: Iterable<MapIndex>): MapIndex[] =>
      [...places].filter((at) => paths.stepsTo(at) > you.ghostTurns && paths.stepsTo(at) <= most);
    const nearest = (places: MapIndex[]): MapIndex | undefined =>
      places.sort((a, b) => paths.stepsTo(a) - paths.stepsTo(b))[0];

    // A bite ends all eating for a while, so food that is close comes first.
    const nearFood = nearest(within(Math.min(CLOSE_STEPS, skill.foodSteps), map.food));
    if (nearFood !== undefined) return nearFood;

    if (skill.follows && this.duelDetector.seemsDuel) {
      const trail = opponents.behindHead(FOLLOW_STEPS).filter((at) => paths.stepsTo(at) < Infinity);
      const inView = trail.filter((place) => opponents.inView.has(place));
      const lead = nearest(within(CLOSE_STEPS, inView)) ?? trail[0];
      if (lead !== undefined) return lead;
    }
    return nearest([
      ...within(skill.biteSteps, opponents.inView),
      ...within(skill.foodSteps, map.food),
    ]);
  }
}
