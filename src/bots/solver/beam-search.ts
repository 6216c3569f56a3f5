/**
 * A beam search for a short route to food. It counts on the tail moving away, and allows any tangle
 * that will be gone by the meal. Routes grow one step at a time, and only the most promising go on.
 */
import { distancesToFood } from "./distances.ts";
import { estimateNextMeal } from "./estimate-next-meal.ts";
import type { Lane, Square } from "./lanes.ts";
import type { RouteProblem } from "./route-problem.ts";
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
  readonly minSteps: number;
  /**
   * How many sides of its squares touch the body or the rim. Compact routes leave room in one
   * piece.
   */
  readonly compactness: number;
}

interface BeamEntry {
  readonly route: Route | null;
  readonly trail: Trail;
}

/** A route one step longer than a beam entry's, whose own trail is made only if it is chosen. */
interface Candidate extends Route {
  readonly trailBefore: Trail;
}

/** The route that is best for this meal and the next, in any of the problems. Null if none is found. */
export function beamSearchRoute(problems: readonly RouteProblem[]): Lane[] | null {
  const best: Best = { route: null, cost: Infinity, maxSteps: Infinity };
  for (const problem of problems) if (problem.food.length > 0) new BeamSearch(problem, best).run();
  const lanes: Lane[] = [];
  for (let route = best.route; route; route = route.before) lanes.push(route.lane);
  return best.route && lanes.reverse();
}

interface Best {
  route: Route | null;
  cost: number;
  /** No route of more steps than this is worth a look. */
  maxSteps: number;
}

class BeamSearch {
  private readonly problem: RouteProblem;
  private readonly best: Best;
  private readonly distanceOf: (square: Square) => number;
  /** A pool of trails, as making one costs far more than filling it. */
  private readonly pool: Trail[] = [];

  constructor(problem: RouteProblem, best: Best) {
    this.problem = problem;
    this.best = best;
    this.distanceOf = distancesToFood(problem, () => true);
  }

  run(): void {
    const { lanes, trail } = this.problem;
    let beam: BeamEntry[] = [{ route: null, trail: trail.clone() }];
    let entries = 0;
    while (beam.length > 0 && entries < MAX_ENTRIES_IN_ALL) {
      const candidates: Candidate[] = [];
      for (const entry of beam) this.branch(entry, candidates);
      const next = this.mostPromising(candidates);
      for (const entry of beam) this.pool.push(entry.trail);
      beam = next;
      entries += beam.length * lanes.idCount;
    }
  }

  /** Tries each lane from a beam entry's head. Food ends a route, since there is no passing over it. */
  private branch({ route, trail }: BeamEntry, candidates: Candidate[]): void {
    const { lanes, length, revisitSteps } = this.problem;
    const time = trail.time + 1;
    for (const lane of trail.head.exits) {
      if (time - trail.lastAt(lane.to.id) < revisitSteps) continue;
      const distance = this.distanceOf(lane.to);
      // After a meal at time t, the body is all that was laid from t - length on.
      const untangled = Math.max(trail.tangledAt, trail.tangleOf(lane)) + length + 1;
      const minSteps = Math.max(time + distance, untangled);
      if (minSteps > Math.min(this.best.maxSteps, lanes.squares.length + DETOUR)) continue;
      const compactness =
        (route?.compactness ?? 0) + touchingSides(lane.to, trail, minSteps - length);
      const candidate = { lane, before: route, minSteps, compactness, trailBefore: trail };
      if (distance > 0) candidates.push(candidate);
      else if (untangled <= time) this.scoreMeal(candidate);
    }
  }

  private scoreMeal(candidate: Candidate): void {
    const { best } = this;
    const trail = this.trailOf(candidate);
    const cost = trail.time + estimateNextMeal(this.problem, trail);
    best.maxSteps = Math.min(best.maxSteps, trail.time + DETOUR);
    if (cost < best.cost) [best.route, best.cost] = [candidate, cost];
    this.pool.push(trail);
  }

  private mostPromising(candidates: Candidate[]): BeamEntry[] {
    const { lanes } = this.problem;
    const counts = new Uint8Array(lanes.squares.length);
    const beam: BeamEntry[] = [];
    for (const candidate of candidates.sort((a, b) => rankOf(a) - rankOf(b))) {
      if (beam.length * lanes.idCount > MAX_ENTRIES_AT_ONCE) break;
      const { id } = candidate.lane.to;
      const count = counts[id] ?? 0;
      if (count === ROUTES_PER_SQUARE) continue;
      counts[id] = count + 1;
      beam.push({ route: candidate, trail: this.trailOf(candidate) });
    }
    return beam;
  }

  private trailOf({ trailBefore, lane }: Candidate): Trail {
    const trail = this.pool.pop()?.copyFrom(trailBefore) ?? trailBefore.clone();
    trail.follow(lane);
    return trail;
  }
}

/** Lower is better. Two touching sides are worth a step. */
function rankOf({ minSteps, compactness }: Route): number {
  return minSteps - compactness / 2;
}

/** The sides of a square that lie on the rim, or against the part of a trail laid since a time. */
function touchingSides({ neighbours }: Square, trail: Trail, since: number): number {
  let sides = 4 - neighbours.length;
  for (const { id } of neighbours) if (trail.lastAt(id) >= since) sides++;
  return sides;
}
