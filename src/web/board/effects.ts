/** The brief feedback for each event: a ring, sparks, and the points that it gave or cost. */
import type { Cell, EventType } from "../../engine/types.ts";
import { clamp, smooth, TAU } from "./easing.ts";
import { pixelOf } from "./layout.ts";
import type { Moment } from "./moment.ts";
import { circle, type Ink } from "./palette.ts";
import type { Pen } from "./pen.ts";
import type { Scene } from "./scene.ts";

const BURST_MS = 420;
const TEXT_MS = 800;
/** A replay at full speed makes effects faster than they end. */
const MOST_EFFECTS = 32;

interface Look {
  readonly ink: Ink;
  /** In cells. */
  readonly reach: number;
  readonly ring?: true;
  readonly sparks?: number;
  /** It happens when the head arrives, and not as the step begins. */
  readonly onArrival?: true;
}

const LOOKS: Partial<Record<EventType, Look>> = {
  ate: { ink: "food", reach: 1, sparks: 7, onArrival: true },
  boosted: { ink: "streak", reach: 1.4, ring: true, sparks: 10, onArrival: true },
  warped: { ink: "portal", reach: 0.9, sparks: 8 },
  bit: { ink: "danger", reach: 1.3, ring: true, sparks: 8, onArrival: true },
  bitten: { ink: "danger", reach: 0, onArrival: true },
  "bit-self": { ink: "danger", reach: 1, sparks: 6, onArrival: true },
  bumped: { ink: "streak", reach: 0.8, sparks: 5 },
  confused: { ink: "text", reach: 0 },
  died: { ink: "danger", reach: 1.4, sparks: 10 },
  "re-entered": { ink: "enemyEdge", reach: 1.7, ring: true },
  "goal-reached": { ink: "streak", reach: 2.4, ring: true, sparks: 12, onArrival: true },
};

interface Effect extends Look {
  readonly at: Cell;
  readonly startMs: number;
  readonly points: number;
}

export class Effects {
  private effects: Effect[] = [];

  begin({ position, previous, events, edges }: Scene, nowMs: number): void {
    // After a seek or on a new level, nothing led up to the events.
    if (!previous) {
      this.effects = [];
      return;
    }
    for (const { type, snake, at, points = 0 } of events) {
      const look = LOOKS[type];
      // Going round the edge is too ordinary to remark on.
      const hasPortals = edges !== "wrap" || position.portals.length > 0;
      if (!look || (type === "warped" && !hasPortals)) continue;
      this.effects.push({
        ...look,
        // The biter's gain is shown at the bite, so the victim's loss is shown at its head.
        at: (type === "bitten" ? position.snakes[snake]?.body[0] : null) ?? at,
        startMs: nowMs + (look.onArrival ? Math.min(previous.tickMs / 2, 100) : 0),
        points,
      });
    }
    this.effects = this.effects
      .filter(({ startMs }) => nowMs - startMs < TEXT_MS)
      .slice(-MOST_EFFECTS);
  }

  /** These go under the snakes, so that no spark lands in an eye. */
  drawBursts(pen: Pen, moment: Moment): void {
    this.each(pen, moment, BURST_MS, drawBurst);
  }

  drawPoints(pen: Pen, moment: Moment): void {
    this.each(pen, moment, TEXT_MS, drawPoints);
  }

  private each(pen: Pen, { nowMs, lively }: Moment, lifeMs: number, draw: typeof drawBurst): void {
    for (const effect of this.effects) {
      const age = (nowMs - effect.startMs) / lifeMs;
      if (age >= 0 && age < 1) draw(pen, effect, age, lively);
    }
    pen.context.globalAlpha = 1;
  }
}

function drawBurst(pen: Pen, effect: Effect, age: number, lively: boolean): void {
  const { at, ink, reach, ring, sparks = 0 } = effect;
  if (reach === 0) return;
  pen.upright(at, pen.magnify);
  pen.context.globalAlpha = 1 - smooth(age * 2 - 1);
  if (!lively) {
    pen.draw([[ink, circle(0, 0, 60), 6]]);
    return;
  }
  const radius = 40 + (reach * 100 - 40) * (1 - (1 - age) ** 3);
  const shape = new Path2D();
  if (ring) shape.arc(0, 0, radius * 0.8, 0, TAU);
  for (let index = 0; index < sparks; index++) {
    const angle = (index / sparks) * TAU + at.x + at.y;
    const [x, y] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
    shape.moveTo(x, y);
    shape.lineTo(x * (1.16 - 0.16 * age), y * (1.16 - 0.16 * age));
  }
  pen.stroke(ink, shape, 11 * (1 - age) + 1);
}

function drawPoints(pen: Pen, { at, points }: Effect, age: number, lively: boolean): void {
  if (points === 0) return;
  const { width, height, cell, pixelRatio } = pen.layout;
  const size = Math.round(clamp(cell * 0.55, 11 * pixelRatio, 34 * pixelRatio));
  const { x, y } = pixelOf(pen.layout, at);
  const rise = cell / 2 + size * (lively ? 1.3 - (1 - age) ** 2 : 0.7);
  const place = {
    x: clamp(x, size * 1.2, width - size * 1.2),
    y: clamp(y - rise, size * 0.7, height - size),
  };
  pen.inPixels();
  pen.context.globalAlpha = 1 - smooth(age * 3 - 2);
  pen.write(
    points > 0 ? "text" : "danger",
    points > 0 ? `+${points}` : `−${-points}`,
    place,
    size,
    "halo",
  );
}
