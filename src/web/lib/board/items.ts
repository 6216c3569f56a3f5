/** Food, boosts and portals, which pop in when they come and shrink when they go. */
import type { Cell, Position } from "../../../engine/types.ts";
import { easeOutBack, smoothstep } from "./easing.ts";
import type { Art, Graphics } from "./graphics.ts";
import { drawPortal, keyOf, letterPairs } from "./portals.ts";
import type { Scene, TimedFrame } from "./scene.ts";
import { BOOST_ART, FOOD, SHADOW } from "./vector-art.ts";

export const POP_MS = 280;
/** More food than this would make the board restless, and slow, if it all floated. */
export const MAX_FLOATING = 12;

type Draw = (graphics: Graphics, size: number, clockMs: number) => void;

interface ItemSprite {
  readonly draw: Draw;
  readonly bornMs: number;
  /** It was there in the previous position only. */
  readonly leaving: boolean;
}

export class Items {
  private items = new Map<string, ItemSprite>();

  /** `nowMs` is the time at which new things pop in. */
  begin({ position, previous }: Scene, nowMs: number): void {
    const known = this.items;
    const before = previous ? drawersFor(previous) : null;
    this.items = new Map();
    for (const [key, draw] of before ?? []) {
      this.items.set(key, { draw, bornMs: known.get(key)?.bornMs ?? -Infinity, leaving: true });
    }
    for (const [key, draw] of drawersFor(position)) {
      const bornMs = this.items.get(key)?.bornMs ?? (before ? nowMs : -Infinity);
      this.items.set(key, { draw, bornMs, leaving: false });
    }
  }

  draw(graphics: Graphics, { nowMs, progress, isAnimated, clockMs }: TimedFrame): void {
    for (const { draw, bornMs, leaving } of this.items.values()) {
      const grown = isAnimated ? easeOutBack((nowMs - bornMs) / POP_MS) : 1;
      const size = grown * (leaving ? 1 - smoothstep((progress - 0.25) / 0.65) : 1);
      if (size > 0.01) draw(graphics, size * graphics.magnify, clockMs);
    }
  }
}

function drawersFor({ portals, food, boosts }: Position): Map<string, Draw> {
  const drawers = new Map<string, Draw>();
  const letters = new Map(letterPairs(portals).map(({ from, letter }) => [from, letter]));
  for (const portal of portals) {
    drawers.set(portal.kind + keyOf(portal), (graphics, size, clockMs) =>
      drawPortal(graphics, portal, size, clockMs, letters.get(portal)),
    );
  }
  const floats = food.length <= MAX_FLOATING;
  for (const item of food)
    drawers.set(item.kind + keyOf(item), pickupDrawer(FOOD[item.kind], item, floats));
  for (const boost of boosts)
    drawers.set(`boost${keyOf(boost)}`, pickupDrawer(BOOST_ART, boost, true));
  return drawers;
}

/** A pickup bobs over its shadow. */
export function pickupDrawer(art: Art, at: Cell, floats: boolean): Draw {
  return (graphics, size, clockMs) => {
    if (!floats && size === graphics.magnify) {
      graphics.stamp(art, at);
      return;
    }
    graphics.upright(at, size);
    if (floats) {
      graphics.draw(SHADOW);
      graphics.context.translate(0, 2.5 * Math.sin(clockMs / 300 + at.x + at.y) - 2);
    }
    graphics.draw(art);
  };
}
