import type { Turn } from "../../../bot-api/index.ts";
import type { ExploredMap, MapIndex } from "./explored-map.ts";

/** A segment that has been out of view for longer than this is no guide any more. */
const STALE_TURNS = 25;
/** A cell that has changed in fewer turns than this is close to one end of a snake. */
const FRESH_TURNS = 5;

interface Segment {
  /** The turn in which its snake's head was here. */
  readonly laidAt: number;
  /** It was worked out from the head's end, and owes nothing to a guess at the snake's length. */
  readonly isSure: boolean;
}

type Dated = [MapIndex, Segment];

/**
 * Follows other snakes. The view doesn't say which end is the head, but time does: segments appear
 * at the front, and vanish at the back.
 */
export class OpponentTracker {
  /** The other snakes' segments that are in view. */
  readonly inView = new Set<MapIndex>();
  private readonly segments = new Map<MapIndex, Segment>();
  private readonly map: ExploredMap;
  private now = 0;

  constructor(map: ExploredMap) {
    this.map = map;
  }

  /** Call it before the map is updated with the same turn. */
  update({ turn, view, you }: Turn): void {
    const { map, segments, inView } = this;
    const heads: Dated[] = [];
    const tails: Dated[] = [];
    // Our own length is the only guide to another snake's.
    const behindTail = { laidAt: turn - you.length, isSure: false };
    const halfway = { laidAt: turn - you.length / 2, isSure: false };
    this.now = turn;
    inView.clear();
    for (const { x, y, kind } of view.cells) {
      const place = map.indexAt(x, y);
      const age = map.age(place);
      if (kind === "snake") inView.add(place);
      const hasChanged = inView.has(place) ? !segments.has(place) : segments.delete(place);
      if (!hasChanged || age >= FRESH_TURNS) continue;
      if (inView.has(place)) heads.push([place, { laidAt: turn - age / 2, isSure: true }]);
      else tails.push([place, behindTail]);
    }
    for (const place of segments.keys()) {
      if (map.age(place) > STALE_TURNS && !inView.has(place)) segments.delete(place);
    }

    const isUnsure = (place: MapIndex): boolean => segments.get(place)?.isSure !== true;
    const isNew = (place: MapIndex): boolean => !segments.has(place);
    this.dateAlong(heads, -1, isUnsure);
    this.dateAlong(tails, 1, isUnsure);
    this.dateAlong(this.byLag(0), 1, isNew);
    // With nothing to go by, the far end is a fair guess at the head.
    const undated = [...inView].findLast(isNew);
    if (undated !== undefined) this.dateAlong([[undated, halfway]], 1, isNew);
  }

  /** The known segments, beginning with those that seem to lie so many steps behind a head. */
  behindHead(steps: number): MapIndex[] {
    return this.byLag(steps).map(([place]) => place);
  }

  private byLag(turns: number): Dated[] {
    const error = ([, { laidAt }]: Dated): number => Math.abs(this.now - turns - laidAt);
    return [...this.segments].sort((a, b) => error(a) - error(b));
  }

  /** Goes along a body from some cells, and dates each segment so many turns after the last. */
  private dateAlong(from: Dated[], turns: number, mayDate: (place: MapIndex) => boolean): void {
    const { map, segments, inView } = this;
    const isSegment = (place: MapIndex): boolean => segments.has(place) || inView.has(place);
    const dated = new Map(from);
    for (const [place, segment] of dated) {
      if (isSegment(place)) segments.set(place, segment);
      const next = { ...segment, laidAt: Math.min(this.now, segment.laidAt + turns) };
      for (const side of map.around(place)) {
        if (isSegment(side) && mayDate(side) && !dated.has(side)) dated.set(side, next);
      }
    }
  }
}
