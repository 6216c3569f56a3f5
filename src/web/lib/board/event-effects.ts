/** The brief feedback for each event: a ring, sparks, and the points that it gave or cost. */
import type { Cell, EventType } from "../../../engine/types.ts";
import { clamp, smoothstep, TAU } from "./easing.ts";
import type { Graphics } from "./graphics.ts";
import { pixelOf } from "./layout.ts";
import { circle, type ColorRef } from "./palette.ts";
import type { Scene, TimedFrame } from "./scene.ts";

const BURST_MS = 420;
const TEXT_MS = 800;
/** A replay at full speed makes effects faster than they end. */
const MAX_EFFECTS = 32;

export interface EffectStyle {
  readonly colorRef: ColorRef;
  /** In cells. */
  readonly reach: number;
  readonly ring?: true;
  readonly sparks?: number;
  /** It happens when the head arrives, and not as the step begins. */
  readonly onArrival?: true;
}

const EFFECT_STYLES: Partial<Record<EventType, EffectStyle>> = {
  ate: { colorRef: "food", reach: 1, sparks: 7, onArrival: true },
  boosted: { colorRef: "streak", reach: 1.4, ring: true, sparks: 10, onArrival: true },
  warped: { colorRef: "portal", reach: 0.9, sparks: 8 },
  bit: { colorRef: "danger", reach: 1.3, ring: true, sparks: 8, onArrival: true },
  bitten: { colorRef: "danger", reach: 0, onArrival: true },
  "bit-self": { colorRef: "danger", reach: 1, sparks: 6, onArrival: true },
  bumped: { colorRef: "streak", reach: 0.8, sparks: 5 },
  confused: { colorRef: "text", reach: 0 },
  died: { colorRef: "danger", reach: 1.4, sparks: 10 },
  "re-entered": { colorRef: "enemyEdge", reach: 1.7, ring: true },
  "goal-reached": { colorRef: "streak", reach: 2.4, ring: true, sparks: 12, onArrival: true },
};

interface Effect extends EffectStyle {
  readonly at: Cell;
  readonly startMs: number;
  readonly points: number;
}

export class Effects {
  protected effects: Effect[] = [];

  begin({ position, previous, events, edges }: Scene, nowMs: number): void {
    // After a seek or on a new level, nothing led up to the events.
    if (!previous) {
      this.effects = [];
      return;
    }
    for (const { type, snake, at, points = 0 } of events) {
      const look = EFFECT_STYLES[type];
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
      .slice(-MAX_EFFECTS);
  }

  /** These go under the snakes, so that no spark lands in an eye. */
  drawBursts(graphics: Graphics, timed: TimedFrame): void {
    this.each(graphics, timed, BURST_MS, drawBurst);
  }

  drawPoints(graphics: Graphics, timed: TimedFrame): void {
    this.each(graphics, timed, TEXT_MS, drawPoints);
  }

  private each(
    graphics: Graphics,
    { nowMs, isAnimated }: TimedFrame,
    lifeMs: number,
    draw: typeof drawBurst,
  ): void {
    for (const effect of this.effects) {
      const age = (nowMs - effect.startMs) / lifeMs;
      if (age >= 0 && age < 1) draw(graphics, effect, age, isAnimated);
    }
    graphics.context.globalAlpha = 1;
  }
}

function drawBurst(graphics: Graphics, effect: Effect, age: number, isAnimated: boolean): void {
  const { at, colorRef, reach, ring, sparks = 0 } = effect;
  if (reach === 0) return;
  graphics.upright(at, graphics.magnify);
  graphics.context.globalAlpha = 1 - smoothstep(age * 2 - 1);
  if (!isAnimated) {
    graphics.draw([[colorRef, circle(0, 0, 60), 6]]);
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
  graphics.stroke(colorRef, shape, 11 * (1 - age) + 1);
}

function drawPoints(
  graphics: Graphics,
  { at, points }: Effect,
  age: number,
  isAnimated: boolean,
): void {
  if (points === 0) return;
  const { width, height, cell, pixelRatio } = graphics.layout;
  const size = Math.round(clamp(cell * 0.55, 11 * pixelRatio, 34 * pixelRatio));
  const { x, y } = pixelOf(graphics.layout, at);
  const rise = cell / 2 + size * (isAnimated ? 1.3 - (1 - age) ** 2 : 0.7);
  const place = {
    x: clamp(x, size * 1.2, width - size * 1.2),
    y: clamp(y - rise, size * 0.7, height - size),
  };
  graphics.inPixels();
  graphics.context.globalAlpha = 1 - smoothstep(age * 3 - 2);
  const text = points > 0 ? `+${points}` : `−${-points}`;
  graphics.write(points > 0 ? "text" : "danger", text, place, size, "halo");
}
