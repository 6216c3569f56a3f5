/** nSnake's `.nsnake`: `key=value` lines, and a grid between the lines `start` and `end`. */
import { type Cell, MAX_SIDE } from "../engine/types.ts";
import { counted, quote } from "../util/text.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";
import { DEFAULT_SETTINGS, headerText, nameOrDefault } from "./level-plan.ts";
import {
  checkSize,
  errorAfter,
  errorAtCell,
  errorAtLine,
  type ParsedLevel,
  type SourceLine,
} from "./source-lines.ts";

const WALL = "#";
const HEAD = "@";
const START_LENGTH = 3;

/** Neither kind of line can stand in a level of ours. */
export function isNsnake(lines: readonly SourceLine[]): boolean {
  return lines.some(({ text }) => text === "start" || /^[a-z]+\s*=/i.test(text));
}

export function readNsnake(lines: readonly SourceLine[]): ParsedLevel {
  const { header, rows } = splitFile(lines);
  const values = readValues(header);
  const [firstRow] = rows;
  if (!firstRow) throw errorAfter(lines, 'the grid is missing. It goes between "start" and "end".');
  const { length } = firstRow.text;
  const width = length > 2 * MAX_SIDE ? length : Array.from(firstRow.text).length;
  const height = rows.length;
  checkSize(rows, width);

  const walls: Cell[] = [];
  let head = { x: 1, y: height - 2 };
  rows.forEach((row, index) => {
    const y = height - 1 - index;
    // nSnake cuts a long row. A character takes at most two places in a string.
    const tiles = Array.from(row.text.slice(0, 2 * width)).slice(0, width);
    if (tiles.length < width) {
      const cause = `this row has ${counted(tiles.length, "cell")}, and the first has ${width}. Blanks at either end don't count.`;
      throw errorAtCell(rows, { x: tiles.length, y }, cause);
    }
    tiles.forEach((tile, x) => {
      const isBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      if (isBorder || tile === WALL) walls.push({ x, y });
      if (tile === HEAD) head = { x, y };
    });
  });

  return {
    plan: {
      ...DEFAULT_SETTINGS,
      name: nameOrDefault(values.get("name") ?? ""),
      author: headerText(values.get("author") ?? ""),
      hint: headerText(values.get("comment") ?? "", LEVEL_LIMITS.hintLength),
      edges: "solid",
      startLength: START_LENGTH,
      width,
      height,
      walls,
      hazards: [],
      portals: [],
      starts: [{ ...head, heading: "right", cells: 1 }],
    },
    errorAt: (cell, cause) => errorAtCell(rows, cell, cause),
  };
}

function splitFile(lines: readonly SourceLine[]): { header: SourceLine[]; rows: SourceLine[] } {
  const header: SourceLine[] = [];
  const rows: SourceLine[] = [];
  let opening: SourceLine | null = null;
  for (const line of lines) {
    const word = line.text.toLowerCase();
    if (!opening && word === "start") opening = line;
    else if (opening && word === "end") opening = null;
    else (opening ? rows : header).push(line);
  }
  if (opening) throw errorAtLine(opening, 'this "start" has no "end" after its grid.');
  return { header, rows };
}

/** The last of a repeated key counts. Those in a `[section]` are not the level's. */
function readValues(header: readonly SourceLine[]): Map<string, string> {
  const values = new Map<string, string>();
  let isInSection = false;
  for (const line of header) {
    const { text } = line;
    isInSection ||= text.startsWith("[");
    if (/^[;#[]/.test(text)) continue;
    const equals = text.indexOf("=");
    if (equals < 0) {
      const cause = `${quote(text)} is not "key=value", and is not between "start" and "end".`;
      throw errorAtLine(line, cause);
    }
    if (!isInSection)
      values.set(text.slice(0, equals).trim().toLowerCase(), text.slice(equals + 1));
  }
  return values;
}
