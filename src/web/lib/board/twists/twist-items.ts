/** Food and twists' items, which may glide from cell to cell as well as come and go. */
import type { BoardItem, Cell, Position } from "../../../../engine/types.ts";
import { clamp, easeOutBack, smoothstep } from "../easing.ts";
import type { Graphics } from "../graphics.ts";
import { Items, MAX_FLOATING, pickupDrawer, POP_MS } from "../items.ts";
import { pixelOf } from "../layout.ts";
import type { Scene, TimedFrame } from "../scene.ts";
import { FOOD } from "../vector-art.ts";
import { cellAfter, type Change, foodChanges, itemChanges, thingKey } from "./changes.ts";
import { SETTING_ART } from "./item-art.ts";
import { type ItemLook, lookOf } from "./item-looks.ts";
import { styleOf } from "./item-style.ts";
import { drawLinks } from "./links.ts";

/** The size of an item that is set in a block, and of a block that is not solid. */
const SET_SIZE = 0.72;
const LOOSE_BLOCK_SIZE = 0.86;
/** More flames than this stand still, since each that flickers is drawn afresh. */
const MAX_FLICKERING = 40;
/** In CSS pixels. Cells too small for such type get no labels, which would hide the items. */
const MIN_LABEL_SIZE = 9;
const MIN_LABELLED_CELL = 7;

interface Sprite extends Change {
  readonly bornMs: number;
}

/** A thing in one frame. */
export interface Placement {
  readonly thing: Change["thing"];
  readonly at: Cell;
  /** 1 at rest. */
  readonly size: number;
}

export class TwistItems extends Items {
  /** As they were last drawn. A thing that crosses an edge has two. */
  placements: Placement[] = [];
  private sprites: Sprite[] = [];

  override begin(scene: Scene, nowMs: number): void {
    const { position, previous } = scene;
    const withoutFood = (shown: Position): Position => ({ ...shown, food: [] });
    super.begin(
      { ...scene, position: withoutFood(position), previous: previous && withoutFood(previous) },
      nowMs,
    );
    const births = new Map(this.sprites.map(({ thing, bornMs }) => [thingKey(thing), bornMs]));
    this.sprites = [...itemChanges(scene), ...foodChanges(scene)].map((change) => {
      const { thing, fate, step = { x: 0, y: 0 } } = change;
      const was = { ...thing, ...cellAfter(scene, thing, { x: -step.x, y: -step.y }) };
      const bornMs = fate === "comes" ? nowMs : previous && births.get(thingKey(was));
      return { ...change, bornMs: bornMs ?? -Infinity };
    });
    // What goes or stands still lies under what moves onto it.
    const layerOf = ({ fate, step }: Sprite): number => (step ? 2 : fate === "goes" ? 0 : 1);
    this.sprites.sort((a, b) => layerOf(a) - layerOf(b));
  }

  override draw(graphics: Graphics, timed: TimedFrame): void {
    const { scene, clockMs } = timed;
    const { food, items } = scene.position;
    this.placements = this.sprites.flatMap((sprite) => placementsOf(sprite, timed));
    graphics.withinRim(() => drawLinks(graphics, scene));
    super.draw(graphics, timed);
    graphics.withinRim(() => {
      for (const { thing, at, size } of this.placements) {
        const shown = size * graphics.magnify;
        if ("solid" in thing) drawItem(graphics, thing, at, shown, timed, items.length);
        else
          pickupDrawer(FOOD[thing.kind], at, food.length <= MAX_FLOATING)(graphics, shown, clockMs);
      }
    });
    for (const { thing, at, size } of this.placements) {
      if ("solid" in thing && thing.label) {
        drawLabel(graphics, thing.label, lookOf(graphics, scene, thing), at, size);
      }
    }
  }
}

function placementsOf({ thing, fate, step, bornMs }: Sprite, timed: TimedFrame): Placement[] {
  const { nowMs, progress, isAnimated, scene } = timed;
  const grown = isAnimated ? easeOutBack((nowMs - bornMs) / POP_MS) : 1;
  const size = grown * (fate === "goes" ? 1 - smoothstep((progress - 0.25) / 0.65) : 1);
  if (size <= 0.01) return [];
  if (!step || progress === 1) return [{ thing, at: thing, size }];

  const along = (from: Cell, share: number): Placement => ({
    thing,
    at: { x: from.x + step.x * share, y: from.y + step.y * share },
    size,
  });
  const start = cellAfter(scene, thing, { x: -step.x, y: -step.y });
  const wraps = start.x + step.x !== thing.x || start.y + step.y !== thing.y;
  return [along(thing, progress - 1), ...(wraps ? [along(start, progress)] : [])];
}

function drawItem(
  graphics: Graphics,
  item: BoardItem,
  at: Cell,
  size: number,
  { scene, clockMs }: TimedFrame,
  itemCount: number,
): void {
  const { art, stance } = lookOf(graphics, scene, item);
  const flickers = styleOf(scene, item.kind)?.shape === "flame" && itemCount <= MAX_FLICKERING;
  if (item.solid && stance !== "block" && styleOf(scene, item.kind)?.shape !== "flame") {
    pickupDrawer(SETTING_ART, at, false)(graphics, size, clockMs);
    graphics.upright(at, size * SET_SIZE);
    graphics.context.translate(0, -5);
    graphics.draw(art);
  } else if (flickers) {
    const sway = Math.sin(clockMs / 90 + at.x * 2 + at.y * 3) * (clockMs ? 0.06 : 0);
    graphics.upright(at, size);
    // It leans from its foot.
    graphics.context.transform(1, 0, sway, 1, -43 * sway, 0);
    graphics.draw(art);
  } else {
    const floats = stance === "floats" && itemCount <= MAX_FLOATING;
    const scale = stance === "block" && !item.solid ? LOOSE_BLOCK_SIZE : 1;
    pickupDrawer(art, at, floats)(graphics, size * scale, clockMs);
  }
}

/** A figure or two lie on the item or at its corner, and a word lies across its foot. */
function drawLabel(
  graphics: Graphics,
  label: string,
  { labelY }: ItemLook,
  at: Cell,
  grown: number,
): void {
  const { context, layout } = graphics;
  const { cell, pixelRatio, width, height } = layout;
  if (cell < MIN_LABELLED_CELL * pixelRatio) return;
  const isShort = Array.from(label).length <= 2;
  const isOnFace = isShort && labelY !== undefined;
  const size = Math.max(cell * (isOnFace ? 0.5 : 0.38), MIN_LABEL_SIZE * pixelRatio);
  const [dx, dy] = isOnFace ? [0, labelY / 100] : isShort ? [0.3, -0.3] : [0, 0.42];
  const { x, y } = pixelOf(layout, at);
  graphics.setFont(size);
  const half = context.measureText(label).width / 2;
  // A thing that glides over an edge takes its label with it.
  const isAtRest = Number.isInteger(at.x) && Number.isInteger(at.y);
  const left = isAtRest ? clamp(x + dx * cell, half, width - half) : x + dx * cell;
  context.setTransform(grown, 0, 0, grown, left, Math.min(y + dy * cell, height - size / 2));
  graphics.write("#ffffff", label, { x: 0, y: 0 }, size, "#17202b");
}
