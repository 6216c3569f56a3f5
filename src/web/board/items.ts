/** Food, boosts and portals, which pop in when they come and shrink when they go. */
import type { Cell, Position } from "../../engine/types.ts";
import { BOOST, FOOD, SHADOW } from "./art.ts";
import { smooth, spring } from "./easing.ts";
import type { Moment } from "./moment.ts";
import type { Art, Pen } from "./pen.ts";
import { drawPortal, keyOf, letterPairs } from "./portals.ts";
import type { Scene } from "./scene.ts";

const POP_MS = 280;
/** More food than this would make the board restless, and slow, if it all floated. */
const MOST_FLOATING = 12;

type Draw = (pen: Pen, size: number, clockMs: number) => void;

interface Item {
  readonly draw: Draw;
  readonly bornMs: number;
  /** It was there in the previous position only. */
  readonly leaving: boolean;
}

export class Items {
  private items = new Map<string, Item>();

  /** `nowMs` is the time at which new things pop in. */
  begin({ position, previous }: Scene, nowMs: number): void {
    const known = this.items;
    const before = previous ? thingsIn(previous) : null;
    this.items = new Map();
    for (const [key, draw] of before ?? []) {
      this.items.set(key, { draw, bornMs: known.get(key)?.bornMs ?? -Infinity, leaving: true });
    }
    for (const [key, draw] of thingsIn(position)) {
      const bornMs = this.items.get(key)?.bornMs ?? (before ? nowMs : -Infinity);
      this.items.set(key, { draw, bornMs, leaving: false });
    }
  }

  draw(pen: Pen, { nowMs, progress, lively, clockMs }: Moment): void {
    for (const { draw, bornMs, leaving } of this.items.values()) {
      const grown = lively ? spring((nowMs - bornMs) / POP_MS) : 1;
      const size = grown * (leaving ? 1 - smooth((progress - 0.25) / 0.65) : 1);
      if (size > 0.01) draw(pen, size * pen.magnify, clockMs);
    }
  }
}

function thingsIn({ portals, food, boosts }: Position): Map<string, Draw> {
  const things = new Map<string, Draw>();
  const letters = new Map(letterPairs(portals).map(({ from, letter }) => [from, letter]));
  for (const portal of portals) {
    things.set(portal.kind + keyOf(portal), (pen, size, clockMs) =>
      drawPortal(pen, portal, size, clockMs, letters.get(portal)),
    );
  }
  const floats = food.length <= MOST_FLOATING;
  for (const item of food)
    things.set(item.kind + keyOf(item), pickUp(FOOD[item.kind], item, floats));
  for (const boost of boosts) things.set(`boost${keyOf(boost)}`, pickUp(BOOST, boost, true));
  return things;
}

/** Something to be taken floats gently over its shadow. */
function pickUp(art: Art, at: Cell, floats: boolean): Draw {
  return (pen, size, clockMs) => {
    if (!floats && size === pen.magnify) {
      pen.stamp(art, at);
      return;
    }
    pen.upright(at, size);
    if (floats) {
      pen.draw(SHADOW);
      pen.context.translate(0, 2.5 * Math.sin(clockMs / 300 + at.x + at.y) - 2);
    }
    pen.draw(art);
  };
}
