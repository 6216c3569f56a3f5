/** One snake's animation state, kept from frame to frame so that it changes smoothly. */
import type { Board } from "../../../engine/board.ts";
import type { Cell, EventType, GameEvent, Snake } from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import { ANGLES, BodyCurve, type CurvePoint } from "./body-curve.ts";
import { type BodyPath, bodyPathOf } from "./body-path.ts";
import { angleBetween, clamp, lerp, pulse, smoothstep } from "./easing.ts";
import type { Color } from "./palette.ts";
import type { Scene, TimedFrame } from "./scene.ts";

const GHOST_OPACITY = 0.45;
const BUMP_MS = 240;
const FADE_DELAY_MS = 500;
const FADE_MS = 600;
/** Three blinks a second is the most that is safe for people who are sensitive to flashes. */
const CONFUSED_BLINK_MS = 340;
const MOUTH_REACH = 2.4;
/** How much of a waiting turn the head makes ahead of time. */
const LEAN = 0.45;

export class SnakeSprite {
  readonly index: number;
  readonly snake: Snake;
  bodyPath: BodyPath;
  /** The event of its death, if that is in this scene. */
  readonly death: GameEvent | undefined;
  readonly diedMs: number;
  private readonly confusedMs: number;
  private readonly bump: { readonly angle: number; readonly ms: number } | undefined;
  /** Whether it glides on from the scene before, and so may ease from its old state. */
  private eases: boolean;

  curve: BodyCurve;
  /** The middle of the head, where it comes out if it is passing a portal. */
  head: CurvePoint;
  /** Where the head points. */
  angle = 0;
  /** Where the eyes look: a vector of the game's, at most 1 long. */
  gaze: Cell = { x: 0, y: 0 };
  /** From 0, shut, to 1. */
  mouth = 0;
  opacity = 1;
  /** A colour that its bot has asked for. */
  color: Color | undefined;
  /** The head's offset after a bump. */
  lunge: Cell = { x: 0, y: 0 };
  /** -1 is just above the head, and 1 just below it. Among many tags it may be further out. */
  tagSide = -1;
  private ghostOpacity = 1;

  /** `before` is the same snake in the scene before. */
  constructor(scene: Scene, index: number, board: Board, nowMs: number, before?: SnakeSprite) {
    const eventOf = (type: EventType): GameEvent | undefined =>
      scene.events.find((event) => event.snake === index && event.type === type);
    this.index = index;
    this.snake = itemAt(scene.position.snakes, index);
    this.bodyPath = bodyPathOf(scene, index, board, before?.bodyPath);
    this.curve = new BodyCurve(this.bodyPath, 1);
    this.head = headOf(this.curve);

    const last = scene.previous ? before : undefined;
    this.eases = last !== undefined;
    if (last) {
      const { angle, gaze, mouth, ghostOpacity, tagSide } = last;
      Object.assign(this, { angle, gaze, mouth, ghostOpacity, tagSide });
    }
    this.death = eventOf("died");
    this.diedMs = this.death ? nowMs : (last?.diedMs ?? -Infinity);
    const startsConfusion = this.snake.confused && !last?.snake.confused;
    this.confusedMs = startsConfusion ? nowMs : (last?.confusedMs ?? -Infinity);

    const wall = eventOf("bumped")?.at;
    const { x, y } = this.head;
    if (wall) this.bump = { angle: Math.atan2(wall.y - y, wall.x - x), ms: nowMs };
    else if (this.death) this.bump = { angle: ANGLES[this.snake.heading], ms: nowMs };
    else this.bump = last?.bump;
  }

  /** Advances its animations to a frame. */
  update(timed: TimedFrame): void {
    this.color = timed.colors?.[this.index];
    const { scene, nowMs, isAnimated } = timed;
    const { snake, bump } = this;
    this.curve = new BodyCurve(this.bodyPath, timed.progress, timed.shifts?.[this.index]);
    this.head = headOf(this.curve);
    const passedMs = this.eases ? timed.passedMs : Infinity;
    this.eases = true;
    const share = (lagMs: number): number => 1 - Math.exp(-passedMs / lagMs);

    const heading = ANGLES[snake.heading];
    const intent = snake.alive ? timed.intents?.[this.index] : null;
    const lean = intent ? clamp(angleBetween(heading, ANGLES[intent]), -2, 2) * LEAN : 0;
    const turnLagMs = clamp(scene.position.tickMs / 4, 8, 40);
    this.angle += angleBetween(this.angle, heading + lean) * share(turnLagMs);

    const target = this.nearestTarget(timed);
    const look = intent ? ANGLES[intent] : (target?.angle ?? heading);
    const gazeShare = intent ? 1 : share(70);
    this.gaze = {
      x: lerp(this.gaze.x, Math.cos(look), gazeShare),
      y: lerp(this.gaze.y, Math.sin(look), gazeShare),
    };
    const isAhead = target && Math.cos(target.angle - heading) > 0.3;
    const hungry = isAhead && target.distance < MOUTH_REACH && snake.alive && !snake.ghostTurns;
    this.mouth = lerp(this.mouth, hungry ? 1 : 0, share(55));

    const thrown = bump && isAnimated ? 0.22 * pulse(Math.sqrt((nowMs - bump.ms) / BUMP_MS)) : 0;
    this.lunge = { x: Math.cos(bump?.angle ?? 0) * thrown, y: Math.sin(bump?.angle ?? 0) * thrown };

    this.ghostOpacity = lerp(
      this.ghostOpacity,
      snake.ghostTurns > 0 ? GHOST_OPACITY : 1,
      share(60),
    );
    this.opacity = snake.alive ? this.ghostOpacity * this.blink(timed) : this.deadOpacity(timed);
  }

  /** The nearest food, or for an enemy the nearest player. */
  private nearestTarget({
    scene,
    progress,
  }: TimedFrame): { angle: number; distance: number } | null {
    const { position, previous } = scene;
    const targets =
      this.snake.role === "enemy"
        ? position.snakes.flatMap(({ role, alive, body }) =>
            role === "player" && alive ? body.slice(0, 1) : [],
          )
        : // Food stays the target until the head reaches it.
          (progress < 0.6 && previous ? previous : position).food;
    let nearest = null;
    for (const { x, y } of targets) {
      const [dx, dy] = [x - this.head.x, y - this.head.y];
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (!nearest || distance < nearest.distance)
        nearest = { angle: Math.atan2(dy, dx), distance };
    }
    return nearest;
  }

  private blink({ nowMs, isAnimated }: TimedFrame): number {
    const { confused } = this.snake;
    if (!isAnimated) return confused ? 0.7 : 1;
    const blinks = (nowMs - this.confusedMs) / CONFUSED_BLINK_MS;
    return confused || blinks < 1 ? 1 - 0.7 * pulse(blinks % 1) : 1;
  }

  /** A dead snake fades, unless it still blocks or its death ended the game. */
  private deadOpacity({ scene, nowMs }: TimedFrame): number {
    const { position, events } = scene;
    // A last position may be shown without its events, and should not be an empty board.
    const mayHaveDiedLast =
      events.length === 0 && !position.snakes.some(({ role, alive }) => alive && role === "player");
    if (scene.deadSnakesBlock || (position.over && (this.death || mayHaveDiedLast))) return 1;
    const left = 0.6 * (1 - smoothstep((nowMs - this.diedMs - FADE_DELAY_MS) / FADE_MS));
    const flash = 0.4 * (1 - smoothstep((nowMs - this.diedMs) / BUMP_MS));
    return Math.max(left + flash, this.death ? GHOST_OPACITY : 0);
  }
}

function headOf(curve: BodyCurve): CurvePoint {
  return curve.pointAt(itemAt(curve.sections, 0), curve.head);
}
