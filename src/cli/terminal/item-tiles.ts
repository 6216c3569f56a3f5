/** What twists' items look like in a terminal. */
import type { BoardItem, ItemShape, ItemStyle } from "../../engine/types.ts";
import type { Tile } from "./tile.ts";

export type ItemStyles = Readonly<Record<string, ItemStyle>>;

/** None begins with a letter, which would be taken for a snake. */
const TEXTS: Record<ItemShape, string> = {
  berry: "% ",
  mushroom: "&'",
  flower: "&&",
  egg: "0 ",
  star: "$*",
  gem: "$>",
  coin: "$ ",
  heart: "<3",
  key: "~o",
  chest: "{}",
  crate: "|X",
  target: "><",
  flag: "|>",
  ring: "' ",
  stone: "%%",
  mine: ";*",
  flame: "~~",
  skull: "8(",
  "arrow-up": "^^",
  "arrow-down": "\\/",
  "arrow-left": "<-",
  "arrow-right": "->",
};
const PLAIN = { text: ", ", colour: 250 };
/** The levels of each channel in the terminal's cube of colours, which begins at 16. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** The brightest channel is at least this, or an item would be lost on the dark floor. */
const MIN_BRIGHTNESS = 175;

export function itemTile({ kind, solid, label = "" }: BoardItem, styles: ItemStyles): Tile {
  const style = Object.hasOwn(styles, kind) ? styles[kind] : undefined;
  const sign = style ? TEXTS[style.shape] : PLAIN.text;
  // Only one narrow character fits beside the sign.
  const text = /^[!-~]$/.test(label) ? sign.charAt(0) + label : sign;
  const colour = style ? terminalColour(style.color) : PLAIN.colour;
  return { text, colour, onBlock: solid ? text : undefined };
}

function terminalColour(color: string): number {
  const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const lift = Math.max(0, MIN_BRIGHTNESS - Math.max(...channels));
  const levelOf = (value: number): number => {
    const gaps = CUBE_LEVELS.map((level) => Math.abs(level - value - lift));
    return gaps.indexOf(Math.min(...gaps));
  };
  return 16 + channels.reduce((index, value) => index * 6 + levelOf(value), 0);
}
