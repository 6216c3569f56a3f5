/** GNOME Nibbles' `.gnl`: a bare grid, in the old alphabet of letters or the new one of lines. */
import { type FixedPortal, isOnBoard, mouthsOf, type SnakeStart } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import type { Cell, Direction } from "../engine/types.ts";
import { counted, quote } from "../util/text.ts";
import { cellKey, cellsOfStart, DEFAULT_SETTINGS, inReadingOrder } from "./level-plan.ts";
import { isHeaderLine } from "./read-header.ts";
import {
  errorAfter,
  errorAtCell,
  errorAtLine,
  type ParsedLevel,
  type SourceLine,
} from "./source-lines.ts";

const SIZE = { width: 92, height: 66 };
const WORM_LENGTH = 5;

const FLOORS = "a.+";
const WALLS = "bcdefghijkl┃━┗┛┏┓┻┣┫┳╋";
const MARKS: Record<string, Direction> = {
  m: "up",
  n: "left",
  o: "down",
  p: "right",
  "▲": "up",
  "◀": "left",
  "▼": "down",
  "▶": "right",
};
const RANDOM_WARP = "Q";
const WARPS = "RSTUVWXYZ";
const ALPHABET = new Set(
  FLOORS + WALLS + Object.keys(MARKS).join("") + RANDOM_WARP + WARPS + WARPS.toLowerCase(),
);

/** Our format has none of the new alphabet's shapes, and no small letter twice but "o" and "v". */
const SIGNATURE = /[┃━┗┛┏┓┻┣┫┳╋▲◀▼▶]|([a-l])\1{3}/;

interface Tile extends Cell {
  symbol: string;
}

export function isNibbles(lines: readonly SourceLine[]): boolean {
  const [first] = lines;
  return (
    first !== undefined && !isHeaderLine(first) && lines.some(({ text }) => SIGNATURE.test(text))
  );
}

export function readNibbles(rows: readonly SourceLine[]): ParsedLevel {
  const errorAt: ParsedLevel["errorAt"] = (cell, cause) => errorAtCell(rows, cell, cause);
  const all = readTiles(rows);
  const warps = all.filter(({ symbol }) => (RANDOM_WARP + WARPS).includes(symbol));
  const cutOff = warps.find((warp) => !cellsOfWarp(warp).every((cell) => isOnBoard(SIZE, cell)));
  if (cutOff) {
    const cause =
      "a warp's letter is its bottom right cell, so it can't be in the first row or column.";
    throw errorAt(cutOff, cause);
  }
  const covered = new Set(warps.flatMap(cellsOfWarp).map(cellKey));
  const tiles = all.filter((tile) => !covered.has(cellKey(tile)));

  const portals = [
    ...warps
      .filter(({ symbol }) => symbol === RANDOM_WARP)
      .flatMap(cellsOfWarp)
      .map((cell): FixedPortal => ({ ...cell, kind: "random" })),
    ...Array.from(WARPS).flatMap((letter) => {
      const entrances = warps.filter(({ symbol }) => symbol === letter);
      const exits = tiles.filter(({ symbol }) => symbol === letter.toLowerCase());
      return portalsOfLetter(entrances, exits, errorAt);
    }),
  ];
  const plan = {
    ...DEFAULT_SETTINGS,
    ...SIZE,
    name: "Nibbles level",
    startLength: WORM_LENGTH,
    walls: tiles.filter(({ symbol }) => WALLS.includes(symbol)).map(({ x, y }) => ({ x, y })),
    hazards: [],
    portals: portals.sort(inReadingOrder),
    starts: tiles.flatMap((tile) => {
      const heading = MARKS[tile.symbol];
      return heading ? [wormAheadOf(tile, heading)] : [];
    }),
  };
  return { plan, errorAt };
}

/** The tiles that are not plain floor, in reading order. */
function readTiles(rows: readonly SourceLine[]): Tile[] {
  const { width, height } = SIZE;
  const rowCount = `a GNOME Nibbles level has ${height} rows, and this has ${rows.length}.`;
  if (rows[height]) throw errorAtLine(rows[height], rowCount);
  if (rows.length < height) throw errorAfter(rows, rowCount);
  return rows.flatMap(({ text }, index) => {
    const y = height - 1 - index;
    const tiles = Array.from(text.slice(0, width + 1), (symbol, x) => ({ x, y, symbol }));
    const unknown = tiles.find(({ symbol }) => !ALPHABET.has(symbol));
    if (unknown) {
      throw errorAtCell(
        rows,
        unknown,
        `${quote(unknown.symbol)} stands for nothing in GNOME Nibbles.`,
      );
    }
    if (text.length !== width) {
      const cause = `this row has ${counted(text.length, "cell")}, and one in GNOME Nibbles has ${width}.`;
      throw errorAtCell(rows, { x: Math.min(text.length, width), y }, cause);
    }
    return tiles.filter(({ symbol }) => !FLOORS.includes(symbol));
  });
}

function cellsOfWarp({ x, y }: Cell): Cell[] {
  return [
    { x: x - 1, y: y + 1 },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y },
  ];
}

function portalsOfLetter(
  entrances: Tile[],
  exits: Tile[],
  errorAt: ParsedLevel["errorAt"],
): FixedPortal[] {
  const [warp] = entrances;
  if (!warp) return [];
  const [, partner, third] = [...entrances, ...exits];
  const name = `warp "${warp.symbol}"`;
  if (third) throw errorAt(third, `${name} has a third end.`);
  if (!partner) {
    throw errorAt(
      warp,
      `${name} needs an exit "${warp.symbol.toLowerCase()}", or a second "${warp.symbol}".`,
    );
  }
  return cellsOfWarp(warp).flatMap((cell): FixedPortal[] =>
    exits.length > 0
      ? [{ ...cell, kind: "static", to: { x: partner.x, y: partner.y } }]
      : mouthsOf(cell, { x: cell.x + partner.x - warp.x, y: cell.y + partner.y - warp.y }),
  );
}

/** Where a worm crosses an edge, the part before the edge is stacked on its tail. */
function wormAheadOf(mark: Cell, heading: Direction): SnakeStart {
  const { width, height } = SIZE;
  const { x, y } = cellToward(mark, heading, WORM_LENGTH);
  const worm = { x: (x + width) % width, y: (y + height) % height, heading, cells: WORM_LENGTH };
  return { ...worm, cells: cellsOfStart(worm).filter((cell) => isOnBoard(SIZE, cell)).length };
}
