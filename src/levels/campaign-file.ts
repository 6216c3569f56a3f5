/** Our format for a named list of levels: a header, then each level after a line of dashes. */
import { LEVEL_LIMITS } from "./level-limits.ts";
import { hasTwists, type LevelPlan, nameOrDefault } from "./level-plan.ts";
import { readHeaderEntries, textIn } from "./read-header.ts";
import { parseLines } from "./read-level.ts";
import {
  errorAfter,
  errorAtLine,
  type LevelReader,
  type SourceLine,
  withBlocks,
  withoutBlocks,
} from "./source-lines.ts";
import { TwistBlockWriter } from "./twist-blocks.ts";
import { writeBoard } from "./write-level.ts";

const VERSION = { key: "snakeyard-campaign", newest: 2, noun: "campaign" };
const VERSION_LINE = new RegExp(String.raw`^${VERSION.key}\s*:`, "i");
const DIVIDER = "---";

export function isCampaign(lines: readonly SourceLine[]): boolean {
  return lines.some(({ text }) => VERSION_LINE.test(text));
}

export function readCampaign(lines: readonly SourceLine[]): {
  name: string;
  readers: LevelReader[];
} {
  let name = "";
  const headLength = lines.findIndex(isDivider);
  const head = headLength < 0 ? lines : lines.slice(0, headLength);
  // A twist above the first level belongs to every level.
  const common = head.filter(({ block }) => block);
  const body = readHeaderEntries([...withoutBlocks(head), ...lines.slice(head.length)], {
    version: VERSION,
    once: { name: (text) => (name = textIn(text, "name")) },
  });
  const levels = splitLevels(body);
  if (levels.length === 0) {
    throw errorAfter(lines, `the campaign has no levels. Begin each with a line "${DIVIDER}".`);
  }
  const readers = levels.map(
    (level) => () => withBlocks(parseLines(withoutBlocks(level)), [...common, ...level]),
  );
  return { name: nameOrDefault(name), readers };
}

function isDivider({ text }: SourceLine): boolean {
  return text.startsWith(DIVIDER) && !/[^-]/.test(text);
}

/** No level is read before all are counted, so that too many are refused at once. */
function splitLevels(lines: readonly SourceLine[]): SourceLine[][] {
  const levels: SourceLine[][] = [];
  let level: SourceLine[] | undefined;
  for (const line of lines) {
    if (isDivider(line)) {
      level = [];
      continue;
    }
    if (!level) throw errorAtLine(line, `put a line "${DIVIDER}" before each level.`);
    if (level.length === 0 && line.block) throw errorAtLine(line, "put a twist after its level.");
    if (level.length === 0 && levels.push(level) > LEVEL_LIMITS.levels) {
      throw errorAtLine(line, `a campaign has at most ${LEVEL_LIMITS.levels} levels.`);
    }
    level.push(line);
  }
  return levels;
}

/** @param plans They are taken one at a time, so they need not all be held at once. */
export function formatCampaign(name: string, plans: Iterable<LevelPlan>): string {
  const blocks = new TwistBlockWriter();
  const levels = [];
  let version = 1;
  for (const plan of plans) {
    levels.push(writeBoard(plan) + blocks.write(plan.carried));
    if (hasTwists(plan)) version = VERSION.newest;
  }
  const header = `${VERSION.key}: ${version}\nname: ${nameOrDefault(name)}\n`;
  return [header, ...levels].join(`\n${DIVIDER}\n`);
}
