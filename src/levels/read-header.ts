import type { FixedPortal, SnakeStart } from "../engine/board.ts";
import { isDirection } from "../engine/directions.ts";
import { MAX_SIDE } from "../engine/types.ts";
import { isTwistId, TWIST_IDS, type TwistId } from "../twist-api/built-in-ids.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { checkVersion } from "../util/format-version.ts";
import { check, oneOf, text, wholeNumber } from "../util/schema.ts";
import { SOURCE_EXTENSION } from "../util/source-files.ts";
import { anyOf, quote } from "../util/text.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";
import {
  DEFAULT_SETTINGS,
  headerText,
  LevelError,
  nameOrDefault,
  normaliseAccents,
} from "./level-plan.ts";
import { errorAtLine, type SourceLine } from "./source-lines.ts";
import { LEVEL_VERSIONS, NO_DESTINATION, VERSION_KEY } from "./symbols.ts";

type LevelSettings = typeof DEFAULT_SETTINGS;

/** A thing given by coordinates, for when the picture has no symbol or no room for it. */
type Listed<Thing> = Thing & { line: SourceLine };

export function textIn(value: string, key: string, max: number = LEVEL_LIMITS.nameLength): string {
  return headerText(check(text(max), value, key), max);
}

const numberIn = (value: string, max: number, key: string): number =>
  check(wholeNumber(1, max), /^\d+$/.test(value) ? Number(value) : value, key);

/** A fault in one word of a value. */
class WordError extends InputError {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

function readTwists(value: string): Partial<LevelSettings> {
  const twists: TwistId[] = [];
  for (const { 0: word, index } of value.matchAll(/[^\s,]+/g)) {
    const id = word.toLowerCase();
    if (SOURCE_EXTENSION.test(word)) {
      throw new WordError(
        index,
        `the header names only built-in twists. Put the text of ${quote(word)} below the picture, between the lines "=== twist: NAME" and "=== end".`,
      );
    }
    if (!isTwistId(id)) {
      throw new WordError(index, `${quote(word)} is no built-in twist. Use ${anyOf(TWIST_IDS)}.`);
    }
    if (twists.includes(id)) throw new WordError(index, `${quote(id)} is listed twice.`);
    twists.push(id);
  }
  return twists.length > 0 ? { twists } : {};
}

const SETTINGS: Record<string, (value: string) => Partial<LevelSettings>> = {
  name: (value) => ({ name: nameOrDefault(textIn(value, "name")) }),
  author: (value) => ({ author: textIn(value, "author") }),
  hint: (value) => ({ hint: textIn(value, "hint", LEVEL_LIMITS.hintLength) }),
  edges: (value) => ({ edges: check(oneOf(["wrap", "solid"]), value.toLowerCase(), "edges") }),
  goal: (value) => ({ goal: numberIn(value, LEVEL_LIMITS.goal, "goal") }),
  speed: (value) => ({
    tickMs: numberIn(value.replace(/ ?ms$/i, ""), LEVEL_LIMITS.tickMs, "speed (ms a step)"),
  }),
  length: (value) => ({ startLength: numberIn(value, LEVEL_LIMITS.startLength, "length") }),
  twists: readTwists,
};

export function isHeaderLine(line: SourceLine): boolean {
  return line.text.includes(":");
}

export function readHeader(lines: readonly SourceLine[]): {
  settings: LevelSettings;
  portals: Listed<FixedPortal>[];
  starts: Listed<SnakeStart>[];
  /** The lines after the header. */
  rows: readonly SourceLine[];
} {
  const settings = { ...DEFAULT_SETTINGS };
  const portals: Listed<FixedPortal>[] = [];
  const starts: Listed<SnakeStart>[] = [];
  const once = Object.entries(SETTINGS).map(([key, read]): [string, ReadValue] => [
    key,
    (value) => Object.assign(settings, read(value)),
  ]);
  const rows = readHeaderEntries(lines, {
    version: { key: VERSION_KEY, newest: LEVEL_VERSIONS.twisted, noun: "level" },
    once: Object.fromEntries(once),
    repeated: {
      portal: (value, line) =>
        portals.push({ ...readPortal(value, "portal"), kind: "static", line }),
      tunnel: (value, line) =>
        portals.push({ ...readPortal(value, "tunnel"), kind: "tunnel", line }),
      start: (value, line) => {
        if (starts.push({ ...readStart(value), line }) <= LEVEL_LIMITS.starts) return;
        throw new InputError(`a level has at most ${LEVEL_LIMITS.starts} start snakes.`);
      },
    },
  });
  return { settings, portals, starts, rows };
}

/** What it throws is reported at the value's place. */
type ReadValue = (value: string, line: SourceLine) => unknown;

interface HeaderSpec {
  version: { key: string; newest: number; noun: string };
  once: Record<string, ReadValue>;
  repeated?: Record<string, ReadValue>;
}

/** Hands each leading `key: value` line to the reader of its key, and returns the lines after. */
export function readHeaderEntries(
  lines: readonly SourceLine[],
  { version, once, repeated }: HeaderSpec,
): readonly SourceLine[] {
  const end = lines.findIndex((line) => !isHeaderLine(line));
  const entries = (end < 0 ? lines : lines.slice(0, end)).map(splitEntry);
  // The version comes first, whatever its line: a newer file may have keys that we don't know.
  for (const entry of entries.filter(({ key }) => key === version.key)) {
    withLocation(entry, (value) =>
      checkVersion(Number(value) || value, version.newest, version.noun),
    );
  }

  const readers = new Map(Object.entries({ ...once, ...repeated }));
  const seen = new Set<string>();
  for (const entry of entries) {
    const { key, line } = entry;
    const read = readers.get(key);
    if (seen.has(key)) throw errorAtLine(line, `${quote(key)} is given twice.`);
    if (read) {
      withLocation(entry, read);
    } else if (key !== version.key) {
      throw errorAtLine(line, `${quote(key)} is no header key. Use ${anyOf([...readers.keys()])}.`);
    }
    if (!repeated?.[key]) seen.add(key);
  }
  return lines.slice(entries.length);
}

interface HeaderEntry {
  key: string;
  value: string;
  valueColumn: number;
  line: SourceLine;
}

function splitEntry(line: SourceLine): HeaderEntry {
  const colon = line.text.indexOf(":");
  const value = line.text.slice(colon + 1).trim();
  const key = line.text.slice(0, colon).trim().toLowerCase();
  return {
    key: key === "twist" ? "twists" : key,
    value: normaliseAccents(value),
    valueColumn: line.column + line.text.length - value.length,
    line,
  };
}

function withLocation({ value, valueColumn, line }: HeaderEntry, read: ReadValue): void {
  try {
    read(value, line);
  } catch (error) {
    const offset = error instanceof WordError ? error.offset : 0;
    throw new LevelError(line.number, valueColumn + offset, messageOf(error));
  }
}

const CELL = String.raw`(\d+)\s*,\s*(\d+)`;
const PORTAL = new RegExp(String.raw`^${CELL}\s+to\s+(?:${CELL}|${NO_DESTINATION})$`, "i");
const START = new RegExp(String.raw`^${CELL}\s+([a-z]+)(?:\s+(\d+))?$`);

function readPortal(value: string, key: string): Omit<FixedPortal, "kind"> {
  const [, x, y, toX, toY] = PORTAL.exec(value) ?? [];
  if (!x) throw new InputError(`write a ${key} as "x,y to x,y", not as ${quote(value)}.`);
  const entrance = { x: Number(x), y: Number(y) };
  return toX ? { ...entrance, to: { x: Number(toX), y: Number(toY) } } : entrance;
}

function readStart(value: string): SnakeStart {
  const [, x, y, heading, cells = "1"] = START.exec(value.toLowerCase()) ?? [];
  if (!isDirection(heading)) {
    throw new InputError(
      `write a start as "x,y heading cells", as in "4,2 right 3", not as ${quote(value)}.`,
    );
  }
  return {
    x: Number(x),
    y: Number(y),
    heading,
    cells: numberIn(cells, MAX_SIDE, "a start's cells"),
  };
}
