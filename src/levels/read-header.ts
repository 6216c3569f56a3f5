import type { FixedPortal } from "../engine/board.ts";
import { anyOf, messageOf, quote } from "../engine/input-error.ts";
import { check, checkVersion, oneOf, text, wholeNumber } from "../engine/schema.ts";
import {
  DEFAULT_GOAL,
  DEFAULT_LEVEL_NAME,
  LEVEL_LIMITS,
  LevelError,
  type LevelPlan,
} from "./level-plan.ts";
import { LEVEL_VERSION, VERSION_KEY } from "./symbols.ts";

/** A line of a file, without the blanks around it. */
export interface SourceLine {
  text: string;
  number: number;
  /** The column of its first character. */
  column: number;
}

type Settings = Pick<
  LevelPlan,
  "name" | "author" | "hint" | "edges" | "goal" | "tickMs" | "startLength"
>;

/** A portal given by coordinates, for when the picture has no letter or no room for it. */
export interface ListedPortal extends Required<FixedPortal> {
  line: SourceLine;
}

const LONGEST_HINT = 200;

const numberIn = (value: string, max: number, key: string): number =>
  check(wholeNumber(1, max), /^\d+$/.test(value) ? Number(value) : value, key);

const SETTINGS: Record<string, (value: string) => Partial<Settings>> = {
  name: (value) => ({
    name: check(text(LEVEL_LIMITS.nameLength), value, "name") || DEFAULT_LEVEL_NAME,
  }),
  author: (value) => ({ author: check(text(LEVEL_LIMITS.nameLength), value, "author") }),
  hint: (value) => ({ hint: check(text(LONGEST_HINT), value, "hint") }),
  edges: (value) => ({ edges: check(oneOf(["wrap", "solid"]), value.toLowerCase(), "edges") }),
  goal: (value) => ({ goal: numberIn(value, LEVEL_LIMITS.goal, "goal") }),
  speed: (value) => ({
    tickMs: numberIn(value.replace(/ ?ms$/i, ""), LEVEL_LIMITS.tickMs, "speed (ms a step)"),
  }),
  length: (value) => ({ startLength: numberIn(value, LEVEL_LIMITS.startLength, "length") }),
};

const LISTED_KINDS: Record<string, "static" | "tunnel"> = { portal: "static", tunnel: "tunnel" };

export function isHeaderLine(line: SourceLine): boolean {
  return line.text.includes(":");
}

export function readHeader(lines: readonly SourceLine[]): {
  settings: Settings;
  listedPortals: ListedPortal[];
} {
  const entries = lines.map(splitEntry);
  // The version comes first, whatever its line: a newer file may have keys that we don't know.
  for (const entry of entries.filter(({ key }) => key === VERSION_KEY)) {
    located(entry, () => checkVersion(Number(entry.value) || entry.value, LEVEL_VERSION, "level"));
  }

  const settings: Settings = {
    name: DEFAULT_LEVEL_NAME,
    author: "",
    hint: "",
    edges: "wrap",
    goal: DEFAULT_GOAL,
    tickMs: null,
    startLength: 1,
  };
  const listedPortals: ListedPortal[] = [];
  const seen = new Set<string>();
  for (const entry of entries) {
    const { key, value, line } = entry;
    const kind = Object.hasOwn(LISTED_KINDS, key) ? LISTED_KINDS[key] : undefined;
    const read = Object.hasOwn(SETTINGS, key) ? SETTINGS[key] : undefined;
    if (kind) {
      listedPortals.push(readListedPortal(entry, kind));
    } else if (seen.has(key)) {
      throw new LevelError(line.number, line.column, `${quote(key)} is given twice.`);
    } else if (read) {
      Object.assign(
        settings,
        located(entry, () => read(value)),
      );
    } else if (key !== VERSION_KEY) {
      const keys = anyOf([...Object.keys(SETTINGS), ...Object.keys(LISTED_KINDS)]);
      throw new LevelError(
        line.number,
        line.column,
        `${quote(key)} is no header key. Use ${keys}.`,
      );
    }
    seen.add(key);
  }
  return { settings, listedPortals };
}

interface Entry {
  key: string;
  value: string;
  valueColumn: number;
  line: SourceLine;
}

function splitEntry(line: SourceLine): Entry {
  const colon = line.text.indexOf(":");
  const value = line.text.slice(colon + 1).trim();
  return {
    key: line.text.slice(0, colon).trim().toLowerCase(),
    // Some systems save an accent apart from its letter.
    value: value.normalize("NFC"),
    valueColumn: line.column + line.text.length - value.length,
    line,
  };
}

function located<Result>(entry: Entry, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new LevelError(entry.line.number, entry.valueColumn, messageOf(error));
  }
}

function readListedPortal(entry: Entry, kind: ListedPortal["kind"]): ListedPortal {
  const match = /^(\d+) ?, ?(\d+) to (\d+) ?, ?(\d+)$/i.exec(entry.value.replace(/\s+/g, " "));
  if (!match) {
    const cause = `write a ${entry.key} as "x,y to x,y", not as ${quote(entry.value)}.`;
    throw new LevelError(entry.line.number, entry.valueColumn, cause);
  }
  const [x = 0, y = 0, toX = 0, toY = 0] = match.slice(1).map(Number);
  return { x, y, kind, to: { x: toX, y: toY }, line: entry.line };
}
