/** Our format for a named list of levels: a header, then each level after a line of dashes. */
import { LEVEL_LIMITS, type LevelPlan, nameOrDefault } from "./level-plan.ts";
import { readHeaderEntries, textIn } from "./read-header.ts";
import { parseLines } from "./read-level.ts";
import { errorAfter, errorAtLine, type LevelReader, type SourceLine } from "./source-lines.ts";
import { writeLevel } from "./write-level.ts";

const VERSION = { key: "snakeyard-campaign", newest: 1, noun: "campaign" };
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
  const body = readHeaderEntries(lines, {
    version: VERSION,
    once: { name: (text) => (name = textIn(text, "name")) },
  });
  const levels = splitLevels(body);
  if (levels.length === 0) {
    throw errorAfter(lines, `the campaign has no levels. Begin each with a line "${DIVIDER}".`);
  }
  return { name: nameOrDefault(name), readers: levels.map((level) => () => parseLines(level)) };
}

/** No level is read before all are counted, so that too many are refused at once. */
function splitLevels(lines: readonly SourceLine[]): SourceLine[][] {
  const levels: SourceLine[][] = [];
  let level: SourceLine[] | undefined;
  for (const line of lines) {
    if (line.text.startsWith(DIVIDER) && !/[^-]/.test(line.text)) {
      level = [];
      continue;
    }
    if (!level) throw errorAtLine(line, `put a line "${DIVIDER}" before each level.`);
    if (level.length === 0 && levels.push(level) > LEVEL_LIMITS.levels) {
      throw errorAtLine(line, `a campaign has at most ${LEVEL_LIMITS.levels} levels.`);
    }
    level.push(line);
  }
  return levels;
}

export function formatCampaign(name: string, plans: readonly LevelPlan[]): string {
  return joinCampaign(name, plans.map(writeLevel));
}

/** Like `formatCampaign`, for levels that are written already. */
export function joinCampaign(name: string, levels: readonly string[]): string {
  const header = `${VERSION.key}: ${VERSION.newest}\nname: ${nameOrDefault(name)}\n`;
  return [header, ...levels].join(`\n${DIVIDER}\n`);
}
