/** The shapes of twists' items, in hundredths of a cell from its centre, with y down the screen. */
import type { ItemShape } from "../../../../engine/types.ts";
import { listOf } from "../../../../util/lists.ts";
import { TAU } from "../easing.ts";
import type { Art } from "../graphics.ts";
import { circle, type ColorRef } from "../palette.ts";
import { star } from "../vector-art.ts";
import type { Tint } from "./tint.ts";

export interface ShapeArt {
  /** It floats as food does, stands on the floor, fills its cell, or is painted on the floor. */
  readonly stance: "floats" | "stands" | "block" | "flat";
  /** How far down a short label lies on it. Without one, a label goes in the corner. */
  readonly labelY?: number;
  readonly paint: (tint: Tint) => Art;
}

const SHEEN = "#ffffffa6";
const SHADE = "#00000026";
const CREAM = "#fdf3dc";

function outlined(edge: ColorRef, fill: ColorRef, path: string): Art {
  return [
    [edge, path, 9],
    [fill, path],
  ];
}

function box(left: number, top: number, right: number, bottom: number, radius: number): string {
  const corner = `A${radius} ${radius} 0 0 1`;
  return (
    `M${left + radius} ${top}H${right - radius}${corner} ${right} ${top + radius}` +
    `V${bottom - radius}${corner} ${right - radius} ${bottom}` +
    `H${left + radius}${corner} ${left} ${bottom - radius}` +
    `V${top + radius}${corner} ${left + radius} ${top}z`
  );
}

/** One part for each of `count` ways from the centre, the first straight up. */
function around(count: number, part: (x: number, y: number) => string): string {
  const angleOf = (index: number): number => (index / count) * TAU;
  return listOf(count, (index) => part(Math.sin(angleOf(index)), -Math.cos(angleOf(index)))).join(
    "",
  );
}

/** From the back to the front. */
const DRUPELETS = [
  [0, 31],
  [-13, 12],
  [13, 12],
  [-25, -10],
  [25, -10],
  [0, -9],
] as const;
const CALYX = "M0-20-24-27-10-32-15-44 0-36 15-44 10-32 24-27z";
const CAP = "M-43 3C-43-26-22-41 0-41S43-26 43 3Q43 9 36 9H-36Q-43 9-43 3z";
const PETALS = around(5, (x, y) => circle(x * 26, y * 26 + 2, 17));
const EGG = "M0-42C18-42 33-12 33 10 33 30 19 42 0 42S-33 30-33 10C-33-12-18-42 0-42z";
const STAR = star(5, 45, 21);
const GEM = "M-24-31H24L43-8 0 41-43-8z";
const HEART = "M0 41C-14 28-43 10-43-14-43-40-10-44 0-19 10-44 43-40 43-14 43 10 14 28 0 41z";
const KEY = `${circle(-20, -21, 16)}M-8-9 33 32M30 29 20 39M15 14 6 23`;
const CHEST = "M-42-14Q-42-37-20-37H20Q42-37 42-14V35Q42 40 37 40H-37Q-42 40-42 35z";
const FLAG = "M-24-38C-4-48 12-26 41-35L29-13 41 6C12 15-4-7-24 3z";
const STONE = "M-29-42 19-44 42-27 44 27 31 43-30 44-44 29-43-24z";
const PRONGS = star(8, 47, 23);
const FLAME =
  "M2-46C6-28 18-24 20-8 26-12 28-18 28-23 48 6 38 43 0 43-32 43-44 16-31-12-29-4-25 0-20 2-24-20-12-38 2-46z";
const SKULL =
  "M0-41C24-41 39-26 39-6 39 6 33 15 23 19V34Q23 41 16 41H-16Q-23 41-23 34V19C-33 15-39 6-39-6-39-26-24-41 0-41z";
const TILE = box(-45, -45, 45, 45, 14);

/** @param x With `y`, the way that it points on the screen. */
function arrow(x: number, y: number): ShapeArt {
  const corner = (along: number, across: number): string =>
    `${x * along - y * across} ${y * along + x * across}`;
  const half = [
    [2, 27],
    [2, 9],
    [-29, 9],
  ] as const;
  const corners = [
    corner(31, 0),
    ...half.map(([along, across]) => corner(along, across)),
    ...half.toReversed().map(([along, across]) => corner(along, -across)),
  ];
  const path = `M${corners.join(" ")}z`;
  return {
    stance: "flat",
    paint: ({ line }) => [
      [`${line}2e`, TILE],
      [line, path, 6],
      [line, path],
    ],
  };
}

export const SHAPES: Record<ItemShape, ShapeArt> = {
  berry: {
    stance: "floats",
    paint: ({ body, edge, dark }) => [
      [edge, DRUPELETS.map(([x, y]) => circle(x, y, 18)).join("")],
      ...DRUPELETS.flatMap(([x, y]): Art => [
        [dark, circle(x, y, 14)],
        [body, circle(x - 1, y - 1.5, 11.5)],
        [SHEEN, circle(x - 4, y - 4, 3.4)],
      ]),
      // A green leaf would make a red one look like an apple, where cells are small.
      [edge, CALYX, 6],
      [dark, CALYX],
    ],
  },
  mushroom: {
    stance: "floats",
    paint: ({ body, edge }) => [
      ...outlined(
        "stem",
        CREAM,
        "M-11 4H11C11 18 17 26 17 34Q17 41 0 41T-17 34C-17 26-11 18-11 4z",
      ),
      [SHADE, "M-11 4H11L13 20Q0 15-13 19z"],
      ...outlined(edge, body, CAP),
      [SHADE, "M38-17Q43-8 43 3 43 9 36 9H-36Q-43 9-43 3C-10 4 28 2 38-17z"],
      [SHADE, circle(-23, -10, 9.5) + circle(1, -26, 9.5) + circle(22, -8, 8.5)],
      [CREAM, circle(-23, -11, 8) + circle(1, -27, 8) + circle(22, -9, 7)],
    ],
  },
  flower: {
    stance: "floats",
    paint: ({ body, edge, dark, light }) => [
      ...outlined(edge, body, PETALS + circle(0, 2, 20)),
      [light, around(5, (x, y) => circle(x * 24, y * 24 + 2, 9))],
      [dark, around(5, (x, y) => `M0 2 ${-x * 28} ${2 - y * 28}`), 3.5],
      ["goldEdge", circle(0, 2, 15)],
      ["gold", circle(0, 2, 11.5)],
      [SHEEN, circle(-4, -2, 3.4)],
    ],
  },
  egg: {
    stance: "floats",
    labelY: 6,
    paint: ({ body, edge, ink }) => [
      ...outlined(edge, body, EGG),
      [SHADE, "M27-16C42 18 27 42 0 42-12 42-22 37-28 28 2 40 32 22 27-16z"],
      [`${ink}b3`, "M-29 13-19 4-10 14 0 4 10 14 19 4 29 13", 6],
      [SHEEN, "M-18-12Q-15-23-7-29", 7],
    ],
  },
  star: {
    stance: "floats",
    labelY: 1,
    paint: ({ body, edge, light }) => [
      ...outlined(edge, body, STAR),
      [SHADE, "M0 0 0-45 12-17zM0 0 43-14 20 6.5zM0 0 26.5 36.5 0 21zM0 0-26.5 36.5-20 6.5z"],
      [light, "M0 0 0-45-12-17zM0 0-43-14-12-17z"],
    ],
  },
  gem: {
    stance: "floats",
    labelY: -4,
    paint: ({ body, edge, light, dark }) => [
      ...outlined(edge, body, GEM),
      [light, "M-24-31-43-8H-17zM0-31-17-8H17z"],
      [dark, "M24-31 43-8 0 41 17-8z"],
      ["#ffffff2e", "M-17-8H17L0 41z"],
      ["#ffffff", "M-19-31Q-17-21-8-19-17-17-19-7-21-17-30-19-21-21-19-31z"],
    ],
  },
  coin: {
    stance: "floats",
    labelY: 0,
    paint: ({ body, edge, light, dark }) => [
      ...outlined(edge, dark, circle(3, 1, 36) + circle(-2, -1, 36)),
      [light, circle(-2, -1, 36)],
      [dark, circle(-2, -1, 28)],
      [body, circle(-1, 0.5, 26)],
      [dark, "M-1-12V14", 11],
      [light, "M-3-13V12", 8],
    ],
  },
  heart: {
    stance: "floats",
    labelY: -2,
    paint: ({ body, edge }) => [
      ...outlined(edge, body, HEART),
      [SHADE, "M40-26C53 6 16 27 0 41L-13 30C14 22 40 2 40-26z"],
      [SHEEN, "M-31-11Q-33-23-22-25", 7],
    ],
  },
  key: {
    stance: "floats",
    paint: ({ body, edge }) => [
      [edge, KEY, 21],
      [body, KEY, 12],
      [SHEEN, "M-36-22A16 16 0 0 1-21-37", 4.5],
    ],
  },
  chest: {
    stance: "block",
    paint: ({ body, edge, light, dark }) => [
      ...outlined(edge, body, CHEST),
      [light, "M-42-5V-14Q-42-37-20-37H20Q42-37 42-14V-5z"],
      [dark, "M-42 29H42V35Q42 40 37 40H-37Q-42 40-42 35z"],
      ["goldEdge", "M-33-34-21-37V40H-33zM33-34 21-37V40H33z"],
      ["gold", "M-31-35-23-37V40H-31zM31-35 23-37V40H31z"],
      [edge, "M-42-4H42", 5],
      ["#5c3a00", box(-15, -17, 15, 21, 8)],
      ["gold", box(-12, -14, 12, 18, 6)],
      ["#3a2400", `${circle(0, -2, 5.5)}M-2 0-4 12H4L2 0z`],
    ],
  },
  crate: {
    stance: "block",
    labelY: 0,
    paint: ({ body, edge, light, dark }) => [
      ...outlined(edge, body, box(-42, -42, 42, 42, 4)),
      [dark, "M-29-29H29V29H-29z"],
      [SHADE, "M-10-28V28M10-28V28", 3],
      [SHADE, "M-27-23 27 31M27-23-27 31", 13],
      [body, "M-28-28 28 28M28-28-28 28", 12],
      [light, "M-37-38H37", 6],
      [SHADE, "M-42 36H42V38Q42 42 38 42H-38Q-42 42-42 38z"],
      [edge, around(4, (x, y) => circle((x - y) * 33, (x + y) * 33, 2.8))],
    ],
  },
  target: {
    stance: "flat",
    paint: ({ line }) => [
      [`${line}2e`, circle(0, 0, 33)],
      [line, circle(0, 0, 33) + around(4, (x, y) => `M${x * 23} ${y * 23} ${x * 44} ${y * 44}`), 8],
      [line, circle(0, 0, 10)],
    ],
  },
  flag: {
    stance: "stands",
    paint: ({ body, edge }) => [
      ["shadow", "M-46 41a20 6 0 0 0 40 0 20 6 0 0 0-40 0z"],
      ...outlined(edge, body, FLAG),
      [SHADE, "M9-35Q24-30 41-35L29-13 41 6Q24 11 9 6z"],
      ["stem", "M-26-38V39", 9],
      ["goldEdge", circle(-26, -41, 8)],
      ["gold", circle(-26, -41, 5.5)],
    ],
  },
  ring: {
    stance: "flat",
    labelY: 0,
    paint: ({ line }) => [
      [`${line}38`, circle(0, 0, 34), 25],
      [line, circle(0, 0, 34), 12],
      ["#ffffff80", "M-32-11A34 34 0 0 1-11-32", 4],
    ],
  },
  stone: {
    stance: "block",
    labelY: -3,
    paint: ({ body, edge, light, dark }) => [
      [edge, STONE, 7],
      [body, STONE],
      [light, "M-29-42 19-44 13-29-22-28-31-15-43-24z"],
      [dark, "M42-27 44 27 31 43-30 44-44 29-24 27 20 25 30 12 29-19z"],
      [dark, "M13-29 3-15 10-5M-24 27-17 13", 4],
    ],
  },
  mine: {
    stance: "block",
    labelY: 0,
    paint: ({ body, edge, light }) => [
      ...outlined(edge, light, PRONGS),
      [edge, circle(0, 0, 34)],
      [body, circle(0, 0, 31)],
      [SHADE, "M22-22A31 31 0 1 1-22 22 38 38 0 0 0 22-22z"],
      [SHEEN, "M-22-6A23 23 0 0 1-6-22", 5],
      ["#ffffff", circle(0, 0, 11)],
      ["danger", circle(0, 0, 8)],
    ],
  },
  flame: {
    stance: "stands",
    labelY: 14,
    paint: ({ body, edge }) => [
      [edge, FLAME, 7],
      [body, FLAME],
      ["#ffe27ad9", "M1-10C6 4 21 10 21 24 21 35 12 41 0 41S-20 35-20 24C-20 12-6 6 1-10z"],
      ["#ffffff", "M0 16C4 23 10 26 10 32 10 38 5 41 0 41S-10 38-10 32C-10 26-3 23 0 16z"],
    ],
  },
  skull: {
    stance: "stands",
    paint: ({ body, edge, ink }) => [
      ...outlined(edge, body, SKULL),
      [SHADE, "M31-29C46-10 38 13 23 19V34Q23 41 16 41V14C30 8 36-10 31-29z"],
      [ink, `${circle(-16, -4, 11)}${circle(16, -4, 11)}M0 8-6 20H6z`],
      [ink, "M-8 30V39M8 30V39", 4.5],
      [SHEEN, "M-26-23Q-21-30-12-32", 5],
    ],
  },
  "arrow-up": arrow(0, -1),
  "arrow-down": arrow(0, 1),
  "arrow-left": arrow(-1, 0),
  "arrow-right": arrow(1, 0),
};

/** For a kind that no twist has given a style. */
export const PLAIN_SHAPE: ShapeArt = {
  stance: "stands",
  labelY: 0,
  paint: ({ body, edge }) => outlined(edge, body, box(-24, -24, 24, 24, 12)),
};

/** One cell of wall. */
export const WALL_ART: Art = [
  ["wallSide", box(-50, -46, 50, 54, 28)],
  ["wall", box(-50, -54, 50, 42, 28)],
];

/** A solid item that does not fill its cell is set in a block of wall. */
export const SETTING_ART: Art = [
  ["wallSide", box(-49, -44, 49, 52, 20)],
  ["wall", box(-49, -52, 49, 42, 20)],
  ["ground", box(-39, -42, 39, 34, 12)],
];
