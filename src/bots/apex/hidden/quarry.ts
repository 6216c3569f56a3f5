import { DIRECTIONS, type Turn } from "../../../bot-api/index.ts";
import type { Atlas, Place } from "./atlas.ts";

/** A segment that has been out of view for longer than this is no guide any more. */
const COLD_TURNS = 12;
/** A segment on a cell that was empty no longer ago than this is close behind a head. */
const FRESH_TURNS = 2;

/**
 * Follows other snakes. The view doesn't say which end is the head, but time does: segments appear
 * at the front, and vanish at the back.
 */
export class Quarry {
  /** The other snakes' segments that are in view. */
  inView: Place[] = [];
  /** Each segment that was seen of late, with a rank that rises towards its head. */
  private readonly ranks = new Map<Place, number>();
  private readonly atlas: Atlas;

  constructor(atlas: Atlas) {
    this.atlas = atlas;
  }

  /** Call it before the atlas takes in the same turn. */
  takeIn({ view, you }: Turn): void {
    const { atlas, ranks } = this;
    const vanished: Place[] = [];
    const appeared: Place[] = [];
    this.inView = [];
    for (const { x, y, kind } of view.cells) {
      const place = atlas.placeAt(x, y);
      if (kind === "snake") {
        this.inView.push(place);
        if (!ranks.has(place) && atlas.age(place) < FRESH_TURNS) appeared.push(place);
      } else if (ranks.has(place)) {
        if (atlas.age(place) < FRESH_TURNS) vanished.push(place);
        ranks.delete(place);
      }
    }
    const inView = new Set(this.inView);
    for (const place of ranks.keys()) {
      if (atlas.age(place) > COLD_TURNS && !inView.has(place)) ranks.delete(place);
    }

    const known = [...ranks.keys()].sort((a, b) => this.rankOf(b) - this.rankOf(a));
    const all = new Set([...known, ...inView]);
    if (appeared.length > 0) this.rankFrom(appeared, all, -1);
    else if (vanished.length > 0) this.rankFrom(vanished, all, 1);
    else this.spread(known, inView, 1);

    // With nothing to go by, the far end is as good a guess as any.
    const unranked = this.inView.findLast((place) => !ranks.has(place));
    if (unranked === undefined) return;
    ranks.set(unranked, this.rankOf(atlas.placeAt(you.head.x, you.head.y)));
    this.spread([unranked], inView, 1);
  }

  /** The segments that were seen of late, from the likeliest front backwards. */
  frontFirst(): Place[] {
    return [...this.ranks.keys()].sort((a, b) => this.rankOf(b) - this.rankOf(a));
  }

  private rankOf(place: Place): number {
    return this.ranks.get(place) ?? 0;
  }

  /** Ranks the segments afresh from one end, and forgets those that don't hang together with it. */
  private rankFrom(ends: Place[], segments: ReadonlySet<Place>, rise: number): void {
    this.ranks.clear();
    for (const end of ends) if (segments.has(end)) this.ranks.set(end, 0);
    this.spread(ends, segments, rise);
  }

  private spread(from: readonly Place[], segments: ReadonlySet<Place>, rise: number): void {
    const queue = [...from];
    for (const place of queue) {
      for (const direction of DIRECTIONS) {
        const next = this.atlas.beside(place, direction);
        if (!segments.has(next) || this.ranks.has(next)) continue;
        this.ranks.set(next, this.rankOf(place) + rise);
        queue.push(next);
      }
    }
  }
}
