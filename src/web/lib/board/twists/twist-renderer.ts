import { ANGLES } from "../body-curve.ts";
import type { Graphics } from "../graphics.ts";
import { BoardRenderer, type PreparedScene, type RenderSettings } from "../renderer.ts";
import type { Frame, Scene } from "../scene.ts";
import { Darkness } from "./darkness.ts";
import { ChangingTerrain } from "./terrain.ts";
import { TwistEffects } from "./twist-effects.ts";
import { TwistItems } from "./twist-items.ts";
import { twistedPathOf } from "./twisted-path.ts";

/** Draws games with twists. It is a class apart, so that no other game fetches or runs any of it. */
export class TwistRenderer extends BoardRenderer {
  protected override readonly items = new TwistItems();
  protected override readonly effects = new TwistEffects();
  private readonly terrain = new ChangingTerrain();
  private readonly darkness = new Darkness();
  /** Infinite where nothing may pop, so that the ground has every wall at once. */
  private groundMs = Infinity;

  override paint(frame: Frame, nowMs: number, settings: RenderSettings): void {
    const { overlays, theme, still, reducedMotion } = settings;
    this.groundMs = still || reducedMotion ? Infinity : nowMs;
    super.paint(frame, nowMs, {
      ...settings,
      overlays: {
        ...overlays,
        drawUnderSnakes: (graphics, sprites, timed) => {
          graphics.withinRim(() => this.terrain.draw(graphics, timed));
          overlays?.drawUnderSnakes(graphics, sprites, timed);
        },
        drawOverSnakes: (graphics, sprites, timed) => {
          this.darkness.draw(graphics, sprites, this.items.placements, timed, theme);
          overlays?.drawOverSnakes(graphics, sprites, timed);
        },
      },
    });
  }

  protected override begin(given: Scene, nowMs: number): PreparedScene {
    const last = this.current;
    const prepared = super.begin(given, nowMs);
    const { scene, board, sprites } = prepared;
    this.terrain.begin(scene, nowMs, board !== last?.board);
    for (const sprite of sprites) {
      const { index, snake, bodyPath } = sprite;
      sprite.bodyPath = twistedPathOf(
        scene,
        index,
        board,
        bodyPath,
        last?.sprites[index]?.bodyPath,
      );
      // The new head is another, and has no turn to make.
      if (scene.events.some((event) => event.type === "reversed" && event.snake === index)) {
        sprite.angle = ANGLES[snake.heading];
      }
    }
    return prepared;
  }

  protected override prepare(
    prepared: PreparedScene,
    settings: RenderSettings,
    bare: boolean,
  ): Graphics {
    const board = this.terrain.groundAt(prepared.scene, prepared.board, this.groundMs);
    return super.prepare({ ...prepared, board }, settings, bare);
  }
}
