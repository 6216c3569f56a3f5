/**
 * A beam search for a short route to food. It counts on the tail moving away, and allows any tangle
 * that will be gone by the meal. Routes grow one step at a time, and only the most promising go on.
 */
import { distancesToFood } from "./distances.ts";
import type { Lane, Square } from "./lanes.ts";
import { outlook } from "./outlook.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Trail } from "./trail.ts";

/** Routes along the lanes between two squares differ by fours. One such detour may pay later. */
const DETOUR = 4;
/** How many routes may go on from one square, so that they don't all make the same mistake. */
const ROUTES_PER_SQUARE = 3;
/** Each route has a trail as large as the board, so both limits count the entries of trails. */
const MAX_ENTRIES_AT_ONCE = 400_000;
const MAX_ENTRIES_IN_ALL = 200_000_000;

/** A route, as its last step and the route before that. */
interface Route {
  readonly lane: Lane;
  readonly before: Route | null;
  /** It can't end in a safe meal in fewer steps than this. */
  readonly soonest: number;
  /** How many sides of its squares touch the body or the rim. Snug routes leave room in one piece. */
  readonly snugness: number;
}

interface Runner {
  readonly route: Route | null;
  readonly trail: Trail;
}

/** A route one step longer than a runner's, whose own trail is made only if it is chosen. */
interface Candidate extends Route {
  readonly trailBefore: Trail;
}

/** The route that is best for this meal and the next, in any of the puzzles. Null if none is found. */
export function quickRoute(puzzles: readonly Puzzle[]): Lane[] | null {
  const best: Best = { route: null, cost: Infinity, deadline: Infinity };
  for (const puzzle of puzzles) if (puzzle.food.length > 0) new Search(puzzle, best).run();
  const lanes: Lane[] = [];
  for (let route = best.route; route; route = route.before) lanes.push(route.lane);
  return best.route && lanes.reverse();
}

interface Best {
  route: Route | null;
  cost: number;
  /** No route of more steps than this is worth a look. */
  deadline: number;
}

class Search {
  private readonly puzzle: Puzzle;
  private readonly best: Best;
  private readonly distanceOf: (square: Square) => number;
  /** Trails to use again, as making one costs far more than filling it. */
  private readonly spare: Trail[] = [];

  constructor(puzzle: Puzzle, best: Best) {
    this.puzzle = puzzle;
    this.best = best;
    this.distanceOf = distancesToFood(puzzle, () => true);
  }

  run(): void {
    const { lanes, trail } = this.puzzle;
    let runners: Runner[] = [{ route: null, trail: trail.clone() }];
    let entries = 0;
    while (runners.length > 0 && entries < MAX_ENTRIES_IN_ALL) {
      const candidates: Candidate[] = [];
      for (const runner of runners) this.branch(runner, candidates);
      const next = this.mostPromising(candidates);
      for (const runner of runners) this.spare.push(runner.trail);
      runners = next;
      entries += runners.length * lanes.idCount;
    }
  }

  /** Tries each lane from a runner's head. Food ends a route, since there is no passing over it. */
  private branch({ route, trail }: Runner, candidates: Candidate[]): void {
    const { lanes, length, lap } = this.puzzle;
    const time = trail.time + 1;
    for (const lane of trail.head.exits) {
      if (time - trail.lastAt(lane.to.id) < lap) continue;
      const distance = this.distanceOf(lane.to);
      // After a meal at time t, the body is all that was laid from t - length on.
      const untangled = Math.max(trail.tangledAt, trail.tangleOf(lane)) + length + 1;
      const soonest = Math.max(time + distance, untangled);
      if (soonest > Math.min(this.best.deadline, lanes.squares.length + DETOUR)) continue;
      const snugness = (route?.snugness ?? 0) + touchingSides(lane.to, trail, soonest - length);
      const candidate = { lane, before: route, soonest, snugness, trailBefore: trail };
      if (distance > 0) candidates.push(candidate);
      else if (untangled <= time) this.weighMeal(candidate);
    }
  }

  private weighMeal(candidate: Candidate): void {
    const { best } = this;
    const trail = this.trailOf(candidate);
    const cost = trail.time + outlook(this.puzzle, trail);
    best.deadline = Math.min(best.deadline, trail.time + DETOUR);
    if (cost < best.cost) [best.route, best.cost] = [candidate, cost];
    this.spare.push(trail);
  }

  private mostPromising(candidates: Candidate[]): Runner[] {
    const { lanes } = this.puzzle;
    const crowds = new Uint8Array(lanes.squares.length);
    const runners: Runner[] = [];
    for (const candidate of candidates.sort((a, b) => rankOf(a) - rankOf(b))) {
      if (runners.length * lanes.idCount > MAX_ENTRIES_AT_ONCE) break;
      const { id } = candidate.lane.to;
      const crowd = crowds[id] ?? 0;
      if (crowd === ROUTES_PER_SQUARE) continue;
      crowds[id] = crowd + 1;
      runners.push({ route: candidate, trail: this.trailOf(candidate) });
    }
    return runners;
  }

  private trailOf({ trailBefore, lane }: Candidate): Trail {
    const trail = this.spare.pop()?.copyFrom(trailBefore) ?? trailBefore.clone();
    trail.follow(lane);
    return trail;
  }
}

/** Lower is better. Two snug sides are worth a step. */
function rankOf({ soonest, snugness }: Route): number {
  return soonest - snugness / 2;
}

/** The sides of a square that lie on the rim, or against the part of a trail laid since a time. */
function touchingSides({ neighbours }: Square, trail: Trail, since: number): number {
  let sides = 4 - neighbours.length;
  for (const { id } of neighbours) if (trail.lastAt(id) >= since) sides++;
  return sides;
}
