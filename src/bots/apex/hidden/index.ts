/**
 * Apex where the board is hidden. It combs the board for food, and bites what comes its way. A bite
 * gains as much as a point and costs a rival as much again, so in a duel it does better still by
 * riding on the rival's back, and biting each time that it stops being a ghost. In a crowd that
 * would leave the food to the others.
 */
import { type Direction, DIRECTIONS, opposite, type Turn } from "../../../bot-api/index.ts";
import type { Chance } from "../../bot.ts";
import { best, lastResort, pick } from "../../choosing.ts";
import { Atlas, type Place } from "./atlas.ts";
import { Company } from "./company.ts";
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
  /** In a duel, it stays with its rival between bites. */
  readonly stalks: boolean;
}

const SKILLS = {
  easy: { scoutSteps: 2, foodSteps: 3, biteSteps: 0, stalks: false },
  normal: { scoutSteps: 3, foodSteps: 12, biteSteps: 2, stalks: false },
  hard: { scoutSteps: 5, foodSteps: 20, biteSteps: 4, stalks: true },
} satisfies Record<string, Skill>;

/** A step towards the richest part of the board is worth as much as seeing so many ripe cells. */
const PULL = 0.5;
const CLOSE_STEPS = 4;
/** It keeps so far behind a rival's head, where the rival can't see it. */
const STALKING_STEPS = 6;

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
  private readonly company = new Company();

  constructor(turn: Turn, skill: Skill) {
    this.skill = skill;
    this.atlas = new Atlas(turn);
    this.quarry = new Quarry(this.atlas);
  }

  bestMoves(turn: Turn): Direction[] {
    const { atlas, quarry, skill } = this;
    quarry.takeIn(turn);
    atlas.takeIn(turn);
    this.company.takeIn(turn, quarry.inView.size > 0);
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
    /** A ghost can neither eat nor bite, so what it would reach too soon doesn't count. */
    const within = (most: number, places: Iterable<Place>): Place[] =>
      [...places].filter((at) => routes.stepsTo(at) > you.ghostTurns && routes.stepsTo(at) <= most);
    const nearest = (places: Place[]): Place | undefined =>
      places.sort((a, b) => routes.stepsTo(a) - routes.stepsTo(b))[0];

    // A bite ends all eating for a while, so food that is close comes first.
    const snack = nearest(within(Math.min(CLOSE_STEPS, skill.foodSteps), atlas.food));
    if (snack !== undefined) return snack;

    if (skill.stalks && this.company.seemsDuel) {
      const trail = quarry.behindHead(STALKING_STEPS).filter((at) => routes.stepsTo(at) < Infinity);
      const inView = trail.filter((place) => quarry.inView.has(place));
      const lead = nearest(within(CLOSE_STEPS, inView)) ?? trail[0];
      if (lead !== undefined) return lead;
    }
    return nearest([
      ...within(skill.biteSteps, quarry.inView),
      ...within(skill.foodSteps, atlas.food),
    ]);
  }
}
