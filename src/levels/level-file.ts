/** Files of levels in every format that we read, told apart by their content. */
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import { isCampaign, readCampaign } from "./campaign-file.ts";
import { findErrors } from "./level-errors.ts";
import { headerText, type LevelPlan } from "./level-plan.ts";
import { PlayableLevel } from "./level.ts";
import { checkPlayable, parseLines } from "./read-level.ts";
import { isNibbles, readNibbles } from "./read-nibbles.ts";
import { isNsnake, readNsnake } from "./read-nsnake.ts";
import {
  type LevelReader,
  type ParsedLevel,
  sourceLines,
  withBlocks,
  withoutBlocks,
  withoutComments,
} from "./source-lines.ts";
import { writeBoard } from "./write-level.ts";

export { formatCampaign } from "./campaign-file.ts";

interface FileInfo {
  kind: "level" | "campaign";
  format: "Snakeyard" | "nSnake" | "GNOME Nibbles";
  name: string;
}

interface ParsedFile extends FileInfo {
  readers: LevelReader[];
}

interface LevelFile extends FileInfo {
  /** At least one. They may have errors that make them unfit to play. */
  plans: LevelPlan[];
}

/** @throws A `LevelError` if the text can't be read, or an `InputError` if it is over 16 MB. */
export function readLevelFile(text: string, fileName?: string): LevelFile {
  const { readers, ...info } = parseLevelFile(text, fileName);
  return { ...info, plans: readers.map((read) => read().plan) };
}

/** Like `readLevelFile`, for those who need one level at a time, or to point into the file. */
export function parseLevelFile(text: string, fileName = ""): ParsedFile {
  const all = sourceLines(text);
  const content = withoutComments(all);
  if (isCampaign(content))
    return { kind: "campaign", format: "Snakeyard", ...readCampaign(content) };
  const lines = withoutBlocks(content);

  const single = (format: FileInfo["format"], draft: ParsedLevel): ParsedFile => ({
    kind: "level",
    format,
    name: draft.plan.name,
    readers: [() => withBlocks(draft, content)],
  });
  // In nSnake's grid, a row that begins with ";" is no comment.
  if (isNsnake(lines)) return single("nSnake", readNsnake(withoutBlocks(all)));
  if (!isNibbles(lines)) return single("Snakeyard", parseLines(lines));
  // Its format has no place for a name.
  const { plan, errorAt } = readNibbles(lines);
  const name = nameFromFile(fileName) || plan.name;
  return single("GNOME Nibbles", { plan: { ...plan, name }, errorAt });
}

/** A file's name without its ending, fit to be a level's. */
export function nameFromFile(fileName: string): string {
  return headerText(fileName.replace(/\.\w+$/, ""));
}

/** Every level of a file. @throws A `LevelError` if any is unfit to play. */
export function readLevels(text: string): PlayableLevel[] {
  return parseLevelFile(text).readers.map((read) => levelOf(checkPlayable(read())));
}

/** @throws An `InputError` if the plan has errors. */
export function levelOf(plan: LevelPlan): PlayableLevel {
  const errors = findErrors(plan);
  if (errors.length === 0) return new PlayableLevel(writeBoard(plan), plan.carried);
  throw new InputError(`This level can't be played: ${itemAt(errors, 0).message}`);
}
