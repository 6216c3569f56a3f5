/**
 * The curve along a snake's back at one moment. A place on it is an `offset`: 0 is the centre of
 * the path's first node, 1 that of the second, and so on toward the tail.
 */
import type { Cell, Direction } from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import type { BodyPath } from "./body-path.ts";
import { angleBetween, clamp, lerp, pulse, smoothstep } from "./easing.ts";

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
/** A body that comes out in place rises from so far behind the cell's centre. */
const IN_PLACE_REACH = 0.22;
/** A head that is drawn off its place takes so much of the neck along. */
const SHIFTED_CELLS = 3;

export interface CurvePoint extends Cell {
  /** The way to the head. */
  readonly angle: number;
  /** 1 outside a portal, falling to 0 inside one. */
  readonly scale: number;
  readonly radius: number;
}

/** An unbroken stretch of body. At a jump two overlap: one goes in as the other comes out. */
interface CurveSection {
  readonly firstNode: number;
  readonly lastNode: number;
  /** Offsets. */
  readonly from: number;
  readonly to: number;
}

export class BodyCurve {
  /** Offsets. */
  readonly head: number;
  readonly tail: number;
  readonly sections: CurveSection[] = [];
  readonly nodes: BodyPath["nodes"];
  private readonly shift: Cell;
  private readonly tipRadius: number;
  private readonly bulges: number[] = [];

  constructor(
    { nodes, moved, tailFrom, tailTo }: BodyPath,
    progress: number,
    shift: Cell = { x: 0, y: 0 },
  ) {
    this.shift = shift;
    this.nodes = nodes;
    this.head = moved ? 1 - progress : 0;
    this.tail = Math.max(this.head, lerp(tailFrom.at, tailTo.at, progress));
    // Stacked segments make a plump tail, and a very short snake has no room to taper.
    const stacked = clamp(lerp(tailFrom.stacked, tailTo.stacked, progress) / 4);
    const slimness = clamp((this.tail - this.head) / 2.5) * (1 - stacked * 0.7);
    this.tipRadius = lerp(BODY_RADIUS, TIP_RADIUS, slimness);

    let firstNode = 0;
    nodes.forEach(({ jump, meal }, index) => {
      const travelled = (index - this.head) * BULGE_SPEED;
      if (meal && travelled < BULGE_RANGE) this.bulges.push(this.head + travelled);
      if (!jump && index < nodes.length - 1) return;
      const from = Math.max(this.head, firstNode - 1);
      const to = Math.min(this.tail, index + 1);
      if (from <= to) this.sections.push({ firstNode, lastNode: index, from, to });
      firstNode = index + 1;
    });
  }

  pointAt({ firstNode, lastNode }: CurveSection, offset: number): CurvePoint {
    const index = clamp(Math.round(offset), firstNode, lastNode);
    const node = itemAt(this.nodes, index);
    const next = this.nodes[index - 1];
    const ahead = index - offset;
    // Coming out in place leaves no room for a bend, so the body comes out the way that it goes on.
    const isInPlace = node.jump?.exit === "in-place";
    const inward = ANGLES[(isInPlace && next ? next : node).heading];
    const turn = angleBetween(inward, ANGLES[(next ?? node).heading]);

    // How far it is along the way in, and along the way out. First as a sharp corner.
    let [alongIn, alongOut] = [Math.min(ahead, 0), Math.max(ahead, 0)];
    let swing = ahead > 0 ? 1 : 0;
    if (Math.abs(ahead) < 0.5 && Math.abs(Math.sin(turn)) > 0.5) {
      // The head turns on the cell's centre, and the corner rounds off as the head leaves it.
      const roundness = smoothstep((index - this.head) / 0.8);
      const arc = ((ahead + 0.5) * Math.PI) / 2;
      alongIn = lerp(alongIn, (Math.sin(arc) - 1) / 2, roundness);
      alongOut = lerp(alongOut, (1 - Math.cos(arc)) / 2, roundness);
      swing = lerp(swing, ahead + 0.5, roundness);
    }

    const jumpEnd = ahead > 0 ? next?.jump?.entry : node.jump?.exit;
    let depth = 0;
    if (jumpEnd === "mouth") depth = clamp(Math.abs(ahead) * 2 - 1);
    if (jumpEnd === "in-place") depth = -ahead;
    if (isInPlace) alongIn *= IN_PLACE_REACH;
    const scale = Math.sqrt(1 - depth * depth);
    const shifted = clamp(1 - (offset - this.head) / SHIFTED_CELLS);
    return {
      x:
        node.x +
        this.shift.x * shifted +
        Math.cos(inward) * alongIn +
        Math.cos(inward + turn) * alongOut,
      y:
        node.y +
        this.shift.y * shifted +
        Math.sin(inward) * alongIn +
        Math.sin(inward + turn) * alongOut,
      angle: inward + turn * swing,
      scale,
      radius: this.radiusAt(offset) * scale,
    };
  }

  /** The points of a section from front to back: `detail` to a cell where its outline curves. */
  pointsOf(section: CurveSection, detail: number): CurvePoint[] {
    const points = [this.pointAt(section, section.from)];
    let wasPlain = false;
    for (let index = Math.round(section.from); index - 0.5 < section.to; index++) {
      const from = Math.max(section.from, index - 0.5);
      const to = Math.min(section.to, index + 0.5);
      const isPlain =
        index > section.firstNode &&
        index < section.lastNode &&
        this.nodes[index]?.heading === this.nodes[index - 1]?.heading &&
        this.radiusAt(from) === BODY_RADIUS &&
        this.radiusAt(to) === BODY_RADIUS;
      // A straight stretch needs only its ends, and each further point slows the rasteriser.
      if (isPlain && wasPlain && index - this.head > SHIFTED_CELLS + 1) points.pop();
      wasPlain = isPlain;
      const steps = isPlain ? 1 : Math.ceil((to - from) * detail);
      for (let step = 1; step <= steps; step++) {
        const point = this.pointAt(section, lerp(from, to, step / steps));
        // A corner that the head has only just left is still sharp, and gets a fan of points.
        const last = itemAt(points, points.length - 1);
        const turn = angleBetween(last.angle, point.angle);
        const fan = Math.floor(Math.abs(turn) * detail);
        for (let ray = 1; ray < fan; ray++) {
          const share = ray / fan;
          const [x, y] = [lerp(last.x, point.x, share), lerp(last.y, point.y, share)];
          points.push({ ...point, x, y, angle: last.angle + turn * share });
        }
        points.push(point);
      }
    }
    return points;
  }

  private radiusAt(offset: number): number {
    const taperCells = clamp(this.tail - this.head, 1, TAPER_CELLS);
    const taper = 1 - clamp((this.tail - offset) / taperCells);
    let swelling = 0;
    for (const bulge of this.bulges) {
      const left = (1 - (bulge - this.head) / BULGE_RANGE) * clamp(this.tail - bulge);
      swelling = Math.max(swelling, pulse((offset - bulge) / BULGE_CELLS + 0.5) ** 2 * left);
    }
    const flare = NECK_FLARE * smoothstep(1 - (offset - this.head) / 0.75);
    return (
      lerp(BODY_RADIUS, this.tipRadius, taper * taper) + Math.max(flare, BULGE_RADIUS * swelling)
    );
  }
}
