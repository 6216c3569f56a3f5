import { type FixedPortal, isOnBoard, mouthsOf } from "../engine/board.ts";
import type { Cell } from "../engine/types.ts";
import { quote } from "../util/text.ts";
import { findErrors } from "./level-errors.ts";
import { inReadingOrder, type LevelPlan } from "./level-plan.ts";
import { isHeaderLine, readHeader } from "./read-header.ts";
import { Picture } from "./read-picture.ts";
import {
  errorAfter,
  errorAtLine,
  type ParsedLevel,
  type SourceLine,
  sourceLines,
  withoutComments,
} from "./source-lines.ts";

/** Reads our format. The plan that it returns is fit to play. */
export function readLevel(text: string): LevelPlan {
  const lines = withoutComments(sourceLines(text));
  refuseBlocks(lines);
  return checkPlayable(parseLines(lines));
}

/** For those who have no sandbox, and must not play a level without a twist that it carries. */
export function refuseBlocks(lines: readonly SourceLine[]): void {
  const line = lines.find(({ block }) => block);
  if (!line?.block) return;
  throw errorAtLine(
    line,
    `this level carries the twist ${quote(line.block.twist.file)}, which runs only in the sandbox. Play it in the app or with --level, or take the twist out and list it in the setup's twists.`,
  );
}

/** @throws A `LevelError` at the draft's first error. */
export function checkPlayable({ plan, errorAt }: ParsedLevel): LevelPlan {
  const [error] = findErrors(plan);
  if (error) throw errorAt(error.cells[0], error.message);
  return plan;
}

/** Reads one level in our format, from lines that hold no comments. */
export function parseLines(lines: readonly SourceLine[]): ParsedLevel {
  const { rows, ...listed } = readHeader(lines);
  if (!rows[0]) throw errorAfter(lines, "the picture of the board is missing.");
  const lateHeader = rows.find(isHeaderLine);
  if (lateHeader) {
    const cause = `header lines go above the picture, which begins on line ${rows[0].number}.`;
    throw errorAtLine(lateHeader, cause);
  }

  const picture = new Picture(rows);
  const drawn = picture.read();
  const listedPortals = listed.portals.flatMap(({ line, ...portal }): FixedPortal[] => {
    checkOnBoard(picture, line, portal);
    if (portal.to) checkOnBoard(picture, line, portal.to);
    return portal.kind === "tunnel" && portal.to ? mouthsOf(portal, portal.to) : [portal];
  });
  const listedStarts = listed.starts.map(({ line, ...start }) => {
    checkOnBoard(picture, line, start);
    return start;
  });
  const plan: LevelPlan = {
    ...listed.settings,
    ...drawn,
    portals: [...drawn.portals, ...listedPortals].sort(inReadingOrder),
    starts: [...listedStarts, ...drawn.starts.toSorted(inReadingOrder)],
  };
  return { plan, errorAt: (cell, cause) => picture.errorAt(cell, cause) };
}

function checkOnBoard(picture: Picture, line: SourceLine, cell: Cell): void {
  if (isOnBoard(picture, cell)) return;
  const size = `${picture.width}×${picture.height}`;
  throw errorAtLine(line, `${cell.x},${cell.y} is not on this ${size} board.`);
}
