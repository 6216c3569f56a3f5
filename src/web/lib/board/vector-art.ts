/** The shapes of things, in hundredths of a cell from its centre, with y down the screen. */
import type { FoodKind, PortalKind } from "../../../engine/types.ts";
import { listOf } from "../../../util/lists.ts";
import { TAU } from "./easing.ts";
import type { Art } from "./graphics.ts";
import { circle } from "./palette.ts";

/** A closed path through `points` points round the centre, the first at the top. */
function radial(points: number, radiusOf: (index: number) => number): string {
  const corners = listOf(points, (index) => {
    const angle = (index / points) * TAU;
    return `${Math.sin(angle) * radiusOf(index)} ${-Math.cos(angle) * radiusOf(index)}`;
  });
  return `M${corners.join(" ")}z`;
}

export function star(points: number, outer: number, inner: number): string {
  return radial(points * 2, (index) => (index % 2 ? inner : outer));
}

export const SHADOW: Art = [["shadow", "M-30 39a30 9 0 0 0 60 0 30 9 0 0 0-60 0z"]];
export const SPARKLE = "M0-20Q3-3 20 0 3 3 0 20-3 3-20 0-3-3 0-20z";

const APPLE =
  "M0-23C14-35 39-29 39 1 39 25 23 42 11 42 6 42 4 40 0 40S-6 42-11 42C-23 42-39 25-39 1-39-29-14-35 0-23z";
const APPLE_TRIM: Art = [
  [
    "#0000001f",
    "M38-8C43 22 24 42 11 42 6 42 4 40 0 40S-6 42-11 42C-18 42-26 36-32 27 0 42 34 24 38-8z",
  ],
  ["#ffffffa6", "M-26 1Q-27-12-17-16", 7],
  ["stem", "M0-22Q0-34-6-41", 6],
  ["leaf", "M2-31C4-45 16-50 29-47 27-34 15-28 2-31z"],
];
const BOLT = "M12-42-27 7H-4L-12 42 27-9H4z";

export const FOOD: Record<FoodKind, Art> = {
  apple: [["food", APPLE], ...APPLE_TRIM],
  golden: [
    ["goldEdge", APPLE, 6],
    ["gold", APPLE],
    ...APPLE_TRIM,
    ["#ffffff", "M5-9Q8 4 21 7 8 10 5 23 2 10-11 7 2 4 5-9z"],
  ],
  cherry: [
    ["leaf", "M-22 2Q-16-24 6-38 18-20 22 6", 5],
    ["leaf", "M6-38C14-49 29-48 39-39 29-29 14-29 6-38z"],
    ["cherry", circle(-22, 17, 21) + circle(22, 22, 21)],
    ["#ffffffa6", "M-33 15q1-7 7-9M11 20q1-7 7-9", 5],
  ],
  melon: [
    ["leaf", "M-47-20 47-6A47.5 47.5 0 0 1-47-20z", 4],
    ["leaf", "M-47-20 47-6A47.5 47.5 0 0 1-47-20z"],
    ["#f1fadb", "M-41-21 42-8.5A42 42 0 0 1-41-21z"],
    ["#fa5764", "M-36-21 37-10A37 37 0 0 1-36-21z"],
    ["#3a1c22", "M-20-7l-3 4M-2 3v5M18-1l2 4", 6],
  ],
};

export const BOOST_ART: Art = [
  ["goldEdge", BOLT, 14],
  ["gold", BOLT, 5],
  ["gold", BOLT],
];

const SPIKES = "M-41 30-28-16-16 22 0-38 16 22 28-16 41 30z";
export const HAZARD_ART: Art = [
  ["spikes", SPIKES, 4],
  ["spikes", SPIKES],
  ["#8b8499", "M-28-16-41 30h13zM0-38-16 22v8H0zM28-16 16 22v8h12z"],
  ["danger", "M-40 35H40", 11],
];

const SWIRL = "M0-29Q22-31 32-12M25 14.5Q16 34.5-6 34M-25 14.5Q-38-3.5-26-22";
const PORTAL_CENTRE = ["portalDeep", circle(0, 0, 26)] as const;
const ARMS: Art = [["#ffffffd9", SWIRL, 5]];

/** The frame stands still, and the swirl turns on it. */
export const PORTALS: Record<PortalKind, { frame: Art; swirl: Art }> = {
  static: { frame: [["portal", circle(0, 0, 47)], PORTAL_CENTRE], swirl: ARMS },
  tunnel: {
    frame: [["portal", "M-47 37V0a47 47 0 0 1 94 0V37q0 10-10 10H-37q-10 0-10-10z"], PORTAL_CENTRE],
    swirl: ARMS,
  },
  random: {
    frame: [],
    swirl: [["portal", star(8, 47, 35), 7], ["portal", star(8, 47, 35)], PORTAL_CENTRE, ...ARMS],
  },
  exit: {
    frame: [["#62c3f540", circle(0, 0, 47)]],
    swirl: [
      ["portal", circle(0, 0, 38), 11],
      ["portalLine", "M0 0C-2-14 18-17 25-5M0 0C13 5 6 24-8 24M0 0C-11 9-24-7-17-19", 7],
    ],
  },
  "next-level": {
    frame: [],
    swirl: [["gold", star(12, 62, 44)], ["portal", circle(0, 0, 46)], PORTAL_CENTRE, ...ARMS],
  },
};

export const NEXT_LEVEL_SIGN: Art = [["gold", star(5, 21, 9.5)]];

export const DESTINATION: Art = [
  ["#f5841f33", "M0-42 42 0 0 42-42 0z"],
  ["destination", "M0-43 43 0 0 43-43 0z", 9],
];

/** What a body comes out of where no portal stands. */
export const HOLE: Art = [
  ["portal", circle(0, 0, 48)],
  ["portalDeep", circle(0, 0, 38)],
];
