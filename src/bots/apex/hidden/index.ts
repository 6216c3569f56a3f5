/**
 * Apex where the board is hidden. A bite gains as much as a point, costs a rival as much again, and
 * makes the biter safe for a while. So it combs the board for food until it meets a snake, and then
 * rides along on that snake's back, and bites each time that it stops being a ghost.
 */
import { type Direction, DIRECTIONS, opposite, type Turn } from "../../../bot-api/index.ts";
import type { Chance } from "../../bot.ts";
import { best, lastResort, pick } from "../../choosing.ts";
import { Atlas, type Place } from "./atlas.ts";
import { Quarry } from "./quarry.ts";
import { Routes } from "./routes.ts";
import { Scout } from "./scouting.ts";

interface Skill {
  /** The length of the walks that it tries when it looks for food. */
  readonly scoutSteps: number;
  /** How far it goes for food that it has seen. */
  readonly foodSteps: number;
  /** How far it goes for a bite. */
  readonly biteSteps: number;
  /** It stays with a snake between bites. */
  readonly stalks: boolean;
}

const SKILLS = {
  easy: { scoutSteps: 2, foodSteps: 3, biteSteps: 0, stalks: false },
  normal: { scoutSteps: 3, foodSteps: 12, biteSteps: 2, stalks: false },
  hard: { scoutSteps: 5, foodSteps: 20, biteSteps: 7, stalks: true },
} satisfies Record<string, Skill>;

/** A step towards the richest part of the board is worth as much as seeing so many ripe cells. */
const PULL = 1.5;

export function startHidden(
  random: Chance,
  level: "easy" | "normal" | "hard",
): (turn: Turn) => Direction {
  let hunter: Hunter | undefined;
  return (turn) => {
    hunter ??= new Hunter(turn, SKILLS[level]);
    return pick(hunter.bestMoves(turn), random) ?? lastResort(turn);
  };
}

class Hunter {
  private readonly skill: Skill;
  private readonly atlas: Atlas;
  private readonly quarry: Quarry;

  constructor(turn: Turn, skill: Skill) {
    this.skill = skill;
    this.atlas = new Atlas(turn);
    this.quarry = new Quarry(this.atlas);
  }

  bestMoves(turn: Turn): Direction[] {
    const { atlas, quarry, skill } = this;
    quarry.takeIn(turn);
    atlas.takeIn(turn);
    const routes = new Routes(atlas, turn);
    const scout = new Scout(atlas, routes, turn, skill.scoutSteps);

    const goal = this.goal(turn, routes);
    if (goal !== undefined) return best(routes.movesTo(goal), (move) => scout.worthOf(move));

    const richest = scout.richestPlace();
    const inward = richest === undefined ? [] : routes.movesTo(richest);
    const moves = DIRECTIONS.filter(
      (move) =>
        move !== opposite(turn.you.heading) && atlas.isFloor(atlas.beside(routes.head, move)),
    );
    return best(moves, (move) => scout.worthOf(move) + (inward.includes(move) ? PULL : 0));
  }

  private goal({ you }: Turn, routes: Routes): Place | undefined {
    const { atlas, quarry, skill } = this;
    const within = (most: number) => (place: Place) => {
      const steps = routes.stepsTo(place);
      return steps > you.ghostTurns && steps <= most;
    };
    const front = quarry.frontFirst();
    if (you.ghostTurns === 0) {
      const bite = front.find(
        (place) => routes.stepsTo(place) === 1 && quarry.inView.includes(place),
      );
      if (bite !== undefined && skill.biteSteps > 0) return bite;
    }
    if (skill.stalks) {
      const lead = front.find((place) => routes.stepsTo(place) < Infinity);
      if (lead !== undefined) return lead;
    }
    const meals = [
      ...quarry.inView.filter(within(skill.biteSteps)),
      ...[...atlas.food].filter(within(skill.foodSteps)),
    ];
    return meals.sort((a, b) => routes.stepsTo(a) - routes.stepsTo(b))[0];
  }
}
