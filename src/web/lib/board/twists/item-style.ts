import type { ItemStyle } from "../../../../engine/types.ts";
import type { Color } from "../palette.ts";
import type { Scene } from "../scene.ts";

const PLAIN_COLOR = "#8b8499";

/** A kind is a user's word, and may be "constructor". */
export function styleOf({ itemStyles = {} }: Scene, kind = ""): ItemStyle | undefined {
  return Object.hasOwn(itemStyles, kind) ? itemStyles[kind] : undefined;
}

export function colorOf(style: ItemStyle | undefined): Color {
  return (style?.color ?? PLAIN_COLOR) as Color;
}
