/** The dark that `position.light` asks for, with holes where there is light. */
import type { Cell, ItemShape } from "../../../../engine/types.ts";
import { lerp } from "../easing.ts";
import type { Graphics } from "../graphics.ts";
import { pixelOf } from "../layout.ts";
import type { Scene, ThemeName, TimedFrame } from "../scene.ts";
import type { SnakeSprite } from "../snake-sprite.ts";
import { styleOf } from "./item-style.ts";
import type { Placement } from "./twist-items.ts";

/** On high contrast's black ground, the dark must be a fog, or its edge could not be seen. */
const COLORS: Record<ThemeName, string> = {
  light: "#101a24",
  dark: "#05070b",
  contrast: "#2b2b45",
};
/** In cells: light is full up to its radius and this much more, and then fades out. */
const FULL_BEYOND = 0.3;
const FADE = 0.9;
const GLOW = { full: 0.5, fade: 0.55 };
const FADE_LAG_MS = 160;
const RADIUS_LAG_MS = 120;
/** The dark has only soft edges, so it is drawn this coarsely, in pixels to a cell, and enlarged. */
const MASK_CELL = 12;

/** Obstacles stay dark. So does whatever is solid, unless it holds food or is about to go off. */
const NEVER_GLOWS = /^(stone|mushroom|skull|ring|arrow)/;
const ALWAYS_GLOWS: readonly ItemShape[] = ["chest", "crate", "mine", "flame"];

interface Light extends Cell {
  /** In cells. */
  readonly full: number;
  readonly fade: number;
}

export class Darkness {
  private readonly mask = document.createElement("canvas");
  /** From 0, all lit, to 1. */
  private depth = 0;
  private radius = 0;

  draw(
    graphics: Graphics,
    sprites: readonly SnakeSprite[],
    things: readonly Placement[],
    timed: TimedFrame,
    theme: ThemeName,
  ): void {
    const { scene } = timed;
    const { light = null, over } = scene.position;
    const isDark = light !== null && !over;
    // After a seek or a new start, a slow dusk would give the board away.
    const passedMs = scene.previous ? timed.passedMs : Infinity;
    const share = (lagMs: number): number => 1 - Math.exp(-passedMs / lagMs);
    if (isDark) this.radius = lerp(this.radius, light, this.depth ? share(RADIUS_LAG_MS) : 1);
    const goal = isDark ? 1 : 0;
    this.depth = lerp(this.depth, goal, share(FADE_LAG_MS));
    if (Math.abs(this.depth - goal) < 0.002) this.depth = goal;
    if (this.depth === 0) return;

    const lights = [...headLights(sprites, this.radius), ...glows(scene, things)];
    this.drawMask(
      graphics,
      lights.flatMap((one) => overEdges(one, scene)),
      COLORS[theme],
    );
    const { context, layout } = graphics;
    const { width, height, cell, rim } = layout;
    graphics.withinRim(() => {
      // The ground's corners are round.
      const field = new Path2D();
      field.roundRect(rim, rim, width - 2 * rim, height - 2 * rim, Math.min(cell * 0.3, rim));
      context.clip(field);
      context.globalAlpha = this.depth;
      context.drawImage(this.mask, 0, 0, width, height);
    });
  }

  private drawMask({ layout }: Graphics, lights: readonly Light[], color: string): void {
    const { mask } = this;
    const scale = Math.min(1, MASK_CELL / layout.cell);
    const [width, height] = [Math.ceil(layout.width * scale), Math.ceil(layout.height * scale)];
    if (mask.width !== width || mask.height !== height) Object.assign(mask, { width, height });
    const context = mask.getContext("2d");
    if (!context) return;
    context.setTransform(width / layout.width, 0, 0, height / layout.height, 0, 0);
    context.globalCompositeOperation = "source-over";
    context.fillStyle = color;
    context.fillRect(0, 0, layout.width, layout.height);
    context.globalCompositeOperation = "destination-out";
    for (const light of lights) {
      const { x, y } = pixelOf(layout, light);
      const [inner, outer] = [light.full * layout.cell, (light.full + light.fade) * layout.cell];
      const gradient = context.createRadialGradient(x, y, inner, x, y, outer);
      gradient.addColorStop(0, "#000");
      gradient.addColorStop(0.5, "#0006");
      gradient.addColorStop(1, "#0000");
      context.fillStyle = gradient;
      context.fillRect(x - outer, y - outer, 2 * outer, 2 * outer);
    }
  }
}

/** A head in a portal has two lights: one closes as the other opens. */
function headLights(sprites: readonly SnakeSprite[], radius: number): Light[] {
  return sprites.flatMap(({ snake, curve, death }) => {
    // A snake's light lasts through the step of its death, to show what it died of.
    if (snake.role !== "player" || !(snake.alive || death)) return [];
    const ends = curve.sections.filter(({ from }) => from === curve.head);
    return ends.map((section, index) => {
      const { x, y } = curve.pointAt(section, curve.head);
      const isPortal = ends.length > 1 && curve.nodes[0]?.jump?.exit !== "edge";
      const open = isPortal ? Math.sqrt(index === 0 ? 1 - curve.head : curve.head) : 1;
      return { x, y, full: (radius + FULL_BEYOND) * open, fade: FADE * open };
    });
  });
}

function glows(scene: Scene, things: readonly Placement[]): Light[] {
  const { portals, boosts } = scene.position;
  const glowing = things.filter(({ thing }) => {
    if (!("solid" in thing)) return true;
    const shape = styleOf(scene, thing.kind)?.shape ?? "stone";
    return ALWAYS_GLOWS.includes(shape) || !(thing.solid || NEVER_GLOWS.test(shape));
  });
  const fixed = [
    ...boosts,
    ...portals.filter(({ kind }) => kind === "next-level" || kind === "exit"),
  ];
  return [...glowing, ...fixed.map((at) => ({ at, size: 1 }))].map(({ at, size }) => ({
    x: at.x,
    y: at.y,
    full: GLOW.full * size,
    fade: GLOW.fade * size,
  }));
}

/** Light goes over a wrapping edge, as its snake soon will. */
function overEdges(light: Light, { position: { width, height }, edges }: Scene): Light[] {
  if (edges !== "wrap" || light.full < 1) return [light];
  return [-width, 0, width].flatMap((dx) =>
    [-height, 0, height].map((dy) => ({ ...light, x: light.x + dx, y: light.y + dy })),
  );
}
