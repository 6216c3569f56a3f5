import type { Board } from "../../engine/board.ts";
import { Actor } from "./actor.ts";
import { drawSnake } from "./body.ts";
import { clamp } from "./easing.ts";
import { Effects } from "./effects.ts";
import { drawDizziness } from "./face.ts";
import { drawGround, isSameGround } from "./ground.ts";
import { Items } from "./items.ts";
import { layOut, type Room } from "./layout.ts";
import type { Moment } from "./moment.ts";
import { drawFatalCell, drawMarks, drawTags, drawView } from "./overlays.ts";
import { PALETTES } from "./palette.ts";
import { type Pen, penFor } from "./pen.ts";
import type { Frame, Scene, ThemeName } from "./scene.ts";
import { boardOf } from "./track.ts";

export interface Settings extends Room {
  readonly theme: ThemeName;
  readonly reducedMotion?: boolean;
  /** No more frames will follow, so show every animation at rest. */
  readonly still?: boolean;
}

/** A scene, made ready to draw. */
interface Stage {
  readonly given: Scene;
  /** The same, but with no previous position if that was on another board. */
  readonly scene: Scene;
  readonly board: Board;
  readonly actors: readonly Actor[];
}

/** Draws frames on a canvas, which it sizes to the board. */
export class Painter {
  private readonly canvas: HTMLCanvasElement;
  private readonly ground = document.createElement("canvas");
  private readonly items = new Items();
  private readonly effects = new Effects();
  private stage: Stage | null = null;
  /** The pen, and what it and the ground were made for. */
  private prepared: { pen: Pen; board: Board; key: string } | null = null;
  private lastMs = -Infinity;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    // A phone that is short of memory wipes canvases, and the ground must then be drawn again.
    for (const wiped of [canvas, this.ground]) {
      wiped.addEventListener("contextrestored", () => (this.prepared = null));
    }
  }

  paint(frame: Frame, nowMs: number, settings: Settings): void {
    const { still = false, reducedMotion = false } = settings;
    if (this.stage?.given !== frame.scene) {
      this.stage = this.begin(frame.scene, still ? -Infinity : nowMs);
    }
    const { scene, actors } = this.stage;
    const lively = !still && !reducedMotion;
    const moment: Moment = {
      ...frame,
      scene,
      progress: scene.previous ? clamp(frame.progress) : 1,
      nowMs,
      passedMs: still ? Infinity : Math.max(0, nowMs - this.lastMs),
      lively,
      clockMs: lively ? nowMs : 0,
    };
    this.lastMs = nowMs;

    const pen = this.prepare(this.stage, settings, frame.cleared ?? false);
    if (pen.layout.cell === 0) return;
    pen.inPixels();
    pen.context.globalCompositeOperation = "copy";
    pen.context.drawImage(this.ground, 0, 0);
    pen.context.globalCompositeOperation = "source-over";
    if (frame.cleared) return;

    for (const actor of actors) actor.update(moment);
    const shown = actors.filter(({ opacity }) => opacity > 0);
    pen.withinRim(() => shown.forEach((actor) => drawView(pen, actor, moment)));
    this.items.draw(pen, moment);
    pen.withinRim(() => {
      if (!still) this.effects.drawBursts(pen, moment);
      for (const actor of shown.toSorted(byLayer)) drawSnake(pen, actor, moment);
    });
    if (!still) this.effects.drawPoints(pen, moment);
    drawMarks(pen, moment);
    for (const draw of [drawDizziness, drawFatalCell]) {
      for (const actor of shown) draw(pen, actor, moment);
    }
    drawTags(pen, shown, moment);
  }

  private begin(given: Scene, nowMs: number): Stage {
    const { position, previous } = given;
    const isSameLevel =
      previous?.width === position.width &&
      previous.height === position.height &&
      previous.level?.index === position.level?.index;
    const scene = isSameLevel ? given : { ...given, previous: null };
    const last = this.stage;
    const board = last && isSameGround(last.board.plan, scene) ? last.board : boardOf(scene);
    this.items.begin(scene, nowMs);
    this.effects.begin(scene, nowMs);
    const actors = position.snakes.map(
      (_, index) => new Actor(scene, index, board, nowMs, last?.actors[index]),
    );
    return { given, scene, board, actors };
  }

  private prepare({ board, scene }: Stage, settings: Settings, bare: boolean): Pen {
    const { width, height, pixelRatio, turned, theme } = settings;
    const key = [width, height, pixelRatio, turned, theme, bare].join();
    if (this.prepared?.board !== board || this.prepared.key !== key) {
      const layout = layOut(board, settings);
      const groundPen = penFor(this.ground, layout, PALETTES[theme]);
      if (layout.cell > 0) drawGround(groundPen, board.plan, scene, bare);
      this.prepared = { pen: penFor(this.canvas, layout, PALETTES[theme]), board, key };
    }
    return this.prepared.pen;
  }
}

/** The dead lie lowest, and ghosts float over the rest. */
function byLayer(a: Actor, b: Actor): number {
  const layerOf = ({ snake }: Actor): number => (snake.alive ? 1 + Math.sign(snake.ghostTurns) : 0);
  return layerOf(a) - layerOf(b);
}
