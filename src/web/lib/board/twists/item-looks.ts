/** Which art an item gets: its shape in its colour, for a theme. */
import type { BoardItem, ItemShape } from "../../../../engine/types.ts";
import type { Art, Graphics } from "../graphics.ts";
import type { Scene } from "../scene.ts";
import { PLAIN_SHAPE, type ShapeArt, SHAPES } from "./item-art.ts";
import { colorOf, styleOf } from "./item-style.ts";
import { tintOf } from "./tint.ts";

/** An arrow points the game's way, and a turned board has the game's "right" up the screen. */
const TURNED: Partial<Record<ItemShape, ItemShape>> = {
  "arrow-right": "arrow-up",
  "arrow-up": "arrow-left",
  "arrow-left": "arrow-down",
  "arrow-down": "arrow-right",
};

export interface ItemLook extends Omit<ShapeArt, "paint"> {
  readonly art: Art;
}

/** Graphics keep a bitmap for each art, so a look must stay the same object. */
const looks = new WeakMap<Graphics, Map<string, ItemLook>>();

export function lookOf(graphics: Graphics, scene: Scene, { kind }: BoardItem): ItemLook {
  const known = looks.get(graphics) ?? new Map<string, ItemLook>();
  looks.set(graphics, known);
  const style = styleOf(scene, kind);
  const key = style ? style.shape + style.color : "";
  let look = known.get(key);
  if (!look) {
    const isTurned = graphics.layout.matrix[0] === 0;
    const shape = style && ((isTurned ? TURNED[style.shape] : undefined) ?? style.shape);
    const { paint, ...rest } = shape ? SHAPES[shape] : PLAIN_SHAPE;
    look = { ...rest, art: paint(tintOf(colorOf(style), graphics.palette)) };
    known.set(key, look);
  }
  return look;
}
