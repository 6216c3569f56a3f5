/** How a level's file holds twists of its own: each source between two lines of "===". */
import { MAX_TWIST_FILE_NAME, MAX_TWIST_SOURCE } from "../twist-api/file-limits.ts";
import { itemAt } from "../util/lists.ts";
import { SOURCE_EXTENSION } from "../util/source-files.ts";
import { linesOf, quote } from "../util/text.ts";
import { type CarriedTwist, headerText, LevelError } from "./level-plan.ts";

const OPENING = /^(={3,})\s*(same\s+)?twist\b\s*:?(.*)$/is;
const CLOSING = /^(={3,})\s*end$/i;
const ENDING_LENGTH = ".mts".length;

/** A twist, with the line of the file on which its source begins. */
export interface TwistBlock {
  twist: CarriedTwist;
  firstLine: number;
}

/** Reads the blocks of one file, from the top down. */
export class TwistBlockReader {
  private readonly lines: readonly string[];
  private readonly latest = new Map<string, TwistBlock>();

  constructor(lines: readonly string[]) {
    this.lines = lines;
  }

  /** The block that opens at that index, if one does, and the index of its last line. */
  blockAt(index: number): { block: TwistBlock; end: number } | undefined {
    const line = itemAt(this.lines, index);
    const [, fence, isSame, name = ""] = OPENING.exec(line.trim()) ?? [];
    if (!fence) return undefined;
    const indent = line.slice(0, line.indexOf(fence));
    const refuse = (cause: string): never => {
      throw new LevelError(index + 1, indent.length + 1, cause);
    };

    if (!SOURCE_EXTENSION.test(name) || name.trim().length > MAX_TWIST_FILE_NAME) {
      refuse(
        `name the twist as in "${fence} twist: sour.ts". The name ends in .ts, .js or .py, and has at most ${MAX_TWIST_FILE_NAME} characters.`,
      );
    }
    const file = fileNameOf(name);
    if (isSame) {
      const block = this.latest.get(file) ?? refuse(`no twist ${quote(file)} stands above.`);
      return { block, end: index };
    }

    const end =
      this.closingAfter(index, fence) ?? refuse(`this twist needs a line "${fence} end" after it.`);
    // A whole file may have been indented, as in a mail, which Python would not forgive.
    const source = this.lines
      .slice(index + 1, end)
      .map((text) => (text.startsWith(indent) ? text.slice(indent.length) : text))
      .join("\n");
    if (source.length > MAX_TWIST_SOURCE) {
      refuse(`a twist has at most ${MAX_TWIST_SOURCE.toLocaleString("en")} characters.`);
    }
    const block = { twist: { file, source }, firstLine: index + 2 };
    this.latest.set(file, block);
    return { block, end };
  }

  /** It looks no further than the next opening, or a forgotten line would swallow whole levels. */
  private closingAfter(opening: number, fence: string): number | undefined {
    for (let index = opening + 1; index < this.lines.length; index++) {
      const line = itemAt(this.lines, index);
      if (fenceOf(line) === fence) return CLOSING.test(line.trim()) ? index : undefined;
    }
    return undefined;
  }
}

/** Writes the blocks of one file. What several levels have is written out once. */
export class TwistBlockWriter {
  private readonly latest = new Map<string, string>();

  write(twists: readonly CarriedTwist[] = []): string {
    return twists.map((twist) => `\n${this.blockOf(asCarried(twist))}\n`).join("");
  }

  private blockOf({ file, source }: CarriedTwist): string {
    if (this.latest.get(file) === source) return `=== same twist: ${file}`;
    this.latest.set(file, source);
    const taken = new Set(source.split("\n").map(fenceOf));
    let fence = "===";
    while (taken.has(fence)) fence += "=";
    return `${fence} twist: ${file}\n${source}\n${fence} end`;
  }
}

/** A twist as a level's file gives it back: with LF line ends, and a name that fits on a line. */
export function asCarried({ file, source }: CarriedTwist): CarriedTwist {
  // The blank keeps a byte order mark that belongs to the source.
  return { file: fileNameOf(file), source: linesOf(` ${source}`).join("\n").slice(1) };
}

/** A name without a known ending is TypeScript's, as it is in the sandbox. */
function fileNameOf(given: string): string {
  const name = headerText(given, MAX_TWIST_FILE_NAME);
  if (SOURCE_EXTENSION.test(name)) return name;
  return `${headerText(name, MAX_TWIST_FILE_NAME - ENDING_LENGTH)}${SOURCE_EXTENSION.exec(given)?.[0] ?? ".ts"}`;
}

function fenceOf(line: string): string | undefined {
  const text = line.trim();
  return (CLOSING.exec(text) ?? OPENING.exec(text))?.[1];
}

/** A text that has one is a level's, however much of it is code. */
export function hasTwistBlock(text: string): boolean {
  return linesOf(text).some((line) => OPENING.test(line.trim()));
}
