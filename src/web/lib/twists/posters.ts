/** Small scenes that show what a twist does, for its tile. All have the same size. */
import { directionBetween } from "../../../engine/directions.ts";
import type { BoardItem, Cell, ItemShape, ItemStyle, Position } from "../../../engine/types.ts";
import type { TwistInfo } from "../../../game/twists/twist-program.ts";
import { checkTwistInfo } from "../../../game/twists/twist-info.ts";
import type { TwistId } from "../../../twist-api/built-in-ids.ts";
import { BUILT_IN_TWISTS } from "../../../twists/index.ts";
import { posedPosition, posedSnake } from "../board/posed-position.ts";
import type { Hint, Scene } from "../board/scene.ts";

/** So few cells can still be read on a small tile. */
const POSTER_SIZE = { width: 4, height: 3 } as const;

interface Poster {
  /** Rows from the top. The snake is 1, 2, 3 … from its head, `*` is an apple and `#` a wall. */
  readonly picture: string;
  /** The other signs: each is the twist's own item of that shape. */
  readonly shapes?: Readonly<Record<string, ItemShape>>;
  readonly labels?: Readonly<Record<string, string>>;
  readonly hints?: readonly Hint[];
  readonly light?: number;
}

const arrow = (x: number, y: number, toX: number, toY: number): Hint => ({
  from: { x, y },
  to: { x: toX, y: toY },
});

const POSTERS: Record<TwistId, Poster> = {
  walls: {
    picture: `
      . # . #
      2 1 . *
      3 . # .`,
  },
  warp: {
    picture: `
      3 2 1 *
      . . . .
      * . . .`,
    hints: [arrow(3, 1.8, 0, 0)],
  },
  flip: {
    picture: `
      8 . . 1
      7 . . 2
      6 5 4 3`,
    hints: [arrow(2.5, 1.8, 0, 1.8), arrow(0.5, 1.8, 3, 1.8)],
  },
  runaway: {
    picture: `
      . * . .
      3 . . .
      2 1 . .`,
    hints: [arrow(1, 2, 3.5, -0.5)],
  },
  keys: {
    picture: `
      . . . c
      2 1 k .
      3 . . .`,
    shapes: { k: "key", c: "chest" },
  },
  crates: {
    picture: `
      . . . .
      2 1 c t
      3 4 . .`,
    shapes: { c: "crate", t: "target" },
  },
  poison: {
    picture: `
      . . p *
      2 1 . .
      3 . . p`,
    shapes: { p: "mushroom" },
  },
  statues: {
    picture: `
      s s s .
      s . . 1
      . 4 3 2`,
    shapes: { s: "stone" },
  },
  mines: {
    picture: `
      1 . o .
      2 o m o
      3 . o .`,
    shapes: { m: "mine", o: "ring" },
    labels: { m: "3" },
  },
  lantern: {
    picture: `
      . . . *
      . . . .
      2 1 . .`,
    light: 0.7,
  },
  arrows: {
    picture: `
      . . > *
      2 1 ^ .
      3 . . <`,
    shapes: { ">": "arrow-right", "^": "arrow-up", "<": "arrow-left" },
  },
  magnet: {
    picture: `
      . . . *
      2 1 . .
      3 . . *`,
    hints: [arrow(3, 2, 1, 1.1), arrow(3, 0, 1, 0.9)],
  },
};

export function twistPoster(id: TwistId): Scene {
  const { picture, shapes = {}, labels = {}, hints, light } = POSTERS[id];
  const itemStyles = checkTwistInfo(BUILT_IN_TWISTS[id], id).items;
  const cellsWith = readPicture(picture);
  const items = Object.entries(shapes).flatMap(([sign, shape]) => {
    const [kind = "", style] =
      Object.entries(itemStyles).find(([, one]) => one.shape === shape) ?? [];
    const label = labels[sign];
    return cellsWith(sign).map((at) => ({ ...at, kind, solid: style?.solid ?? false, label }));
  });
  return { ...sceneOf(cellsWith, { items, light }, itemStyles), hints };
}

const ITEMS_PICTURE = `
  f d . b
  2 1 a .
  3 . e c`;

/** A snake among the first few of a twist's items, or before an apple if it has none. */
export function itemsPoster({ items: itemStyles }: Pick<TwistInfo, "items">): Scene {
  const kinds = Object.entries(itemStyles);
  const cellsWith = readPicture(kinds.length > 0 ? ITEMS_PICTURE : ITEMS_PICTURE.replace("a", "*"));
  const items = kinds.flatMap(([kind, { solid }], index): BoardItem[] =>
    cellsWith("abcdef".charAt(index)).map((at) => ({ ...at, kind, solid })),
  );
  return sceneOf(cellsWith, { items }, itemStyles);
}

type CellsWith = (sign: string) => Cell[];

function readPicture(picture: string): CellsWith {
  const { width, height } = POSTER_SIZE;
  const signs = picture.trim().split(/\s+/);
  return (wanted) =>
    signs.flatMap((sign, index) =>
      sign === wanted ? [{ x: index % width, y: height - 1 - Math.floor(index / width) }] : [],
    );
}

function sceneOf(
  cellsWith: CellsWith,
  more: Partial<Position>,
  itemStyles: Record<string, ItemStyle>,
): Scene {
  const body = Array.from("123456789").flatMap(cellsWith);
  const [head, neck] = body;
  const position = posedPosition({
    ...POSTER_SIZE,
    snakes: [posedSnake(body, (head && neck && directionBetween(neck, head)) ?? "right")],
    food: cellsWith("*").map((at) => ({ ...at, kind: "apple", points: 1 })),
    walls: cellsWith("#"),
    ...more,
  });
  return { position, previous: null, events: [], edges: "solid", itemStyles };
}
