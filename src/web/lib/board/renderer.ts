import type { Board } from "../../../engine/board.ts";
import { boardOf } from "./body-path.ts";
import { clamp } from "./easing.ts";
import { Effects } from "./event-effects.ts";
import { Graphics } from "./graphics.ts";
import { drawGround, isSameGround } from "./ground.ts";
import { Items } from "./items.ts";
import { layOut, type Viewport } from "./layout.ts";
import { PALETTES } from "./palette.ts";
import type { Frame, Scene, ThemeName, TimedFrame } from "./scene.ts";
import { drawSnake } from "./snake-body.ts";
import { SnakeSprite } from "./snake-sprite.ts";

type OverlaysModule = typeof import("./overlays.ts");
type Overlays = Omit<OverlaysModule, "drawStrips"> & Partial<OverlaysModule>;

export interface RenderSettings extends Viewport {
  readonly theme: ThemeName;
  readonly reducedMotion?: boolean;
  /** No more frames will follow, so show every animation at rest. */
  readonly still?: boolean;
  /** The module `overlays.ts`, which the board does not fetch for itself. */
  readonly overlays?: Overlays | null;
}

/** A scene, made ready to draw. */
export interface PreparedScene {
  readonly given: Scene;
  /** The same, but with no previous position if that was on another board. */
  readonly scene: Scene;
  readonly board: Board;
  readonly sprites: readonly SnakeSprite[];
}

/** Draws frames on a canvas, which it sizes to the board. `TwistRenderer` adds what twists need. */
export class BoardRenderer {
  private readonly canvas: HTMLCanvasElement;
  private readonly ground = document.createElement("canvas");
  protected readonly items = new Items();
  protected readonly effects = new Effects();
  protected current: PreparedScene | null = null;
  /** The graphics, and the cache key of the ground. */
  private prepared: { graphics: Graphics; board: Board; key: string } | null = null;
  private lastMs = -Infinity;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    // A phone that is short of memory wipes canvases, and the ground must then be drawn again.
    for (const wiped of [canvas, this.ground]) {
      wiped.addEventListener("contextrestored", () => (this.prepared = null));
    }
  }

  paint(frame: Frame, nowMs: number, settings: RenderSettings): void {
    const { still, reducedMotion, overlays } = settings;
    if (this.current?.given !== frame.scene) {
      this.current = this.begin(frame.scene, still ? -Infinity : nowMs);
    }
    const { scene, sprites } = this.current;
    const isAnimated = !still && !reducedMotion;
    const timed: TimedFrame = {
      ...frame,
      scene,
      progress: scene.previous ? clamp(frame.progress) : 1,
      nowMs,
      passedMs: still ? Infinity : Math.max(0, nowMs - this.lastMs),
      isAnimated,
      clockMs: isAnimated ? nowMs : 0,
    };
    this.lastMs = nowMs;

    const graphics = this.prepare(this.current, settings, frame.cleared ?? false);
    if (graphics.layout.cell === 0) return;
    graphics.inPixels();
    // The ground is opaque but for its rim. To clear only that is quicker than to draw with "copy".
    const { width, height, rim } = graphics.layout;
    for (const top of [0, height - 2 * rim]) graphics.context.clearRect(0, top, width, 2 * rim);
    for (const left of [0, width - 2 * rim]) graphics.context.clearRect(left, 0, 2 * rim, height);
    graphics.context.drawImage(this.ground, 0, 0);
    if (frame.cleared) return;

    for (const sprite of sprites) sprite.update(timed);
    const shown = sprites.filter(({ opacity }) => opacity > 0);
    overlays?.drawUnderSnakes(graphics, shown, timed);
    this.items.draw(graphics, timed);
    graphics.withinRim(() => {
      if (!still) this.effects.drawBursts(graphics, timed);
      for (const sprite of shown.toSorted(byLayer))
        drawSnake(graphics, sprite, timed, overlays?.drawStrips);
    });
    if (!still) this.effects.drawPoints(graphics, timed);
    overlays?.drawOverSnakes(graphics, shown, timed);
  }

  protected begin(given: Scene, nowMs: number): PreparedScene {
    const { position, previous } = given;
    const isSameLevel =
      previous?.width === position.width &&
      previous.height === position.height &&
      previous.level?.index === position.level?.index;
    const scene = isSameLevel ? given : { ...given, previous: null };
    const last = this.current;
    const board = last && isSameGround(last.board.plan, scene) ? last.board : boardOf(scene);
    this.items.begin(scene, nowMs);
    this.effects.begin(scene, nowMs);
    const sprites = position.snakes.map(
      (_, index) => new SnakeSprite(scene, index, board, nowMs, last?.sprites[index]),
    );
    return { given, scene, board, sprites };
  }

  protected prepare(
    { board, scene }: PreparedScene,
    settings: RenderSettings,
    bare: boolean,
  ): Graphics {
    const { width, height, pixelRatio, rotated = false, theme } = settings;
    const key = [width, height, pixelRatio, rotated, theme, bare, scene.hazardDamage].join();
    if (this.prepared?.board !== board || this.prepared.key !== key) {
      const layout = layOut(board, settings);
      const groundGraphics = new Graphics(this.ground, layout, PALETTES[theme]);
      if (layout.cell > 0) drawGround(groundGraphics, board.plan, scene, bare);
      this.prepared = { graphics: new Graphics(this.canvas, layout, PALETTES[theme]), board, key };
    }
    return this.prepared.graphics;
  }
}

/** The dead lie lowest, and ghosts float over the rest. */
function byLayer(a: SnakeSprite, b: SnakeSprite): number {
  const layerOf = ({ snake }: SnakeSprite): number =>
    snake.alive ? 1 + Math.sign(snake.ghostTurns) : 0;
  return layerOf(a) - layerOf(b);
}
