/**
 * The curve along a snake's back at one moment. A place on it is a `station`: 0 is the centre of
 * the track's first knot, 1 that of the second, and so on toward the tail.
 */
import { itemAt } from "../../util/lists.ts";
import type { Cell, Direction } from "../../engine/types.ts";
import { clamp, hump, mix, smooth, turnBetween } from "./easing.ts";
import type { Track } from "./track.ts";

export const ANGLES: Record<Direction, number> = {
  right: 0,
  up: Math.PI / 2,
  left: Math.PI,
  down: -Math.PI / 2,
};

const BODY_RADIUS = 0.36;
/** The neck widens by so much, to meet the head without a crease. */
const NECK_FLARE = 0.1;
const TIP_RADIUS = 0.16;
const TAPER_CELLS = 7;
const BULGE_RADIUS = 0.14;
const BULGE_CELLS = 2;
/** A bulge outruns the body, so that it is seen to travel, and is gone after so many cells. */
const BULGE_SPEED = 1.3;
const BULGE_RANGE = 24;
/** A body that comes out on the spot rises from so far behind the cell's centre. */
const SPOT_REACH = 0.22;

export interface Rib extends Cell {
  /** The way to the head. */
  readonly angle: number;
  /** 1 in the open, falling to 0 in the depths of a portal. */
  readonly scale: number;
  readonly radius: number;
}

/** An unbroken stretch of body. At a jump two overlap: one goes in as the other comes out. */
export interface Piece {
  readonly firstKnot: number;
  readonly lastKnot: number;
  /** Stations. */
  readonly from: number;
  readonly to: number;
}

export class Spine {
  /** Stations. */
  readonly head: number;
  readonly tail: number;
  readonly pieces: Piece[] = [];
  readonly knots: Track["knots"];
  private readonly tipRadius: number;
  private readonly bulges: number[] = [];

  constructor({ knots, moved, tailFrom, tailTo }: Track, progress: number) {
    this.knots = knots;
    this.head = moved ? 1 - progress : 0;
    this.tail = Math.max(this.head, mix(tailFrom.at, tailTo.at, progress));
    // Stacked segments make a plump tail, and a very short snake has no room to taper.
    const stacked = clamp(mix(tailFrom.stacked, tailTo.stacked, progress) / 4);
    const slimness = clamp((this.tail - this.head) / 2.5) * (1 - stacked * 0.7);
    this.tipRadius = mix(BODY_RADIUS, TIP_RADIUS, slimness);

    let firstKnot = 0;
    knots.forEach(({ jump, meal }, index) => {
      const travelled = (index - this.head) * BULGE_SPEED;
      if (meal && travelled < BULGE_RANGE) this.bulges.push(this.head + travelled);
      if (!jump && index < knots.length - 1) return;
      const from = Math.max(this.head, firstKnot - 1);
      const to = Math.min(this.tail, index + 1);
      if (from <= to) this.pieces.push({ firstKnot, lastKnot: index, from, to });
      firstKnot = index + 1;
    });
  }

  ribAt({ firstKnot, lastKnot }: Piece, station: number): Rib {
    const index = clamp(Math.round(station), firstKnot, lastKnot);
    const knot = itemAt(this.knots, index);
    const next = this.knots[index - 1];
    const ahead = index - station;
    // On the spot there is no room for a bend, so the body comes out the way that it goes on.
    const isOnSpot = knot.jump?.exit === "spot";
    const inward = ANGLES[(isOnSpot && next ? next : knot).heading];
    const turn = turnBetween(inward, ANGLES[(next ?? knot).heading]);

    // How far it is along the way in, and along the way out. First as a sharp corner.
    let [alongIn, alongOut] = [Math.min(ahead, 0), Math.max(ahead, 0)];
    let swing = ahead > 0 ? 1 : 0;
    if (Math.abs(ahead) < 0.5 && Math.abs(Math.sin(turn)) > 0.5) {
      // The head turns on the cell's centre, and the corner rounds off as the head leaves it.
      const roundness = smooth((index - this.head) / 0.8);
      const arc = ((ahead + 0.5) * Math.PI) / 2;
      alongIn = mix(alongIn, (Math.sin(arc) - 1) / 2, roundness);
      alongOut = mix(alongOut, (1 - Math.cos(arc)) / 2, roundness);
      swing = mix(swing, ahead + 0.5, roundness);
    }

    const gate = ahead > 0 ? next?.jump?.entry : knot.jump?.exit;
    let depth = 0;
    if (gate === "mouth") depth = clamp(Math.abs(ahead) * 2 - 1);
    if (gate === "spot") depth = -ahead;
    if (isOnSpot) alongIn *= SPOT_REACH;
    const scale = Math.sqrt(1 - depth * depth);
    return {
      x: knot.x + Math.cos(inward) * alongIn + Math.cos(inward + turn) * alongOut,
      y: knot.y + Math.sin(inward) * alongIn + Math.sin(inward + turn) * alongOut,
      angle: inward + turn * swing,
      scale,
      radius: this.radiusAt(station) * scale,
    };
  }

  /** The ribs of a piece from front to back: `detail` to a cell where its outline curves. */
  ribsOf(piece: Piece, detail: number): Rib[] {
    const ribs = [this.ribAt(piece, piece.from)];
    for (let index = Math.round(piece.from); index - 0.5 < piece.to; index++) {
      const from = Math.max(piece.from, index - 0.5);
      const to = Math.min(piece.to, index + 0.5);
      const isPlain =
        index > piece.firstKnot &&
        index < piece.lastKnot &&
        this.knots[index]?.heading === this.knots[index - 1]?.heading &&
        this.radiusAt(from) === BODY_RADIUS &&
        this.radiusAt(to) === BODY_RADIUS;
      const steps = isPlain ? 1 : Math.ceil((to - from) * detail);
      for (let step = 1; step <= steps; step++) {
        const rib = this.ribAt(piece, mix(from, to, step / steps));
        // A corner that the head has only just left is still sharp, and gets a fan of ribs.
        const last = itemAt(ribs, ribs.length - 1);
        const turn = turnBetween(last.angle, rib.angle);
        const fan = Math.floor(Math.abs(turn) * detail);
        for (let blade = 1; blade < fan; blade++) {
          const share = blade / fan;
          const [x, y] = [mix(last.x, rib.x, share), mix(last.y, rib.y, share)];
          ribs.push({ ...rib, x, y, angle: last.angle + turn * share });
        }
        ribs.push(rib);
      }
    }
    return ribs;
  }

  private radiusAt(station: number): number {
    const taperCells = clamp(this.tail - this.head, 1, TAPER_CELLS);
    const taper = 1 - clamp((this.tail - station) / taperCells);
    let swelling = 0;
    for (const bulge of this.bulges) {
      const left = (1 - (bulge - this.head) / BULGE_RANGE) * clamp(this.tail - bulge);
      swelling = Math.max(swelling, hump((station - bulge) / BULGE_CELLS + 0.5) ** 2 * left);
    }
    const flare = NECK_FLARE * smooth(1 - (station - this.head) / 0.75);
    return (
      mix(BODY_RADIUS, this.tipRadius, taper * taper) + Math.max(flare, BULGE_RADIUS * swelling)
    );
  }
}
