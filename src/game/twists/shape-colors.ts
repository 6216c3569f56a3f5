import type { ItemShape } from "../../engine/types.ts";

/** The colour of an item whose twist names none. */
export const SHAPE_COLORS: Record<ItemShape, `#${string}`> = {
  berry: "#8e44ad",
  mushroom: "#d63a3a",
  flower: "#f06fb0",
  egg: "#f3e6c8",
  star: "#ffc21f",
  gem: "#22b8cf",
  coin: "#ffc21f",
  heart: "#e5395f",
  key: "#f1b90c",
  chest: "#a9662c",
  crate: "#c98a3d",
  target: "#e0533d",
  flag: "#e03131",
  ring: "#1f9ad6",
  stone: "#8d939c",
  mine: "#343a40",
  flame: "#ff6b1a",
  skull: "#eeeeee",
  "arrow-up": "#1f9ad6",
  "arrow-down": "#1f9ad6",
  "arrow-left": "#1f9ad6",
  "arrow-right": "#1f9ad6",
};
